package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tengen-go/tengen/cmd/tengen/internal/server"
)

// usedMark is the file by which a data directory is known to have held a store.
const (
	usedMark     = "tengen.used"
	usedMarkText = "Tengen has kept its data in this directory. While this file is here, it will not start without tengen.db.\n"
)

// openOwnStore opens the store, if a service in this process needs one.
func (o *serveOptions) openOwnStore(ctx context.Context) (err error) {
	switch o.SharedStore = o.redis != ""; {
	case !slices.ContainsFunc(server.Stateful(), o.Runs):
		return nil
	case o.SharedStore:
		if _, err := os.Stat(o.file()); err == nil {
			o.Logger.WarnContext(ctx, `the data file is not used with --redis: to move its games there, use "tengen backup" and "tengen restore"`, "file", o.file())
		}
		o.Store, err = o.openStore(ctx)
		return err
	case !o.RunsAll(server.Lobby, server.Match, server.Clock):
		return errors.New("lobby, match and clock share a store, and so do feed, tournament and study: run all three in this process, or name a Redis with --redis")
	}
	if err := o.checkFileIsThere(); err != nil {
		return err
	}
	if o.Store, err = o.openStore(ctx); err != nil {
		return err
	}
	// A full disk must not keep a server from starting, and the next start tries again.
	_ = createFile(filepath.Join(o.data, usedMark), func(file io.Writer) error {
		_, err := io.WriteString(file, usedMarkText)
		return err
	})
	return nil
}

// checkFileIsThere refuses a directory that has been used and has lost its data file.
func (o *serveOptions) checkFileIsThere() error {
	if _, err := os.Stat(o.file()); !errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	signs := []string{filepath.Join(o.data, usedMark)}
	if o.secretFile == "" {
		signs = append(signs, ownSecret(o.data))
	}
	signs = slices.DeleteFunc(signs, func(path string) bool {
		_, err := os.Stat(path)
		return err != nil
	})
	if len(signs) == 0 {
		return nil
	}
	return fmt.Errorf("%s is missing, though the directory has been used: put the file back, or load a backup with \"tengen restore --data %s FILE\", "+
		"or add --redis if the data is there; to begin with no data, name another directory or delete %s", o.file(), o.data, strings.Join(signs, " and "))
}
