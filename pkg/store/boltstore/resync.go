package boltstore

import (
	"context"
	"errors"
	"fmt"

	bolt "go.etcd.io/bbolt"

	"github.com/tengen-go/tengen/pkg/store"
)

// afterFailure decides what became of a transaction whose commit failed. bbolt
// syncs the data, writes the page that points to it, and syncs again. If only that
// last sync failed, the commit already shows, so it is made durable instead.
func (w *writer) afterFailure(id int, group []*write, cause error) error {
	shows := false
	_ = w.db.View(func(tx *bolt.Tx) error {
		shows = tx.ID() >= id
		return nil
	})
	if !shows {
		// The disk is full or failing, and the file is as it was.
		return fmt.Errorf("%w: %w", store.ErrUnavailable, cause)
	}
	w.unsynced.Store(true)
	// bbolt has forgotten which pages the earlier readers still need.
	w.readers.Lock()
	defer w.readers.Unlock()
	err := w.resync()
	for _, each := range group {
		if err != nil && each.err == nil && each.stored != nil {
			w.untold = append(w.untold, each.stored)
		}
	}
	return err
}

// resync makes what the file shows durable, if it may not be. That takes an empty
// commit: after a failed sync the system counts the page as written, and a second
// sync would skip it.
func (w *writer) resync() error {
	if !w.unsynced.Load() {
		return nil
	}
	tx, err := w.db.Begin(true)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	if err := w.commit(tx); err != nil {
		return fmt.Errorf("%w: %w", store.ErrUnavailable, err)
	}
	w.unsynced.Store(false)
	for _, stored := range w.untold {
		stored()
	}
	w.untold = nil
	return nil
}

// ensureSynced keeps a reader from seeing a commit that a power cut could take back.
func (w *writer) ensureSynced(ctx context.Context) error {
	if !w.unsynced.Load() {
		return nil
	}
	err := w.do(ctx, &write{apply: func(*bolt.Tx) error { return store.ErrConflict }})
	if errors.Is(err, store.ErrConflict) {
		return nil
	}
	return err
}
