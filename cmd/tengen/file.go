package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// createFile makes a file that only its owner can read. It appears whole or not
// at all, whatever crashes or runs at the same time. If the path is taken, the
// error is [fs.ErrExist].
func createFile(path string, write func(io.Writer) error) error {
	if _, err := os.Lstat(path); err == nil {
		return fs.ErrExist
	}
	draft, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+"-*")
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("create %s: %w", path, failed.Err)
	} else if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	if err := errors.Join(write(draft), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if err = os.Link(draft.Name(), path); err == nil || errors.Is(err, fs.ErrExist) {
		return err
	}
	// Some file systems have no links.
	return os.Rename(draft.Name(), path)
}
