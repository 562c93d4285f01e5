package archive

import (
	"context"
	"errors"

	"github.com/tengen-go/tengen/internal/store"
)

// Get implements [store.Store].
func (s *Store) Get(ctx context.Context, key store.Key) (store.Entity, error) {
	entity, err := s.FirstTier.Get(ctx, key)
	if !errors.Is(err, store.ErrNotFound) || !s.covers(key) {
		return entity, err
	}
	r, err := s.load(ctx, key)
	return store.Entity{Version: r.Version, Value: r.Value}, err
}

// ReadLog implements [store.Store].
func (s *Store) ReadLog(ctx context.Context, key store.Key, log string, after, limit int) (entries [][]byte, err error) {
	err = s.readPart(ctx, key, func() (_ bool, err error) {
		entries, err = s.FirstTier.ReadLog(ctx, key, log, after, limit)
		return len(entries) > 0 || limit <= 0, err
	}, func(r row) { entries = r.readLog(log, after, limit) })
	return entries, err
}

// Scores implements [store.Store].
func (s *Store) Scores(ctx context.Context, key store.Key, index string, members ...string) (scores map[string]int64, err error) {
	err = s.readPart(ctx, key, func() (_ bool, err error) {
		scores, err = s.FirstTier.Scores(ctx, key, index, members...)
		return len(scores) > 0 || len(members) == 0, err
	}, func(r row) { scores = r.scores(index, members...) })
	return scores, err
}

// Page implements [store.Store].
func (s *Store) Page(ctx context.Context, q store.Query) (page []store.Entry, err error) {
	err = s.readPart(ctx, q.Owner, func() (_ bool, err error) {
		page, err = s.FirstTier.Page(ctx, q)
		return len(page) > 0 || q.Limit <= 0, err
	}, func(r row) { page = r.page(q) })
	return page, err
}

// readPart reads a log or an own index from the tier that has its entity. An empty
// answer from the first tier is no proof: it counts only if the entity was there.
func (s *Store) readPart(ctx context.Context, key store.Key, first func() (proof bool, err error), second func(row)) error {
	for seen := int64(0); ; {
		if proof, err := first(); proof || err != nil || !s.covers(key) {
			return err
		}
		entity, err := s.FirstTier.Get(ctx, key)
		if errors.Is(err, store.ErrNotFound) {
			r, err := s.load(ctx, key)
			_, err = found(err)
			second(r)
			return err
		}
		if err != nil || entity.Version < movedVersion || entity.Version == seen {
			return err
		}
		// The entity may have come back since the first read.
		seen = entity.Version
	}
}
