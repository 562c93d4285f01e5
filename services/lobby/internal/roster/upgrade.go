package roster

import (
	"context"
	"errors"
	"time"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
	"github.com/tengen-go/tengen/services/lobby/internal/terms"
)

// upgraded is the record whose presence says that no account has format 1.
var upgraded = store.Key{Kind: "lobby", ID: "upgraded"}

// upgrade gives an account of format 1 what it lacks. Its kind then puts it in
// the indexes that are new.
func upgrade(a *stored.Account) {
	if a.GetKind() != lobbyv1.AccountKind_ACCOUNT_KIND_UNSPECIFIED {
		return
	}
	a.Kind = Kind(a)
	for _, ticket := range a.GetTickets() {
		ticket.Pool = terms.Pool(terms.Of(ticket))
	}
}

// UpgradeJob returns the work of upgrading every account of format 1, once for a
// store. That format has no list of accounts, so it reads the whole store; the
// server serves meanwhile.
func (r Roster) UpgradeJob() worker.Job {
	done := false
	return worker.Job{Name: "upgrade", Every: 5 * time.Second, Timeout: 24 * time.Hour, AtOnce: true, Step: func(ctx context.Context) (_ bool, err error) {
		if !done {
			err = r.upgradeAll(ctx)
			done = err == nil
		}
		return false, err
	}}
}

func (r Roster) upgradeAll(ctx context.Context) error {
	if _, err := r.Store.Get(ctx, upgraded); !errors.Is(err, store.ErrNotFound) {
		return err
	}
	var ids []string
	err := r.Store.Dump(ctx, func(c store.Commit) error {
		var a stored.Account
		if c.Key.Kind == accountKind && store.Unmarshal(c.Value, &a) == nil && a.GetKind() == lobbyv1.AccountKind_ACCOUNT_KIND_UNSPECIFIED {
			ids = append(ids, c.Key.ID)
		}
		return nil
	})
	if err != nil {
		return err
	}
	err = worker.Each(ids, 8, func(id string) error {
		_, err := r.Update(ctx, id, func(*Edit) error { return nil })
		return err
	})
	if err != nil {
		return err
	}
	if err := r.Store.Commit(ctx, store.Commit{Key: upgraded, Value: []byte{store.Format}}); !errors.Is(err, store.ErrConflict) {
		return err
	}
	return nil
}
