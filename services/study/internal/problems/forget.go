package problems

import (
	"cmp"
	"context"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
)

// Forget deletes a deleted account's sets, progress and mistakes. Each leaves its index as
// it goes, so a later call goes on from there.
func (r *Room) Forget(ctx context.Context, accountID string) error {
	return cmp.Or(
		r.drain(ctx, setIndex(accountID), func(ctx context.Context, id string) error { return r.deleteSet(ctx, id, accountID) }),
		r.drain(ctx, progressIndex(accountID), r.deleteProgress),
		r.drain(ctx, mistakeIndex(accountID), func(ctx context.Context, id string) error {
			return r.remove(ctx, mistakeKey(id), mistakeIndex(accountID))
		}),
	)
}

// drain empties a shared index, given what takes one member out of it.
func (r *Room) drain(ctx context.Context, index string, remove func(ctx context.Context, id string) error) error {
	for {
		page, err := r.Store.Page(ctx, store.Query{Index: index, Limit: worker.Batch})
		if err != nil || len(page) == 0 {
			return err
		}
		if err := worker.Each(page, 4, func(e store.Entry) error { return remove(ctx, e.Member) }); err != nil {
			return err
		}
	}
}

// remove deletes an entity, if it is there, and its entries in some shared indexes.
func (r *Room) remove(ctx context.Context, key store.Key, indexes ...string) error {
	_, err := store.Update(ctx, r.Store, key, func(store.Entity) (*store.Commit, any, error) {
		commit := &store.Commit{Delete: true}
		for _, index := range indexes {
			commit.Shared = append(commit.Shared, store.IndexChange{Index: index, Remove: true})
		}
		return commit, nil, nil
	})
	return err
}
