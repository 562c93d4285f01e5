package store

import (
	"context"
	"errors"
	"fmt"
)

// Update reads an entity, lets decide work out a commit and an answer from it,
// and stores the commit. When another writer came between, it starts over,
// until ctx ends; so decide may run many times, and must change nothing itself.
//
// An entity that does not exist is passed as the zero Entity. Update fills in
// the commit's Key and Version. A nil commit stores nothing, and an error from
// decide is returned as it is.
func Update[T any](ctx context.Context, s Store, key Key, decide func(Entity) (*Commit, T, error)) (T, error) {
	var none T
	var backoff Backoff
	for {
		entity, err := s.Get(ctx, key)
		if err != nil && !errors.Is(err, ErrNotFound) {
			return none, err
		}
		commit, answer, err := decide(entity)
		if err != nil || commit == nil {
			return answer, err
		}
		commit.Key, commit.Version = key, entity.Version
		switch err := s.Commit(ctx, *commit); {
		case err == nil:
			return answer, nil
		case !errors.Is(err, ErrConflict):
			return none, err
		}
		if err := backoff.Wait(ctx); err != nil {
			return none, fmt.Errorf("store: other writers kept changing the %s record: %w", key.Kind, err)
		}
	}
}
