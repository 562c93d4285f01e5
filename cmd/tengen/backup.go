package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"

	"github.com/tengen-go/tengen/internal/backup"
)

func parseBackup(synopsis string, args []string, help io.Writer) (o storeOptions, path string, err error) {
	flags := newFlags(synopsis, help)
	o.declare(flags)
	if err = parseFlags(flags, args); err == nil && flags.NArg() != 1 {
		err = errors.New("name one file; --help says more")
	}
	return o, flags.Arg(0), err
}

func runBackup(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	o, path, err := parseBackup("backup [FLAG...] FILE\n\nCopies every account and game into a new file. Stop the servers first.", args, stdout)
	if err != nil {
		return err
	}
	if _, err := os.Stat(o.file()); o.redis == "" && err != nil {
		return fmt.Errorf("%w; say where the data is with --data or --redis", err)
	}
	s, err := o.openStore(ctx)
	if err != nil {
		return err
	}
	defer s.Close()
	var items int
	err = createFile(path, func(file io.Writer) (err error) {
		items, err = backup.Write(ctx, s, file, showProgress(stderr))
		return err
	})
	switch {
	case errors.Is(err, fs.ErrExist):
		return fmt.Errorf("%s exists, and a backup overwrites nothing", path)
	case errors.Is(err, backup.ErrChanged):
		return fmt.Errorf("%w; stop the servers first, or back up a Redis that was started from a snapshot", err)
	case err == nil:
		fmt.Fprintf(stdout, "Copied %d items to %s. It holds password hashes and private games, but not the secret.\n", items, path)
	}
	return err
}

func runRestore(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	o, path, err := parseBackup("restore [FLAG...] FILE\n\nLoads a backup into an empty store. Start the servers afterwards.", args, stdout)
	if err != nil {
		return err
	}
	source, err := os.Open(path)
	if err != nil {
		return err
	}
	defer source.Close()
	file, err := backup.Check(source, showProgress(stderr))
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	s, err := o.openStore(ctx)
	if err != nil {
		return err
	}
	defer s.Close()
	switch err = file.Restore(ctx, s, showProgress(stderr)); {
	case errors.Is(err, backup.ErrNotEmpty):
		return fmt.Errorf("%w, and a restore overwrites nothing; name a new --data directory, or a Redis on which Tengen has not run", err)
	case err == nil:
		fmt.Fprintf(stdout, "Restored %d items from %s.\n", file.Items, path)
	}
	return err
}

// showProgress writes a line at the start of each stage, and then once a second.
func showProgress(w io.Writer) backup.Progress {
	var shown time.Time
	return func(stage string, done, total int) {
		if done > 1 && time.Since(shown) < time.Second {
			return
		}
		if shown = time.Now(); total > 0 {
			fmt.Fprintf(w, "%s item %d of %d\n", stage, done, total)
		} else {
			fmt.Fprintf(w, "%s item %d\n", stage, done)
		}
	}
}
