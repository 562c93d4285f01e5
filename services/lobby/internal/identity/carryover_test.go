package identity

import (
	"path/filepath"
	"testing"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/store/boltstore"
	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/identity/directory"
)

// A suspended player cannot call DeleteAccount, so this is an operator's deletion.
func TestDeletingAnOutsideAccountDoesNotShedASuspension(t *testing.T) {
	kept := must.Answer(boltstore.Open(filepath.Join(t.TempDir(), "store")))(t)
	defer kept.Close()
	s := &Service{Accounts: directory.Directory{Accounts: accountstore.Accounts{Store: kept, Names: account.NewNames(kept), AfterChange: func(*stored.Account) {}}}}
	for _, who := range []directory.Identity{directory.External("7"), {Kind: lobbyv1.AccountKind_ACCOUNT_KIND_OIDC, Issuer: "https://login.example.com", Subject: "7"}} {
		first := must.Answer(s.Accounts.Enrol(t.Context(), who, directory.Newcomer{}))(t)
		must.Answer(s.Accounts.Update(t.Context(), first.GetId(), func(e *accountstore.Edit) error {
			e.Suspension = &lobbyv1.Sanction{Reason: "cheating"}
			return nil
		}))(t)
		must.Succeed(t, s.Delete(t.Context(), first.GetId()))
		next := must.Answer(s.Accounts.Enrol(t.Context(), who, directory.Newcomer{}))(t)
		if _, err := s.logIn(t.Context(), next, nil); next.GetId() == first.GetId() || fault.ReasonOf(err) != apiv1.Reason_SUSPENDED {
			t.Errorf("%v: the next login, as %s after %s, gave %v", who.Kind, next.GetId(), first.GetId(), err)
		}
	}
}
