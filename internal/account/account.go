// Package account is the one place that knows how an account is stored: its key, the
// rules for its name, the indexes that list it and its blocks. Any service may read
// an account through it. Only the lobby changes one.
package account

import (
	"context"
	"errors"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/store"
)

// Kind is the kind of the entities that are accounts.
const Kind = "account"

// Key names an account in the store.
func Key(id string) store.Key { return store.Key{Kind: Kind, ID: id} }

// Read returns an account in any state, or nil if there is none.
func Read(ctx context.Context, s store.Store, id string) (*stored.Account, error) {
	entity, err := s.Get(ctx, Key(id))
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	a := &stored.Account{}
	return a, store.Unmarshal(entity.Value, a)
}
