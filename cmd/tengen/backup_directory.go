package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/tengen-go/tengen/internal/backup"
)

// backupNameLayout names a backup by the UTC time at which it was begun.
const backupNameLayout = "tengen-20060102T150405.backup"

// backupDirectory holds dated backups. Files with other names are left alone.
type backupDirectory struct {
	path string
	// keep is how many of one store's are kept, or 0 for all.
	keep uint
}

type datedBackup struct {
	path string
	time time.Time
}

// misdated reports a name from the future: its clock or this machine's is wrong.
func (b datedBackup) misdated() bool { return time.Until(b.time) >= time.Hour }

// storeOf returns the id of the store that a backup is of, or "" if that cannot be read.
func storeOf(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	return backup.StoreOf(file)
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

// newest returns the latest backup, or a zero one. A misdated one must not stand for
// every backup until its time.
func (d backupDirectory) newest() (datedBackup, error) {
	backups, err := d.list()
	for _, b := range slices.Backward(backups) {
		if !b.misdated() {
			return b, err
		}
	}
	return datedBackup{}, err
}

// toRestore returns the path of the newest backup, unless that may not be the one that is meant.
func (d backupDirectory) toRestore() (string, error) {
	backups, err := d.list()
	if err != nil {
		return "", err
	} else if len(backups) == 0 {
		return "", fmt.Errorf("%s has no backup with a name like %s; name the file itself", d.path, backupNameLayout)
	}
	var choices []string
	seen := map[string]bool{}
	for _, b := range slices.Backward(backups) {
		if id := storeOf(b.path); !seen[id] {
			seen[id], choices = true, append(choices, filepath.Base(b.path))
		}
	}
	switch last := backups[len(backups)-1]; {
	case len(choices) > 1:
		return "", fmt.Errorf("%s has backups of different stores, as when Tengen has started on an empty one after a loss; "+
			"name the file itself. The newest of each, the latest first: %s", d.path, strings.Join(choices, ", "))
	case last.misdated():
		return "", fmt.Errorf("%s is dated ahead of this machine's clock, so the newest backup cannot be told; name the file itself", last.path)
	default:
		return last.path, nil
	}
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

// prune spares the backup that was just made, however the others are dated, and those of
// any other store: they may be all that is left of it.
func (d backupDirectory) prune(made string) error {
	if d.keep == 0 {
		return nil
	}
	others, err := d.list()
	id := storeOf(made)
	others = slices.DeleteFunc(others, func(b datedBackup) bool { return b.path == made || storeOf(b.path) != id })
	for ; uint(len(others)) >= d.keep; others = others[1:] {
		err = errors.Join(err, os.Remove(others[0].path))
	}
	return err
}
