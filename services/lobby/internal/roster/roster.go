// Package roster keeps the account records. One record holds all that must
// change atomically for a player, so every other part of the lobby reads and
// changes it here, and the shared indexes follow from its value.
package roster

import (
	"context"
	"errors"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/blocks"
	"github.com/tengen-go/tengen/internal/paging"
	"github.com/tengen-go/tengen/internal/store"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

// The refusals for an account that does not exist, or no longer does.
var (
	ErrNoAccount  = fault.New(apiv1.Reason_NOT_FOUND, "There is no such account.")
	ErrCallerGone = fault.New(apiv1.Reason_UNAUTHENTICATED, "This account no longer exists.")
)

// Roster reads and changes accounts.
type Roster struct {
	Store store.Store
	// Announced is signalled when an account has a new event for the feed. If it is
	// nil there is no feed, and no event is kept.
	Announced chan struct{}
}

const accountKind = "account"

// Key names an account's record.
func Key(id string) store.Key { return store.Key{Kind: accountKind, ID: id} }

// Live reports whether the account has got its name and is not deleted.
func Live(a *stored.Account) bool { return a.GetName() != "" }

// Kind returns how an account logs in. Format 1 knew only guests and passwords.
func Kind(a *stored.Account) lobbyv1.AccountKind {
	switch {
	case a.GetKind() != lobbyv1.AccountKind_ACCOUNT_KIND_UNSPECIFIED:
		return a.GetKind()
	case a.GetPassword() == nil && a.GetClaim() == nil, a.GetPassword() == nil && Live(a):
		return lobbyv1.AccountKind_ACCOUNT_KIND_GUEST
	default:
		return lobbyv1.AccountKind_ACCOUNT_KIND_PASSWORD
	}
}

// Guest reports whether a live account is a guest's.
func Guest(a *stored.Account) bool { return Kind(a) == lobbyv1.AccountKind_ACCOUNT_KIND_GUEST }

// Read returns an account in any state, or nil if it has no record.
func (r Roster) Read(ctx context.Context, id string) (*stored.Account, error) {
	record, err := r.Store.Get(ctx, Key(id))
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	account := &stored.Account{}
	return account, store.Unmarshal(record.Value, account)
}

// Get returns a live account, or [ErrNoAccount].
func (r Roster) Get(ctx context.Context, id string) (*stored.Account, error) {
	account, err := r.Read(ctx, id)
	if err == nil && !Live(account) {
		return nil, ErrNoAccount
	}
	return account, err
}

// Caller returns the caller's account, which may have changed or gone since
// their token was made.
func (r Roster) Caller(ctx context.Context) (*stored.Account, error) {
	account, err := r.Read(ctx, auth.From(ctx).ID)
	if err == nil {
		err = Admit(ctx, account)
	}
	if err != nil {
		return nil, err
	}
	return account, nil
}

// ReadLive returns those of the accounts that are live, in order.
func (r Roster) ReadLive(ctx context.Context, ids []string) ([]*stored.Account, error) {
	var live []*stored.Account
	for _, id := range ids {
		if account, err := r.Read(ctx, id); err != nil {
			return nil, err
		} else if Live(account) {
			live = append(live, account)
		}
	}
	return live, nil
}

// List returns a page of the live accounts in a shared index, highest score first,
// and the token of the next page.
func (r Roster) List(ctx context.Context, index string, page paging.Request) ([]*stored.Account, string, error) {
	entries, next, err := paging.Descend(ctx, r.Store, store.Key{}, index, page)
	if err != nil {
		return nil, "", err
	}
	accounts, err := r.ReadLive(ctx, paging.Members(entries))
	return accounts, next, err
}

// Blocks reports whether an account has blocked another. Most have blocked nobody,
// and cost no read.
func (r Roster) Blocks(ctx context.Context, a *stored.Account, otherID string) (bool, error) {
	if a.GetBlocked() == 0 {
		return false, nil
	}
	return blocks.Has(ctx, r.Store, a.GetId(), otherID)
}

// Create stores an account under an id that is new.
func (r Roster) Create(ctx context.Context, account *stored.Account) error {
	addEffects(nil, &Edit{Account: account, hasFeed: r.Announced != nil}, time.Now())
	value, err := store.Marshal(account)
	if err != nil {
		return err
	}
	defer r.signal(account)
	return r.Store.Commit(ctx, store.Commit{Key: Key(account.GetId()), Value: value, Shared: indexChanges(nil, account)})
}

func (r Roster) signal(a *stored.Account) {
	if len(a.GetEvents()) > 0 {
		select {
		case r.Announced <- struct{}{}:
		default:
		}
	}
}

// Edit is an account that is being changed, with the rest of its commit.
type Edit struct {
	*stored.Account
	Own     []store.IndexChange
	Appends []store.Append
	// DropIndexes empties those of the record's own indexes.
	DropIndexes []string
	// Purge removes the record.
	Purge bool

	hasFeed bool
}

// Update applies change to an account in any state, and returns the outcome. If
// it has no record, change is not called and the outcome is nil. An edit that
// changes nothing stores nothing. As in [store.Update], change may run again.
func (r Roster) Update(ctx context.Context, id string, change func(*Edit) error) (*stored.Account, error) {
	account, err := store.Update(ctx, r.Store, Key(id), func(record store.Record) (*store.Commit, *stored.Account, error) {
		if record.Version == 0 {
			return nil, nil, nil
		}
		before := &stored.Account{}
		if err := store.Unmarshal(record.Value, before); err != nil {
			return nil, nil, err
		}
		edit := Edit{Account: proto.CloneOf(before), hasFeed: r.Announced != nil}
		upgrade(edit.Account)
		if err := change(&edit); err != nil {
			return nil, nil, err
		}
		switch addEffects(before, &edit, time.Now()); {
		case edit.Purge:
			return &store.Commit{Delete: true, Shared: indexChanges(before, nil)}, nil, nil
		case len(edit.Own)+len(edit.Appends)+len(edit.DropIndexes) == 0 && proto.Equal(before, edit.Account):
			return nil, before, nil
		}
		value, err := store.Marshal(edit.Account)
		return &store.Commit{
			Value: value, Own: edit.Own, Appends: edit.Appends, DropIndexes: edit.DropIndexes, Shared: indexChanges(before, edit.Account),
		}, edit.Account, err
	})
	r.signal(account)
	return account, err
}

// UpdateLive is [Roster.Update] for an account that must be live. One that is
// not gives the error gone.
func (r Roster) UpdateLive(ctx context.Context, id string, gone error, change func(*Edit) error) (*stored.Account, error) {
	account, err := r.Update(ctx, id, func(e *Edit) error {
		if !Live(e.Account) {
			return gone
		}
		return change(e)
	})
	if err == nil && account == nil {
		return nil, gone
	}
	return account, err
}

// UpdateCaller changes the caller's account.
func (r Roster) UpdateCaller(ctx context.Context, change func(*Edit) error) (*stored.Account, error) {
	return r.UpdateLive(ctx, auth.From(ctx).ID, ErrCallerGone, func(e *Edit) error {
		if err := Admit(ctx, e.Account); err != nil {
			return err
		}
		return change(e)
	})
}
