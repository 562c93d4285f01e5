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
	// moveBatch records share a transaction, and movesAtOnce the first tier's syncs.
	moveBatch   = 100
	movesAtOnce = 16
)

// MoveDue moves every record that finished long enough ago. It is for a restore, whose
// file is a second copy, so a record that is new to the archive does not stay.
func (s *Store) MoveDue(ctx context.Context) (err error) {
	s.staying.Clear()
	for after, first := (*store.Entry)(nil), true; err == nil && (first || after != nil); first = false {
		after, err = s.moveSome(ctx, after, 0)
	}
	return err
}

// moveSome moves a batch of the queue, and returns the entry that the next one
// follows, if there may be one. A record's first copy is followed by firstStay.
func (s *Store) moveSome(ctx context.Context, after *store.Entry, firstStay time.Duration) (next *store.Entry, err error) {
	due, next, err := s.due(ctx, after)
	if err != nil || len(due) == 0 {
		return next, err
	}
	var moves []*move
	var unread error
	// The records are read under the lock, so no older copy can replace a newer.
	err = s.db.alone(ctx, func(ctx context.Context, tx pgx.Tx) error {
		number, err := s.db.beginCopy(ctx, tx)
		if err != nil {
			return err
		}
		var mu sync.Mutex
		// One record that cannot be read does not hold up the rest.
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

// move is what the first tier has under one ID.
type move struct {
	// main has version 0 if it is in the archive already.
	main        store.Commit
	description *Description
	companions  []store.Commit
	// stay is how much longer any of them must stay, and number that of their latest copy.
	stay   time.Duration
	number int64
}

// plan returns nil for a record that must not move yet.
func (s *Store) plan(ctx context.Context, id string) (*move, error) {
	m := &move{main: store.Commit{Key: store.Key{Kind: s.policy.Kind, ID: id}}}
	// Until the stay is known, this lapses at once. A commit from now on takes it away.
	s.staying.Store(id, time.Time{})
	main, err := s.Export(ctx, m.main.Key)
	there, err := found(err)
	if there {
		m.main = main
		m.description, err = s.policy.Describe(store.Record{Version: main.Version, Value: main.Value})
	}
	if err != nil || there && m.description == nil {
		return nil, err
	}
	for _, kind := range s.policy.Companions {
		c, err := s.Export(ctx, store.Key{Kind: kind, ID: id})
		if there, err := found(err); err != nil {
			return nil, err
		} else if there {
			m.companions = append(m.companions, c)
		}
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
	for _, m := range moves {
		for _, c := range append([]store.Commit{m.main}, m.companions...) {
			if c.Version == 0 {
				continue
			}
			data, err := encode(c)
			if err != nil {
				return err
			}
			var finishTime *time.Time
			var result map[string]any
			if c.Key == m.main.Key {
				finishTime, result = &m.description.FinishTime, m.description.Result
			}
			batch.Queue(upsert, c.Key.Kind, c.Key.ID, c.Version|movedVersion, data, finishTime, result, number, firstStay, s.stay)
		}
		batch.Queue(stayLeft, m.main.Key.ID).QueryRow(func(r pgx.Row) error { return r.Scan(&m.stay, &m.number) })
	}
	return s.db.failure(tx.SendBatch(ctx, batch).Close())
}

// evictAll ends the moves whose stay is over.
func (s *Store) evictAll(ctx context.Context, moves []*move) error {
	var leaving []*move
	var number int64
	for _, m := range moves {
		if m.stay > 0 {
			s.staying.CompareAndSwap(m.main.Key.ID, time.Time{}, time.Now().Add(m.stay))
		} else {
			leaving, number = append(leaving, m), max(number, m.number)
		}
	}
	if err := s.db.remember(ctx, &stored.Identity{Copies: number}); err != nil {
		return err
	}
	return worker.Each(leaving, movesAtOnce, func(m *move) error { return s.evict(ctx, m) })
}

// evict deletes from the first tier what has been copied, unless it has changed. The
// entry in the queue goes last, so whatever is left is moved another time.
func (s *Store) evict(ctx context.Context, m *move) error {
	for _, c := range append(m.companions, m.main) {
		deletion := store.Commit{Key: c.Key, Version: c.Version, ExpectedValue: c.Value, Delete: true}
		if c.Key == m.main.Key {
			deletion.Shared = []store.IndexChange{{Index: s.policy.Queue, Remove: true}}
		}
		if err := s.FirstTier.Commit(ctx, deletion); errors.Is(err, store.ErrConflict) {
			break
		} else if err != nil {
			return err
		}
	}
	return nil
}
