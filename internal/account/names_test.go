package account_test

import (
	"context"
	"testing"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// oneAccount is a store with the account "a". It calls afterRead between a read and its answer.
type oneAccount struct {
	store.Store
	name      string
	reads     int
	afterRead func()
}

func (s *oneAccount) Get(_ context.Context, key store.Key) (store.Entity, error) {
	if key.ID != "a" {
		return store.Entity{}, store.ErrNotFound
	}
	value, err := store.Marshal(&stored.Account{Name: s.name})
	if s.reads++; s.afterRead != nil {
		s.afterRead()
	}
	return store.Entity{Version: 1, Value: value}, err
}

func TestANameIsReadOnceUntilItChanges(t *testing.T) {
	s := &oneAccount{name: "Ann"}
	names := account.NewNames(s)
	want := func(name string, reads int) {
		t.Helper()
		if got := must.Get(names.Of(t.Context(), "a"))["a"].Name; got != name || s.reads != reads {
			t.Errorf("got %q after %d reads, want %q after %d", got, s.reads, name, reads)
		}
	}
	rename := func(name string) {
		s.name, s.afterRead = name, nil
		names.Note("a", &lobbyv1.AccountStatus{Name: name})
	}
	want("Ann", 1)
	rename("Ann") // As after a logout.
	want("Ann", 1)
	rename("Bea")
	s.afterRead = func() { rename("Cy") }
	want("Bea", 2)
	want("Cy", 3)
	want("Cy", 3)
}

func TestASharedMessageIsNamedInACopy(t *testing.T) {
	names := account.NewNames(&oneAccount{name: "Ann"})
	shared := &lobbyv1.LobbySnapshot{Matches: []*matchv1.Match{{Black: &matchv1.Player{Id: "a", Guest: true}, White: &matchv1.Player{Id: "gone"}}}}
	named := must.Get(names.Filled(t.Context(), shared))
	m := named.(*lobbyv1.LobbySnapshot).GetMatches()[0]
	if m.GetBlack().GetName() != "Ann" || m.GetBlack().GetGuest() || m.GetWhite().GetName() != account.DeletedName || shared.Matches[0].Black.Name != "" {
		t.Errorf("%v became %v", shared, named)
	}
	if must.Get(names.Filled(t.Context(), named)) != named {
		t.Error("a message with the right names was copied")
	}
}
