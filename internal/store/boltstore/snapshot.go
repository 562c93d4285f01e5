package boltstore

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	bolt "go.etcd.io/bbolt"

	"github.com/tengen-go/tengen/internal/store"
)

var _ store.Snapshotter = (*Store)(nil)

// snapshot is a copy of the file and of the layers. A view would do, but the file
// cannot outgrow its memory map while one is open, so a slow reader would stop commits.
type snapshot struct {
	copied *bolt.DB
	layers []*layer
	path   string
}

// Snapshot implements [store.Snapshotter]. Until it is closed it takes as much of
// the disk as the store does.
func (s *Store) Snapshot(ctx context.Context) (store.Snapshot, error) {
	file, err := draftBeside(s.engine.journal.path)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", store.ErrUnavailable, err)
	}
	// Where an open file can be removed, a crash then leaves nothing behind.
	_ = os.Remove(file.Name())
	var db *bolt.DB
	var layers []*layer
	err = s.read(ctx, func(v *view) (err error) {
		layers = v.layers
		if _, err = v.tx.WriteTo(file); err == nil {
			db, err = bolt.Open(file.Name(), 0, &bolt.Options{ReadOnly: true, OpenFile: func(string, int, os.FileMode) (*os.File, error) { return file, nil }})
		}
		if err != nil {
			return fmt.Errorf("%w: copy the file: %w", store.ErrUnavailable, err)
		}
		return nil
	})
	if err != nil {
		_, _ = file.Close(), os.Remove(file.Name())
		return nil, err
	}
	return snapshot{db, layers, file.Name()}, nil
}

func (s snapshot) Dump(ctx context.Context, yield func(store.Commit) error) error {
	return s.copied.View(func(tx *bolt.Tx) error { return dump(ctx, &view{layers: s.layers, tx: tx}, yield) })
}

func (s snapshot) Close() error {
	err := s.copied.Close()
	if removal := os.Remove(s.path); !errors.Is(removal, os.ErrNotExist) {
		return cmp.Or(err, removal)
	}
	return err
}
