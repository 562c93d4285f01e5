// Package accountstore reads and changes accounts for the lobby's four rooms. An
// account holds all that must change atomically for a player. Each room writes only
// its own fields of it, and what follows from a change is added here.
package accountstore

import (
	"context"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/outbox"
	"github.com/tengen-go/tengen/internal/paging"
	"github.com/tengen-go/tengen/internal/store"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// The refusals for an account that does not exist, or no longer does.
var (
	ErrNoAccount  = fault.Refused(apiv1.Reason_NOT_FOUND, "account.notFound", "There is no such account.")
	ErrCallerGone = fault.Refused(apiv1.Reason_UNAUTHENTICATED, "account.gone", "This account no longer exists.")
)

// Accounts reads and changes accounts.
type Accounts struct {
	Store store.Store
	// Names hears of each change at once. Other processes learn of it within a second.
	Names *account.Names
	// Feed sends accounts' events. If it is nil there is no feed, and no event is kept.
	Feed *outbox.Sender
	// AfterChange may change an account further, in each commit that changes it. It
	// sees the new status.
	AfterChange func(*stored.Account)
}

// Read returns an account in any state, or nil if there is none.
func (s Accounts) Read(ctx context.Context, id string) (*stored.Account, error) {
	return account.Read(ctx, s.Store, id)
}

// Get returns a live account, or [ErrNoAccount].
func (s Accounts) Get(ctx context.Context, id string) (*stored.Account, error) {
	found, err := s.Read(ctx, id)
	if err == nil && !found.Live() {
		return nil, ErrNoAccount
	}
	return found, err
}

// Caller returns the caller's account, which may have changed or gone since
// their token was made.
func (s Accounts) Caller(ctx context.Context) (*stored.Account, error) {
	found, err := s.Read(ctx, auth.From(ctx).ID)
	if err == nil {
		err = Admit(ctx, found)
	}
	if err != nil {
		return nil, err
	}
	return found, nil
}

// ReadLive returns those of the accounts that are live, in order.
func (s Accounts) ReadLive(ctx context.Context, ids []string) ([]*stored.Account, error) {
	var live []*stored.Account
	for _, id := range ids {
		if found, err := s.Read(ctx, id); err != nil {
			return nil, err
		} else if found.Live() {
			live = append(live, found)
		}
	}
	return live, nil
}

// List returns a page of the live accounts in a shared index, highest score first,
// and the token of the next page.
func (s Accounts) List(ctx context.Context, index string, page paging.Request) ([]*stored.Account, string, error) {
	entries, next, err := paging.Descend(ctx, s.Store, store.Key{}, index, page)
	if err != nil {
		return nil, "", err
	}
	accounts, err := s.ReadLive(ctx, paging.Members(entries))
	return accounts, next, err
}

// Blocks reports whether an account has blocked another. Most have blocked nobody,
// and cost no read.
func (s Accounts) Blocks(ctx context.Context, a *stored.Account, otherID string) (bool, error) {
	if a.GetBlocked() == 0 {
		return false, nil
	}
	return account.HasBlocked(ctx, s.Store, a.GetId(), otherID)
}

// Create stores an account under an id that is new.
func (s Accounts) Create(ctx context.Context, a *stored.Account) error {
	s.addEffects(nil, &Edit{Account: a, hasFeed: s.Feed != nil}, time.Now())
	value, err := store.Marshal(a)
	if err != nil {
		return err
	}
	defer s.nudgeFeed(a)
	return s.Store.Commit(ctx, store.Commit{Key: account.Key(a.GetId()), Value: value, Shared: account.IndexChanges(nil, a)})
}

// Edit is an account that is being changed, with the rest of its commit.
type Edit struct {
	*stored.Account
	Own     []store.IndexChange
	Appends []store.Append
	// DropIndexes empties those of the entity's own indexes.
	DropIndexes []string
	// Purge removes the entity.
	Purge bool

	hasFeed bool
}

// Update applies change to an account in any state, and returns the outcome. If
// it has no entity, change is not called and the outcome is nil. An edit that
// changes nothing stores nothing. As in [store.Update], change may run again.
func (s Accounts) Update(ctx context.Context, id string, change func(*Edit) error) (*stored.Account, error) {
	changed, err := store.Update(ctx, s.Store, account.Key(id), func(entity store.Entity) (*store.Commit, *stored.Account, error) {
		if entity.Version == 0 {
			return nil, nil, nil
		}
		before := &stored.Account{}
		if err := store.Unmarshal(entity.Value, before); err != nil {
			return nil, nil, err
		}
		edit := Edit{Account: proto.CloneOf(before), hasFeed: s.Feed != nil}
		if err := change(&edit); err != nil {
			return nil, nil, err
		}
		switch s.addEffects(before, &edit, time.Now()); {
		case edit.Purge:
			return &store.Commit{Delete: true, Shared: account.IndexChanges(before, nil)}, nil, nil
		case len(edit.Own)+len(edit.Appends)+len(edit.DropIndexes) == 0 && proto.Equal(before, edit.Account):
			return nil, before, nil
		}
		value, err := store.Marshal(edit.Account)
		return &store.Commit{
			Value: value, Own: edit.Own, Appends: edit.Appends, DropIndexes: edit.DropIndexes, Shared: account.IndexChanges(before, edit.Account),
		}, edit.Account, err
	})
	if changed.GetStatus() != nil {
		s.Names.Note(id, changed.GetStatus())
	}
	s.nudgeFeed(changed)
	return changed, err
}

// UpdateLive is [Accounts.Update] for an account that must be live. One that is
// not gives the error gone.
func (s Accounts) UpdateLive(ctx context.Context, id string, gone error, change func(*Edit) error) (*stored.Account, error) {
	found, err := s.Update(ctx, id, func(e *Edit) error {
		if !e.Live() {
			return gone
		}
		return change(e)
	})
	if err == nil && found == nil {
		return nil, gone
	}
	return found, err
}

// UpdateCaller changes the caller's account.
func (s Accounts) UpdateCaller(ctx context.Context, change func(*Edit) error) (*stored.Account, error) {
	return s.UpdateLive(ctx, auth.From(ctx).ID, ErrCallerGone, func(e *Edit) error {
		if err := Admit(ctx, e.Account); err != nil {
			return err
		}
		return change(e)
	})
}
