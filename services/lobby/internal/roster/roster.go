// Package roster keeps the account records. One record holds all that must
// change atomically for a player, so every other part of the lobby reads and
// changes it here, and the shared indexes follow from its value.
package roster

import (
	"context"
	"errors"

	"google.golang.org/protobuf/proto"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/auth"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/store"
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
}

// Key names an account's record.
func Key(id string) store.Key { return store.Key{Kind: "account", ID: id} }

// Live reports whether the account has got its name and is not deleted.
func Live(a *stored.Account) bool { return a.GetName() != "" }

// Guest reports whether a live account is a guest's.
func Guest(a *stored.Account) bool { return a.GetPassword() == nil }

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
	if err == nil && !Live(account) {
		return nil, ErrCallerGone
	}
	return account, err
}

// Create stores an account under an id that is new.
func (r Roster) Create(ctx context.Context, account *stored.Account) error {
	value, err := store.Marshal(account)
	if err != nil {
		return err
	}
	return r.Store.Commit(ctx, store.Commit{Key: Key(account.GetId()), Value: value, Shared: indexChanges(nil, account)})
}

// Edit is an account that is being changed, with the rest of its commit.
type Edit struct {
	*stored.Account
	Own     []store.IndexChange
	Appends []store.Append
	// Purge removes the record.
	Purge bool
}

// Update applies change to an account in any state, and returns the outcome. If
// it has no record, change is not called and the outcome is nil. An edit that
// changes nothing stores nothing. As in [store.Update], change may run again.
func (r Roster) Update(ctx context.Context, id string, change func(*Edit) error) (*stored.Account, error) {
	return store.Update(ctx, r.Store, Key(id), func(record store.Record) (*store.Commit, *stored.Account, error) {
		if record.Version == 0 {
			return nil, nil, nil
		}
		before := &stored.Account{}
		if err := store.Unmarshal(record.Value, before); err != nil {
			return nil, nil, err
		}
		edit := Edit{Account: proto.CloneOf(before)}
		switch err := change(&edit); {
		case err != nil:
			return nil, nil, err
		case edit.Purge:
			return &store.Commit{Delete: true, Shared: indexChanges(before, nil)}, nil, nil
		case len(edit.Own)+len(edit.Appends) == 0 && proto.Equal(before, edit.Account):
			return nil, before, nil
		}
		value, err := store.Marshal(edit.Account)
		commit := &store.Commit{Value: value, Own: edit.Own, Appends: edit.Appends, Shared: indexChanges(before, edit.Account)}
		return commit, edit.Account, err
	})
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
	return r.UpdateLive(ctx, auth.From(ctx).ID, ErrCallerGone, change)
}
