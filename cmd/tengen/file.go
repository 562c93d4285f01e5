package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// createFile makes a file that only its owner can read. It appears whole or not
// at all, whatever crashes or runs at the same time. If the path is taken, the
// error is [fs.ErrExist].
func createFile(path string, write func(io.Writer) error) error {
	if _, err := os.Lstat(path); err == nil {
		return fs.ErrExist
	}
	draft, err := os.CreateTemp(filepath.Dir(path), draftPattern(path))
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("create %s: %w", path, failed.Err)
	} else if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	if err := errors.Join(write(draft), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if err = os.Link(draft.Name(), path); err != nil && !errors.Is(err, fs.ErrExist) {
		// Some file systems have no links.
		err = os.Rename(draft.Name(), path)
	}
	// Not every system can sync a directory.
	if dir, err := os.Open(filepath.Dir(path)); err == nil {
		_, _ = dir.Sync(), dir.Close()
	}
	return err
}

func draftPattern(path string) string { return "." + filepath.Base(path) + "-*" }

// removeAbandonedDrafts deletes what a killed [createFile] has left of the files whose
// names match a pattern. A draft that was written to within a day may be in use.
func removeAbandonedDrafts(pattern string) {
	dir := filepath.Dir(pattern)
	drafts, _ := fs.Glob(os.DirFS(dir), draftPattern(pattern))
	for _, name := range drafts {
		if info, err := os.Lstat(filepath.Join(dir, name)); err == nil && time.Since(info.ModTime()) > 24*time.Hour {
			_ = os.Remove(filepath.Join(dir, name))
		}
	}
}
