package boltstore

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	bolt "go.etcd.io/bbolt"

	"github.com/tengen-go/tengen/pkg/store"
)

// writer groups writes: those that arrive while the disk is busy share the next
// transaction and its sync. Unlike bbolt's Batch, it never delays a lone write.
type writer struct {
	db *bolt.DB
	// commit is bbolt's, except in tests of a failing disk.
	commit func(*bolt.Tx) error
	// unsynced is set while the file shows a commit that the disk may lack, and
	// untold holds what to call once the disk has it.
	unsynced atomic.Bool
	untold   []func()
	// readers is held by each read, so that a repair can wait for them.
	readers sync.RWMutex

	mu      sync.Mutex
	flushed sync.Cond
	waiting []*write
	busy    bool
}

type write struct {
	// apply makes the change. It may return store.ErrConflict only before it has
	// changed anything; any other error fails the whole group.
	apply func(*bolt.Tx) error
	// stored, if set, is called once the change is on disk, in the order of writes.
	stored func()

	err  error
	done bool
}

func newWriter(db *bolt.DB) *writer {
	w := &writer{db: db, commit: (*bolt.Tx).Commit}
	w.flushed.L = &w.mu
	return w
}

// do returns when next is on disk or has failed. Whichever caller finds the
// disk free writes for all who are waiting.
func (w *writer) do(ctx context.Context, next *write) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	w.mu.Lock()
	w.waiting = append(w.waiting, next)
	for w.busy && !next.done {
		w.flushed.Wait()
	}
	if next.done {
		w.mu.Unlock()
		return next.err
	}
	group := w.waiting
	w.waiting, w.busy = nil, true
	w.mu.Unlock()

	w.flush(group)
	return next.err
}

func (w *writer) flush(group []*write) {
	err := describe(w.transact(group))
	for _, each := range group {
		if err != nil {
			each.err = err
		} else if each.err == nil && each.stored != nil {
			each.stored()
		}
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, each := range group {
		each.done = true
	}
	w.busy = false
	w.flushed.Broadcast()
}

func (w *writer) transact(group []*write) error {
	if err := w.resync(); err != nil {
		return err
	}
	tx, err := w.db.Begin(true)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	changed := false
	for _, each := range group {
		each.err = each.apply(tx)
		if each.err != nil && !errors.Is(each.err, store.ErrConflict) {
			return each.err
		}
		changed = changed || each.err == nil
	}
	if !changed {
		return nil
	}
	id := tx.ID()
	if err := w.commit(tx); err != nil {
		return w.afterFailure(id, group, err)
	}
	return nil
}
