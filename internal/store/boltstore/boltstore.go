// Package boltstore is the embedded driver of [store.Store]: one bbolt file,
// held by one process. A commit is on disk before it is acknowledged or read.
//
// Commits go to a journal, two files beside that one, and from there to bbolt
// thousands at a time. Close empties the journal and deletes it. After a crash it
// is part of the store, and Open replays it.
//
// The driver sets no timer and keeps no goroutine waiting, so it may be used inside
// a testing/synctest bubble.
package boltstore

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	bolterrors "go.etcd.io/bbolt/errors"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/store/internal/watch"
)

// Store is a [store.Store] in a file.
type Store struct {
	engine   *engine
	writer   *writer
	watchers watch.Hub
}

var _ store.Store = (*Store)(nil)

// ErrInUse is in the error of [Open] if another process has the file open.
var ErrInUse = errors.New("is in use by another process")

// Open opens the store in the file at path, and creates the file and its
// directory if need be. It refuses a damaged file, and leaves it as it is.
func Open(path string) (*Store, error) { return open(path, pagedFrames.generation) }

func open(path string, journalSize int) (*Store, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, fmt.Errorf("boltstore: %w", err)
	}
	var e *engine
	f, err := openFile(path)
	if err == nil {
		if e, err = newEngine(f, journalSize); err != nil {
			_ = f.db.Close()
		}
	}
	if errors.Is(err, bolterrors.ErrTimeout) {
		return nil, fmt.Errorf("boltstore: %s %w: stop that one, or keep this one's data elsewhere", path, ErrInUse)
	}
	if errors.Is(err, errDamaged) {
		return nil, fmt.Errorf("boltstore: %s %w: move it and its journal away, and load a backup with \"tengen restore\"", path, err)
	}
	if err != nil {
		return nil, fmt.Errorf("boltstore: open %s: %w", path, err)
	}
	syncDir(filepath.Dir(path))
	return &Store{engine: e, writer: newWriter(e)}, nil
}

// syncDir makes a new file's name as durable as its contents, on systems where
// a directory can be synced.
func syncDir(path string) {
	if dir, err := os.Open(path); err == nil {
		_ = dir.Sync()
		_ = dir.Close()
	}
}

// Watch implements [store.Store].
func (s *Store) Watch(ctx context.Context, key store.Key) (<-chan store.Change, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return s.watchers.Watch(ctx, string(entityKey(key)), nil)
}

// Ping implements [store.Store]. Once a write has failed, it tries an empty one.
func (s *Store) Ping(ctx context.Context) error {
	if s.engine.refusing.Load() {
		return s.writer.do(ctx, &write{apply: func(*view) error { return nil }})
	}
	return s.read(ctx, func(*view) error { return s.engine.checkInPlace(s.engine.journal.path) })
}

// Close implements [store.Store]. It waits for the calls that are under way.
func (s *Store) Close() error {
	defer s.watchers.Close()
	return describe(s.engine.close())
}

func (s *Store) read(ctx context.Context, do func(*view) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	return describe(s.engine.read(do))
}

// describe turns an error of bbolt into one of the store.
func describe(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, bolterrors.ErrDatabaseNotOpen):
		return store.ErrClosed
	default:
		return fmt.Errorf("boltstore: %w", err)
	}
}
