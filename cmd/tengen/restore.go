package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/tengen-go/tengen/cmd/tengen/internal/admin"
	"github.com/tengen-go/tengen/internal/backup"
	"github.com/tengen-go/tengen/internal/credentials"
)

// restoreOptions is the command line of "tengen restore".
type restoreOptions struct {
	storeOptions
	wait      waiter
	checkOnly bool
}

func restoreCommand() *cobra.Command {
	o := &restoreOptions{}
	cmd := newCommand("restore FILE|DIRECTORY|-", "Load a backup into an empty store",
		"Of a directory it takes the newest dated backup, if all are of one store.\n"+
			"- is standard input, which needs room for a copy in TMPDIR.\n"+
			"Old games go into an empty archive, if one is named. Start the servers afterwards.")
	o.declare(cmd.Flags())
	o.wait.declare(cmd.Flags())
	cmd.Flags().BoolVar(&o.checkOnly, "check-only", false, "say whether the backup is whole and when it was taken, and open no store")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		source, name, err := openBackup(args[0], cmd.InOrStdin())
		if err != nil {
			return err
		}
		defer source.Close()
		o.wait.notices = cmd.ErrOrStderr()
		return o.restore(cmd.Context(), source, name, cmd.OutOrStdout(), cmd.ErrOrStderr())
	}
	return cmd
}

// openBackup opens what the command line names, and returns what to call it.
func openBackup(path string, stdin io.Reader) (source io.ReadSeekCloser, name string, err error) {
	switch {
	case path == standardStream && isTerminal(stdin):
		return nil, "", errors.New(`standard input is a terminal: redirect it from the backup, and give "docker compose run" the flag -T`)
	case path == standardStream:
		// A backup is checked whole before it is loaded, and a pipe can be read only once.
		if source, err = spool(stdin); err != nil {
			err = fmt.Errorf("copy standard input to TMPDIR: %w", err)
		}
		return source, "standard input", err
	case isDirectory(path):
		if path, err = (backupDirectory{path: path}).toRestore(); err != nil {
			return nil, "", err
		}
	}
	source, err = os.Open(path)
	return source, path, err
}

func (o *restoreOptions) restore(ctx context.Context, source io.ReadSeeker, name string, stdout, stderr io.Writer) error {
	file, err := backup.Check(source, showProgress(stderr))
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	taken := "which does not say when it was taken"
	if !file.Time.IsZero() {
		taken = "taken at " + file.Time.UTC().Format(time.RFC3339)
	}
	if o.checkOnly {
		fmt.Fprintf(stdout, "A whole backup of %d items is in %s, %s.\n", file.Items, name, taken)
		return nil
	}
	s, err := o.openStore(ctx)
	if err != nil {
		return err
	}
	defer s.Close()
	if err := o.wait.forStore(ctx, s); err != nil {
		return err
	}
	switch err = file.Restore(ctx, s, showProgress(stderr)); {
	case errors.Is(err, backup.ErrNotEmpty):
		return fmt.Errorf("%w, and a restore overwrites nothing; name a new --data directory, or a Redis on which Tengen has not run", err)
	case err != nil:
		return err
	}
	fmt.Fprintf(stdout, "Restored %d items from %s, %s.\n", file.Items, name, taken)
	keys, err := credentials.Stored{Store: s}.UsableKeys(ctx)
	if err != nil {
		return err
	}
	return admin.ShowRestoredKeys(stdout, keys)
}
