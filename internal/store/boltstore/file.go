package boltstore

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"github.com/tengen-go/tengen/internal/store"
)

// lockWait lets a restart overlap the last moments of the process before it.
const lockWait = time.Second

var errDamaged = errors.New("is damaged")

func damaged(how string) error { return fmt.Errorf("%w (%s)", errDamaged, how) }

// file is an open bbolt file.
type file struct {
	db *bolt.DB
	// opened tells it from another that is given its name.
	opened fs.FileInfo
}

// checkInPlace fails if a restart would not find the file.
func (f file) checkInPlace(path string) error {
	if found, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || err == nil && !os.SameFile(found, f.opened) {
		return fmt.Errorf(`%w: %s was moved, deleted or replaced while in use; put it back, or save its contents with "tengen backup --server" before this process ends`, store.ErrLost, path)
	}
	return nil
}

func openFile(path string) (file, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = createFile(path)
	case err != nil:
	case info.Size() == 0:
		err = damaged("it is empty")
	default:
		err = checkFile(path)
	}
	if err != nil {
		return file{}, err
	}
	f, err := lockFile(path)
	if err == nil && f.checkInPlace(path) != nil {
		// The process whose lock this one waited for has put a smaller file in its place.
		return file{}, errors.Join(bolterrors.ErrTimeout, f.db.Close())
	}
	return f, err
}

// lockFile opens a file for writing, and creates it if need be.
func lockFile(path string) (f file, err error) {
	// The free list is rebuilt at Open rather than written with every commit.
	options := &bolt.Options{Timeout: lockWait, NoFreelistSync: true, FreelistType: bolt.FreelistMapType}
	options.OpenFile = func(name string, flag int, mode os.FileMode) (*os.File, error) {
		opened, err := os.OpenFile(name, flag, mode)
		if err == nil {
			f.opened, err = opened.Stat()
		}
		return opened, err
	}
	f.db, err = bolt.Open(path, 0o600, options)
	return f, err
}

// createFile makes the file under another name first, so that no crash leaves an
// empty one, which would look like a store that has lost its contents.
func createFile(path string) error {
	// A new store would write over the journal, which the missing file needs.
	for generation := range uint64(2) {
		name := (&journal{path: path}).name(generation)
		if _, err := os.Stat(name); err == nil {
			return fmt.Errorf("the file is missing, but its journal %s is there; put the file back, or move the journals away to begin a new store", filepath.Base(name))
		}
	}
	draft, err := draftBeside(path)
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	if err := draft.Close(); err != nil {
		return err
	}
	db, err := bolt.Open(draft.Name(), 0o600, nil)
	if err != nil {
		return err
	}
	if err := db.Close(); err != nil {
		return err
	}
	if err := os.Link(draft.Name(), path); err == nil || errors.Is(err, fs.ErrExist) {
		return nil
	}
	// Some file systems have no links.
	return os.Rename(draft.Name(), path)
}

func draftBeside(path string) (*os.File, error) {
	return os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+"-*")
}

// checkFile reads the whole file. bbolt does so too when it opens one for writing,
// but in a goroutine of its own, where damage would end the process.
func checkFile(path string) error {
	db, err := bolt.Open(path, 0o600, &bolt.Options{Timeout: lockWait, ReadOnly: true})
	if errors.Is(err, bolterrors.ErrTimeout) || errors.As(err, new(*fs.PathError)) {
		return err
	} else if err != nil {
		return damaged("or is no Tengen store: " + err.Error())
	}
	defer db.Close()
	return db.View(func(tx *bolt.Tx) error {
		if err := checkExtent(path, tx.Size(), db.Info().PageSize); err != nil {
			return err
		}
		return checkPages(tx)
	})
}

// checkExtent checks the file's size, and its first two pages. Those take turns to
// point to the latest commit, so without one bbolt may quietly go back a commit.
func checkExtent(path string, size int64, pageSize int) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	page, zeros := make([]byte, pageSize), make([]byte, pageSize)
	if info, err := file.Stat(); err != nil {
		return err
	} else if info.Size() < size {
		return damaged(fmt.Sprintf("it is cut short, at %d of %d bytes", info.Size(), size))
	}
	for i := range 2 {
		if _, err := file.ReadAt(page, int64(i*pageSize)); err != nil {
			return err
		} else if bytes.Equal(page, zeros) {
			return damaged("a page is unreadable")
		}
	}
	return nil
}

func checkPages(tx *bolt.Tx) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			err = damaged("a page is unreadable")
		}
	}()
	return tx.ForEach(func(_ []byte, b *bolt.Bucket) error {
		var last []byte
		return b.ForEach(func(key, _ []byte) error {
			if bytes.Compare(key, last) <= 0 {
				return damaged("its keys are out of order")
			}
			last = key
			return nil
		})
	})
}
