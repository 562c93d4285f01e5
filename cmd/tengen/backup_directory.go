package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// backupNameLayout names a backup by the UTC time at which it was begun.
const backupNameLayout = "tengen-20060102T150405.backup"

// backupDirectory holds dated backups. Files with other names are left alone.
type backupDirectory struct {
	path string
	// keep is how many are kept, or 0 for all.
	keep uint
}

type datedBackup struct {
	path string
	time time.Time
}

func isDirectory(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// list returns the backups, the oldest first.
func (d backupDirectory) list() (backups []datedBackup, err error) {
	entries, err := os.ReadDir(d.path)
	for _, entry := range entries {
		if begun, err := time.Parse(backupNameLayout, entry.Name()); err == nil && entry.Type().IsRegular() {
			backups = append(backups, datedBackup{filepath.Join(d.path, entry.Name()), begun})
		}
	}
	return backups, err
}

// newest returns the latest backup, or a zero one. A name from the future was given by a
// wrong clock, and must not stand for every backup until then.
func (d backupDirectory) newest() (datedBackup, error) {
	backups, err := d.list()
	for _, b := range slices.Backward(backups) {
		if time.Until(b.time) < time.Hour {
			return b, err
		}
	}
	return datedBackup{}, err
}

// add makes a backup, and returns its path. Only once that is whole and on disk does it
// delete those that are too many.
func (d backupDirectory) add(write func(io.Writer) error) (path string, err error) {
	if err := os.MkdirAll(d.path, 0o700); err != nil {
		return "", err
	}
	// First, since they may be what has filled the disk.
	removeAbandonedDrafts(filepath.Join(d.path, "tengen-*.backup"))
	newest, err := d.newest()
	if err != nil {
		return "", err
	}
	// Names must sort as the backups were taken, also of two within a second.
	begun := slices.MaxFunc([]time.Time{time.Now(), newest.time.Add(time.Second)}, time.Time.Compare)
	path = filepath.Join(d.path, begun.UTC().Format(backupNameLayout))
	if err := createFile(path, write); err != nil {
		return path, err
	}
	if err := d.prune(path); err != nil {
		return path, fmt.Errorf("%s is whole, but older backups could not be deleted: %w", path, err)
	}
	return path, nil
}

// prune spares the backup that was just made, however the others are dated.
func (d backupDirectory) prune(made string) error {
	if d.keep == 0 {
		return nil
	}
	others, err := d.list()
	others = slices.DeleteFunc(others, func(b datedBackup) bool { return b.path == made })
	for ; uint(len(others)) >= d.keep; others = others[1:] {
		err = errors.Join(err, os.Remove(others[0].path))
	}
	return err
}
