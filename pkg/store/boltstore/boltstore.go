// Package boltstore is the embedded driver of [store.Store]: one bbolt file,
// held by one process. A commit is on disk before it is acknowledged.
//
// It starts no goroutine and sets no timer, so it may be used inside a
// testing/synctest bubble.
package boltstore

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"github.com/tengen-go/tengen/pkg/store"
	"github.com/tengen-go/tengen/pkg/store/internal/watch"
)

// Store is a [store.Store] in a file.
type Store struct {
	db       *bolt.DB
	writer   *writer
	watchers watch.Hub
}

var _ store.Store = (*Store)(nil)

// Open opens the store in the file at path, and creates the file and its
// directory if need be. It refuses a damaged file, and leaves it as it is.
func Open(path string) (*Store, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, fmt.Errorf("boltstore: %w", err)
	}
	db, err := openFile(path)
	if errors.Is(err, bolterrors.ErrTimeout) {
		return nil, fmt.Errorf("boltstore: %s is in use by another process: stop that one, or keep this one's data elsewhere", path)
	}
	if errors.Is(err, errDamaged) {
		return nil, fmt.Errorf("boltstore: %s %w: move it away, and load a backup with \"tengen restore\"", path, err)
	}
	if err != nil {
		return nil, fmt.Errorf("boltstore: open %s: %w", path, err)
	}
	if err := db.Update(createBuckets); err != nil {
		return nil, errors.Join(fmt.Errorf("boltstore: prepare %s: %w", path, err), db.Close())
	}
	syncDir(filepath.Dir(path))
	return &Store{db: db, writer: newWriter(db)}, nil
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
	return s.watchers.Watch(ctx, string(recordKey(key)), nil)
}

// Ping implements [store.Store].
func (s *Store) Ping(ctx context.Context) error {
	return s.view(ctx, func(*bolt.Tx) error { return nil })
}

// Close implements [store.Store]. It waits for the calls that are under way.
func (s *Store) Close() error {
	defer s.watchers.Close()
	return describe(s.db.Close())
}

func (s *Store) view(ctx context.Context, read func(*bolt.Tx) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := s.writer.ensureSynced(ctx); err != nil {
		return err
	}
	s.writer.readers.RLock()
	defer s.writer.readers.RUnlock()
	return describe(s.db.View(read))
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
