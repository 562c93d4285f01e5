package boltstore

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	bolt "go.etcd.io/bbolt"

	"github.com/tengen-go/tengen/internal/store"
)

const (
	// leastWaste is the least room that is worth a copy. bbolt grows a file by half of it.
	leastWaste = 32 << 20
	// manyDeletions are worth a checkpoint ahead of its time, to see what room they leave.
	manyDeletions = 500
	// copyStep is how many bytes one transaction of the copy holds in memory.
	copyStep = 4 << 20
)

var _ store.Shrinker = (*Store)(nil)

// Shrink implements [store.Shrinker]. bbolt reuses free pages but never returns them, so
// once they are over half of the file, a copy of the rest takes its place. Commits go
// on in the journal, and wait only for the exchange.
func (s *Store) Shrink(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := s.engine.flushDeletions(); err != nil {
		return describe(err)
	}
	return describe(s.engine.shrink())
}

// flushDeletions is for a quiet store, whose generation may not fill for days.
func (e *engine) flushDeletions() error {
	e.writing.Lock()
	defer e.writing.Unlock()
	if !e.started || e.deletions < manyDeletions {
		return nil
	}
	return e.start()
}

func (e *engine) shrink() error {
	e.shrinking.Store(true)
	defer e.shrinking.Store(false)
	e.checkpointing.Lock()
	defer e.checkpointing.Unlock()
	if wasteful, err := e.wasteful(); err != nil || !wasteful || e.unsynced {
		return err
	}
	path := e.journal.path
	// The name is fixed, so that what a crash leaves is removed the next time.
	draft := filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+"-smaller")
	_ = os.Remove(draft)
	defer func() { _ = os.Remove(draft) }()
	smaller, err := lockFile(draft)
	if err != nil {
		return err
	}
	if err = bolt.Compact(smaller.db, e.db, copyStep); err == nil {
		smaller, err = e.exchange(smaller, draft)
	}
	return errors.Join(err, smaller.db.Close())
}

func (e *engine) wasteful() (wasteful bool, err error) {
	stats := e.db.Stats()
	err = e.db.View(func(tx *bolt.Tx) error {
		waste := int64(stats.FreePageN+stats.PendingPageN) * int64(e.db.Info().PageSize)
		wasteful = waste > max(leastWaste, tx.Size()/2)
		return nil
	})
	return wasteful, err
}

// exchange puts a copy in the file's place, and returns whichever is then not in use.
func (e *engine) exchange(copied file, draft string) (unused file, err error) {
	e.readers.Lock()
	defer e.readers.Unlock()
	if err = e.checkInPlace(e.journal.path); err == nil {
		err = os.Rename(draft, e.journal.path)
	}
	if err != nil {
		return copied, err
	}
	syncDir(filepath.Dir(e.journal.path))
	unused, e.file = e.file, copied
	return unused, nil
}
