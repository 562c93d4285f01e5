package archive

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/tengen-go/tengen/internal/archive/internal/stored"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
)

const (
	// moveBatch entities share a transaction, and movesAtOnce the first tier's syncs.
	moveBatch   = 100
	movesAtOnce = 16
)

// MoveDue moves every entity that finished long enough ago. It is for a restore, whose
// file is a second copy, so an entity that is new to the archive does not stay.
func (s *Store) MoveDue(ctx context.Context) (err error) {
	s.staying.Clear()
	for after, first := (*store.Entry)(nil), true; err == nil && (first || after != nil); first = false {
		after, err = s.moveSome(ctx, after, 0)
	}
	return err
}

// moveSome moves a batch of the queue, and returns the entry that the next one
// follows, if there may be one. An entity's first copy is followed by firstStay.
func (s *Store) moveSome(ctx context.Context, after *store.Entry, firstStay time.Duration) (next *store.Entry, err error) {
	due, next, err := s.due(ctx, after)
	if err != nil || len(due) == 0 {
		return next, err
	}
	var moves []*move
	var unread error
	// The entities are read under the lock, so no older copy can replace a newer.
	err = s.db.alone(ctx, func(ctx context.Context, tx pgx.Tx) error {
		number, err := s.db.beginCopy(ctx, tx)
		if err != nil {
			return err
		}
		var mu sync.Mutex
		// One entity that cannot be read does not hold up the rest.
		unread = worker.Each(due, movesAtOnce, func(e store.Entry) error {
			m, err := s.plan(ctx, e.Member)
			if err != nil {
				return fmt.Errorf("%s %q: %w", s.policy.Kind, e.Member, err)
			}
			mu.Lock()
			defer mu.Unlock()
			if m != nil {
				moves = append(moves, m)
			}
			return nil
		})
		return s.copy(ctx, tx, moves, number, firstStay)
	})
	if err != nil {
		s.staying.Clear()
		return nil, err
	}
	return next, cmp.Or(unread, s.evictAll(ctx, moves))
}

// due returns the entries of a page of the queue whose time has come.
func (s *Store) due(ctx context.Context, after *store.Entry) (due []store.Entry, next *store.Entry, err error) {
	now := time.Now()
	if after == nil {
		s.staying.Range(func(id, until any) bool {
			if !now.Before(until.(time.Time)) {
				s.staying.Delete(id)
			}
			return true
		})
	}
	due, err = s.FirstTier.Page(ctx, store.Query{Index: s.policy.Queue, After: after, Limit: moveBatch})
	if due = slices.DeleteFunc(due, func(e store.Entry) bool { return e.Score > now.Add(-s.after).UnixMilli() }); len(due) == moveBatch {
		next = new(due[moveBatch-1])
	}
	return slices.DeleteFunc(due, func(e store.Entry) bool {
		_, stays := s.staying.Load(e.Member)
		return stays
	}), next, err
}

// move is an entity on its way to the archive.
type move struct {
	// Commit has version 0 if the entity is in the archive already.
	store.Commit
	description *Description
	// stay is how much longer it must stay, and number that of its latest copy.
	stay   time.Duration
	number int64
}

// plan returns nil for an entity that must not move yet.
func (s *Store) plan(ctx context.Context, id string) (*move, error) {
	m := &move{Commit: store.Commit{Key: store.Key{Kind: s.policy.Kind, ID: id}}}
	// Until the stay is known, this lapses at once. A commit from now on takes it away.
	s.staying.Store(id, time.Time{})
	whole, err := s.Export(ctx, m.Key)
	there, err := found(err)
	if there {
		m.Commit = whole
		m.description, err = s.policy.Describe(store.Entity{Version: m.Version, Value: m.Value})
	}
	if err != nil || there && m.description == nil {
		return nil, err
	}
	return m, s.ids.add(ctx, id)
}

const upsert = `
	INSERT INTO records AS r (kind, id, version, data, finish_time, result, copy_number, evict_time)
	VALUES ($1, $2, $3, $4, $5, $6, $7, clock_timestamp() + $8)
	ON CONFLICT (id, kind) DO UPDATE
	SET version = $3, data = $4, finish_time = $5, result = $6, copy_number = $7, evict_time = clock_timestamp() + $9
	WHERE r.version <> $3 OR r.data <> $4`

const stayLeft = `
	SELECT greatest(max(evict_time), clock_timestamp()) - clock_timestamp(), coalesce(max(copy_number), 0)
	FROM records WHERE id = $1`

func (s *Store) copy(ctx context.Context, tx pgx.Tx, moves []*move, number int64, firstStay time.Duration) error {
	batch := &pgx.Batch{}
	var players []string
	for _, m := range moves {
		if m.Version != 0 {
			data, err := encode(m.Commit)
			if err != nil {
				return err
			}
			batch.Queue(upsert, m.Key.Kind, m.Key.ID, m.Version|movedVersion, data, m.description.FinishTime, m.description.Result, number, firstStay, s.stay)
			for _, column := range []string{"black_id", "white_id"} {
				id, _ := m.description.Result[column].(string)
				players = append(players, id)
			}
		}
		batch.Queue(stayLeft, m.Key.ID).QueryRow(func(r pgx.Row) error { return r.Scan(&m.stay, &m.number) })
	}
	if err := tx.SendBatch(ctx, batch).Close(); err != nil {
		return s.db.failure(err)
	}
	return s.storeNames(ctx, tx, players)
}

// evictAll ends the moves whose stay is over.
func (s *Store) evictAll(ctx context.Context, moves []*move) error {
	var leaving []*move
	var number int64
	for _, m := range moves {
		if m.stay > 0 {
			s.staying.CompareAndSwap(m.Key.ID, time.Time{}, time.Now().Add(m.stay))
		} else {
			leaving, number = append(leaving, m), max(number, m.number)
		}
	}
	if err := s.db.remember(ctx, &stored.Identity{Copies: number}); err != nil {
		return err
	}
	return worker.Each(leaving, movesAtOnce, func(m *move) error { return s.evict(ctx, m) })
}

// evict deletes an entity that has been copied from the first tier, unless it has changed.
func (s *Store) evict(ctx context.Context, m *move) error {
	err := s.FirstTier.Commit(ctx, store.Commit{
		Key: m.Key, Version: m.Version, ExpectedValue: m.Value, Delete: true, Shared: []store.IndexChange{{Index: s.policy.Queue, Remove: true}},
	})
	if errors.Is(err, store.ErrConflict) {
		return nil
	}
	return err
}
