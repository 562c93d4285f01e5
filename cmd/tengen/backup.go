package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/tengen-go/tengen/internal/archive"
	"github.com/tengen-go/tengen/internal/backup"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/store/boltstore"
	"github.com/tengen-go/tengen/pkg/client"
)

const backupHolds = "It holds password hashes, webhook secrets and private games, but not the deployment's secret."

// backupOptions is the command line of "tengen backup".
type backupOptions struct {
	local    storeOptions
	remote   remoteOptions
	wait     waiter
	schedule scheduleOptions
	progress backup.Progress
}

func backupCommand() *cobra.Command {
	o := &backupOptions{}
	cmd := newCommand("backup FILE|DIRECTORY|-", "Copy every account and game into a new file",
		"In a directory the file is named by the time, and - is standard output.\n"+
			"With --server, games go on meanwhile; it takes the deployment's secret, or a key with the scope backup in TENGEN_KEY.\n"+
			"Without it, stop the servers first.")
	flags := cmd.Flags()
	flags.StringVar(&o.remote.server, "server", "", "the `URL` of a running server, or the gRPC address of its match service")
	o.remote.declare(flags)
	o.local.declare(flags)
	o.wait.declare(flags)
	o.schedule.declare(flags)
	admin := flags.String("admin", "", "with --daily-at, the `address` of /metrics, and of /readyz, which fails after a backup has")
	logFormat := flags.String("log-format", "text", "with --daily-at, text or json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		// TENGEN_SERVER may be set for other commands, and must not override a named store.
		if !typed(flags, "server") && (typed(flags, "data") || typed(flags, "redis")) {
			o.remote.server = ""
		}
		ctx, target, stderr := cmd.Context(), args[0], cmd.ErrOrStderr()
		o.progress, o.wait.notices = showProgress(stderr), stderr
		var err error
		switch {
		case target == standardStream && o.schedule.given():
			err = errors.New("--keep and --daily-at need a directory, and - is standard output")
		case target == standardStream:
			err = o.toOutput(ctx, cmd.OutOrStdout(), stderr)
		case o.schedule.at != nil:
			err = o.daily(ctx, target, *admin, *logFormat, stderr)
		default:
			err = o.toPath(ctx, target, cmd.OutOrStdout())
		}
		switch {
		case errors.Is(err, boltstore.ErrInUse):
			return fmt.Errorf("%s %w; name the running server with --server, or stop it first", o.local.file(), boltstore.ErrInUse)
		case errors.Is(err, backup.ErrChanged):
			return fmt.Errorf("%w; name the running server with --server, or stop the servers first", err)
		default:
			return err
		}
	}
	return cmd
}

func (o *backupOptions) toOutput(ctx context.Context, stdout, stderr io.Writer) error {
	if isTerminal(stdout) {
		return errors.New(`standard output is a terminal, which would damage the backup: redirect it to a file, and give "docker compose exec" the flag -T`)
	}
	// Otherwise a reader that has gone would end the process without a word.
	signal.Ignore(syscall.SIGPIPE)
	items, err := o.write(ctx, stdout)
	if err != nil {
		return fmt.Errorf("standard output has no whole backup: %w", err)
	}
	fmt.Fprintf(stderr, "Copied %d items to standard output. %s\n", items, backupHolds)
	return nil
}

func (o *backupOptions) toPath(ctx context.Context, path string, stdout io.Writer) (err error) {
	var items int
	write := func(file io.Writer) (err error) {
		items, err = o.write(ctx, file)
		return err
	}
	made := path
	if o.schedule.given() || isDirectory(path) || strings.HasSuffix(path, "/") {
		made, err = backupDirectory{path, o.schedule.keep}.add(write)
	} else {
		err = createFile(path, write)
	}
	switch {
	case errors.Is(err, fs.ErrExist):
		return fmt.Errorf("%s exists, and a backup overwrites nothing", made)
	case errors.Is(err, syscall.EROFS):
		return fmt.Errorf("%w; name another place, or - for standard output", err)
	case err == nil:
		fmt.Fprintf(stdout, "Copied %d items to %s. %s\n", items, made, backupHolds)
	}
	return err
}

// write takes one backup, and returns how many items it has.
func (o *backupOptions) write(ctx context.Context, file io.Writer) (int, error) {
	if o.remote.server != "" {
		return o.fromServer(ctx, file)
	}
	return o.fromStore(ctx, file)
}

func (o *backupOptions) fromServer(ctx context.Context, file io.Writer) (items int, err error) {
	config, err := o.remote.clientConfig(o.local.data)
	if err != nil {
		return 0, err
	}
	server, err := client.New(config)
	if err != nil {
		return 0, err
	}
	defer server.Close()
	out := &watchedWriter{Writer: file}
	err = o.wait.until(ctx, "the server and its stores", func() (again bool, err error) {
		items, err = backup.Download(ctx, server.Backups, out, o.progress)
		// A second backup cannot follow a part of the first.
		return status.Code(err) == codes.Unavailable && !out.used, err
	})
	if err != nil {
		err = fmt.Errorf("back up %s: %w", o.remote.server, err)
	}
	return items, err
}

func (o *backupOptions) fromStore(ctx context.Context, file io.Writer) (int, error) {
	if _, err := os.Stat(o.local.file()); o.local.redis == "" && err != nil {
		return 0, fmt.Errorf("%w; say where the data is with --server, --data or --redis", err)
	}
	s, err := o.local.openStore(ctx)
	if err != nil {
		return 0, err
	}
	defer s.Close()
	if err := o.wait.forStore(ctx, s); err != nil {
		return 0, err
	}
	if err := archive.CheckNone(ctx, s); err != nil {
		return 0, err
	}
	if backup.RaisesFormat(ctx, s) {
		fmt.Fprintf(o.wait.notices, "Warning: an earlier release last used this store, and cannot restore this backup, which has format %d. "+
			"For a way back from an upgrade, back up with that release.\n", store.Format)
	}
	return backup.Write(ctx, s, file, o.progress)
}

// watchedWriter notes whether any byte has been given to it.
type watchedWriter struct {
	io.Writer
	used bool
}

func (w *watchedWriter) Write(data []byte) (int, error) {
	w.used = w.used || len(data) > 0
	return w.Writer.Write(data)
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
