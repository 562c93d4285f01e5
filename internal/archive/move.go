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

	"github.com/tengen-go/tengen/internal/worker"
	"github.com/tengen-go/tengen/pkg/store"
)

const (
	// moveBatch records share a transaction, and movesAtOnce the first tier's syncs.
	moveBatch   = 100
	movesAtOnce = 16
)

// MoveDue moves every record that finished long enough ago.
func (s *Store) MoveDue(ctx context.Context) (err error) {
	for after, first := (*store.Entry)(nil), true; err == nil && (first || after != nil); first = false {
		after, err = s.moveSome(ctx, after)
	}
	return err
}

// moveSome moves a batch of the queue, and returns the entry that the next one
// follows, if there may be one.
func (s *Store) moveSome(ctx context.Context, after *store.Entry) (next *store.Entry, err error) {
	due, err := s.FirstTier.Page(ctx, store.Query{Index: s.policy.Queue, After: after, Limit: moveBatch})
	before := time.Now().Add(-s.after).UnixMilli()
	if due = slices.DeleteFunc(due, func(e store.Entry) bool { return e.Score > before }); err != nil || len(due) == 0 {
		return nil, err
	}
	if len(due) == moveBatch {
		next = &due[moveBatch-1]
	}
	var moves []*move
	var unread error
	// The records are read under the lock, so no older copy can replace a newer.
	err = s.db.alone(ctx, func(ctx context.Context, tx pgx.Tx) error {
		if err := s.db.pair(ctx, tx); err != nil {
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
		return s.copy(ctx, tx, moves)
	})
	if err != nil {
		return nil, err
	}
	return next, cmp.Or(unread, worker.Each(moves, movesAtOnce, func(m *move) error { return s.evict(ctx, m) }))
}

// move is what the first tier has under one ID.
type move struct {
	// main has version 0 if it is in the archive already.
	main        store.Commit
	description *Description
	companions  []store.Commit
	// wait is set if any of them must stay for now.
	wait bool
}

// plan returns nil for a record that must not move yet.
func (s *Store) plan(ctx context.Context, id string) (*move, error) {
	m := &move{main: store.Commit{Key: store.Key{Kind: s.policy.Kind, ID: id}}}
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
	INSERT INTO records AS r (kind, id, version, data, finish_time, result, evict_time)
	VALUES ($1, $2, $3, $4, $5, $6, '-infinity')
	ON CONFLICT (id, kind) DO UPDATE
	SET version = $3, data = $4, finish_time = $5, result = $6, evict_time = clock_timestamp() + $7
	WHERE r.version <> $3 OR r.data <> $4`

func (s *Store) copy(ctx context.Context, tx pgx.Tx, moves []*move) error {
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
			batch.Queue(upsert, c.Key.Kind, c.Key.ID, c.Version|movedVersion, data, finishTime, result, s.stay)
		}
		batch.Queue("SELECT EXISTS (SELECT FROM records WHERE id = $1 AND evict_time > clock_timestamp())", m.main.Key.ID).
			QueryRow(func(r pgx.Row) error { return r.Scan(&m.wait) })
	}
	return s.db.failure(tx.SendBatch(ctx, batch).Close())
}

// evict deletes from the first tier what has been copied, unless it has changed. The
// entry in the queue goes last, so whatever is left is moved another time.
func (s *Store) evict(ctx context.Context, m *move) error {
	if m.wait {
		return nil
	}
	for _, c := range append(m.companions, m.main) {
		deletion := store.Commit{Key: c.Key, Version: c.Version, Was: c.Value, Delete: true}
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
