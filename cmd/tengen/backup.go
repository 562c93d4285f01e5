package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/tengen-go/tengen/cmd/tengen/internal/admin"
	"github.com/tengen-go/tengen/internal/archive"
	"github.com/tengen-go/tengen/internal/backup"
	"github.com/tengen-go/tengen/internal/credentials"
	"github.com/tengen-go/tengen/internal/store/boltstore"
	"github.com/tengen-go/tengen/pkg/client"
)

func backupCommand() *cobra.Command {
	var local storeOptions
	var remote remoteOptions
	cmd := newCommand("backup FILE", "Copy every account and game into a new file",
		"With --server, games go on meanwhile; it takes the deployment's secret, or a key with the scope backup in TENGEN_KEY.\n"+
			"Without it, stop the servers first.")
	flags := cmd.Flags()
	flags.StringVar(&remote.server, "server", "", "the `URL` of a running server, or the gRPC address of its match service")
	remote.declare(flags)
	local.declare(flags)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		// TENGEN_SERVER may be set for other commands, and must not override a named store.
		if !typed(flags, "server") && (typed(flags, "data") || typed(flags, "redis")) {
			remote.server = ""
		}
		return runBackup(cmd.Context(), local, remote, args[0], cmd.OutOrStdout(), cmd.ErrOrStderr())
	}
	return cmd
}

func runBackup(ctx context.Context, local storeOptions, remote remoteOptions, path string, stdout, stderr io.Writer) error {
	var items int
	err := createFile(path, func(file io.Writer) (err error) {
		if remote.server != "" {
			items, err = backUpServer(ctx, remote, local.data, file, showProgress(stderr))
		} else {
			items, err = backUpStore(ctx, local, file, showProgress(stderr))
		}
		return err
	})
	switch {
	case errors.Is(err, fs.ErrExist):
		return fmt.Errorf("%s exists, and a backup overwrites nothing", path)
	case errors.Is(err, boltstore.ErrInUse):
		return fmt.Errorf("%s %w; name the running server with --server, or stop it first", local.file(), boltstore.ErrInUse)
	case errors.Is(err, backup.ErrChanged):
		return fmt.Errorf("%w; name the running server with --server, or stop the servers first", err)
	case err == nil:
		fmt.Fprintf(stdout, "Copied %d items to %s. It holds password hashes, webhook secrets and private games, but not the deployment's secret.\n", items, path)
	}
	return err
}

func backUpServer(ctx context.Context, o remoteOptions, data string, file io.Writer, progress backup.Progress) (int, error) {
	config, err := o.clientConfig(data)
	if err != nil {
		return 0, err
	}
	server, err := client.New(config)
	if err != nil {
		return 0, err
	}
	defer server.Close()
	items, err := backup.Download(ctx, server.Backups, file, progress)
	if err != nil {
		err = fmt.Errorf("back up %s: %w", o.server, err)
	}
	return items, err
}

func backUpStore(ctx context.Context, o storeOptions, file io.Writer, progress backup.Progress) (int, error) {
	if _, err := os.Stat(o.file()); o.redis == "" && err != nil {
		return 0, fmt.Errorf("%w; say where the data is with --server, --data or --redis", err)
	}
	s, err := o.openStore(ctx)
	if err != nil {
		return 0, err
	}
	defer s.Close()
	if err := archive.CheckNone(ctx, s); err != nil {
		return 0, err
	}
	return backup.Write(ctx, s, file, progress)
}

func restoreCommand() *cobra.Command {
	var o storeOptions
	cmd := newCommand("restore FILE", "Load a backup into an empty store",
		"Old games go into an empty archive, if one is named. Start the servers afterwards.")
	o.declare(cmd.Flags())
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return runRestore(cmd.Context(), o, args[0], cmd.OutOrStdout(), cmd.ErrOrStderr())
	}
	return cmd
}

func runRestore(ctx context.Context, o storeOptions, path string, stdout, stderr io.Writer) error {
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
	case err != nil:
		return err
	}
	taken := "which does not say when it was taken"
	if !file.Time.IsZero() {
		taken = "taken at " + file.Time.UTC().Format(time.RFC3339)
	}
	fmt.Fprintf(stdout, "Restored %d items from %s, %s.\n", file.Items, path, taken)
	keys, err := credentials.Stored{Store: s}.UsableKeys(ctx)
	if err != nil {
		return err
	}
	return admin.ShowRestoredKeys(stdout, keys)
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
