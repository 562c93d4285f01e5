package archive

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/tengen-go/tengen/internal/store"
)

// An entity comes back by a commit that creates it in the first tier. That would
// undo another writer's change, had the entity come back and left again since it
// was read. So a return must land within returnTimeout of its read, and an entity
// whose copy has been replaced stays for minStay, which is far longer.
const (
	returnTimeout = 4 * time.Second
	minStay       = 15 * time.Second
)

// usualStay is how long an entity is in both tiers, unless entities leave the first sooner
// than that. A replica of PostgreSQL has the copy by then, should it take over.
const usualStay = 5 * time.Minute

// Commit implements [store.Store].
func (s *Store) Commit(ctx context.Context, c store.Commit) error {
	if !s.covers(c.Key) {
		return s.FirstTier.Commit(ctx, c)
	}
	// An entity that changes is copied again without waiting for the end of its stay.
	defer s.staying.Delete(c.Key.ID)
	switch {
	case c.Version == 0:
		return s.create(ctx, c)
	case c.Delete:
		return s.delete(ctx, c)
	}
	err := s.FirstTier.Commit(ctx, c)
	if errors.Is(err, store.ErrConflict) && c.Version > movedVersion {
		return s.bringBack(ctx, c)
	}
	return err
}

func (s *Store) create(ctx context.Context, c store.Commit) error {
	_, err := s.load(ctx, c.Key)
	if !errors.Is(err, store.ErrNotFound) {
		return cmp.Or(err, store.ErrConflict)
	}
	return s.FirstTier.Commit(ctx, c)
}

// bringBack makes one commit of an archived entity and a change to it.
func (s *Store) bringBack(ctx context.Context, c store.Commit) error {
	ctx, cancel := context.WithTimeout(ctx, returnTimeout)
	defer cancel()
	r, err := s.load(ctx, c.Key)
	if _, err := found(err); err != nil || r.conflicts(c) {
		return cmp.Or(err, store.ErrConflict)
	}
	whole := store.Commit{
		Key: c.Key, Skip: c.Version + c.Skip, Value: c.Value, Notice: c.Notice,
		Appends: append(slices.DeleteFunc(r.Appends, func(a store.Append) bool { return slices.Contains(c.DropLogs, a.Log) }), c.Appends...),
		Own:     append(slices.DeleteFunc(r.Own, func(e store.IndexChange) bool { return slices.Contains(c.DropIndexes, e.Index) }), c.Own...),
	}
	// It joins the queue, to be moved again.
	whole.Shared = slices.Concat([]store.IndexChange{{Index: s.policy.Queue, Score: r.finishTime.UnixMilli()}}, c.Shared)
	return s.FirstTier.Commit(ctx, whole)
}

// delete removes an entity from both tiers. If it fails between them, or races with
// the entity's first move, the archive's copy is left for retention to find again.
func (s *Store) delete(ctx context.Context, c store.Commit) error {
	if archived, err := s.ids.has(ctx, c.Key.ID); err != nil {
		return err
	} else if !archived {
		return s.FirstTier.Commit(ctx, c)
	}
	return s.db.alone(ctx, func(ctx context.Context, tx pgx.Tx) error {
		r, err := s.db.scan(tx.QueryRow(ctx, "DELETE FROM records WHERE kind = $1 AND id = $2 RETURNING "+rowColumns, c.Key.Kind, c.Key.ID))
		if _, err := found(err); err != nil {
			return err
		}
		if err := s.FirstTier.Commit(ctx, c); !errors.Is(err, store.ErrConflict) || r.conflicts(c) {
			return err
		}
		return s.FirstTier.Commit(ctx, store.Commit{Key: c.Key, Delete: true, Shared: c.Shared, Notice: c.Notice})
	})
}
