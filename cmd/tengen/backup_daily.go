package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus/promhttp"
	"github.com/spf13/pflag"

	"github.com/tengen-go/tengen/internal/metrics"
	"github.com/tengen-go/tengen/internal/telemetry"
)

const (
	day = 24 * time.Hour
	// longestBackup keeps one that hangs from standing in the way of all later ones.
	longestBackup = 12 * time.Hour
	firstRetry    = time.Minute
	// longestSleep bounds the pause after a failure too. A timer stands still while its
	// machine is suspended, so the clock is looked at again this often.
	longestSleep = time.Hour
)

// scheduleOptions says when backups are taken, and how many are kept.
type scheduleOptions struct {
	// at is the time after midnight UTC, or nil for one backup now.
	at   *time.Duration
	keep uint
}

func (o *scheduleOptions) declare(flags *pflag.FlagSet) {
	flags.UintVar(&o.keep, "keep", 0, "after a whole backup, delete all but this `number` of its store's in the directory (default none is deleted)")
	flags.Func("daily-at", "keep running, and add a backup to the directory each day at this `HH:MM` in UTC", func(text string) error {
		clock, err := time.Parse("15:04", text)
		if err != nil {
			return errors.New("must be a time of day such as 03:00")
		}
		o.at = new(time.Duration(clock.Hour())*time.Hour + time.Duration(clock.Minute())*time.Minute)
		return nil
	})
}

func (o *scheduleOptions) given() bool { return o.at != nil || o.keep > 0 }

// daily takes a backup each day until ctx ends.
func (o *backupOptions) daily(ctx context.Context, path, adminAddress, logFormat string, stderr io.Writer) error {
	if o.remote.server == "" {
		return errors.New("--daily-at needs --server, since games go on meanwhile")
	}
	logger, err := telemetry.NewLogger(stderr, logFormat, "info")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(path, 0o700); err != nil {
		return err
	}
	o.progress, o.wait.notices = func(string, int, int) {}, slog.NewLogLogger(logger.Handler(), slog.LevelInfo).Writer()
	job := &dailyBackup{directory: backupDirectory{path, o.schedule.keep}, at: *o.schedule.at, write: o.write, logger: logger}
	if adminAddress != "" {
		listener, err := new(net.ListenConfig).Listen(ctx, "tcp", adminAddress)
		if err != nil {
			return fmt.Errorf("%w; choose another address with --admin", err)
		}
		mux := http.NewServeMux()
		mux.Handle("GET /metrics", promhttp.Handler())
		mux.HandleFunc("GET /readyz", job.ready)
		admin := &http.Server{Handler: mux, ReadHeaderTimeout: 10 * time.Second}
		defer admin.Close()
		go func() { _ = admin.Serve(listener) }()
	}
	job.run(ctx)
	return nil
}

// dailyBackup goes by the files that its directory has. So it makes up for a backup that
// was missed, and restarts cannot push older backups out.
type dailyBackup struct {
	directory backupDirectory
	at        time.Duration
	write     func(context.Context, io.Writer) (items int, err error)
	logger    *slog.Logger
	// failure holds the error of the latest attempt.
	failure atomic.Pointer[error]
}

func (b *dailyBackup) run(ctx context.Context) {
	for retry := firstRetry; ; {
		due := time.Now().Add(-b.at).Truncate(day).Add(b.at)
		err := b.ensureOneSince(ctx, due)
		if ctx.Err() != nil {
			return
		}
		b.failure.Store(&err)
		pause := min(time.Until(due.Add(day)), longestSleep)
		if err == nil {
			retry = firstRetry
		} else {
			pause, retry = retry, min(2*retry, longestSleep)
			b.logger.ErrorContext(ctx, "the backup failed", "error", err, "retry_in", pause)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
	}
}

func (b *dailyBackup) ensureOneSince(ctx context.Context, due time.Time) error {
	if newest, err := b.reportNewest(); err != nil || !newest.Before(due) {
		return err
	}
	limited, cancel := context.WithTimeout(ctx, longestBackup)
	defer cancel()
	var items int
	path, err := b.directory.add(func(file io.Writer) (err error) {
		items, err = b.write(limited, file)
		return err
	})
	if err != nil {
		return err
	}
	b.logger.InfoContext(ctx, "took a backup", "file", path, "items", items)
	_, err = b.reportNewest()
	return err
}

// reportNewest returns the time of the newest backup, and puts it in the metrics.
func (b *dailyBackup) reportNewest() (time.Time, error) {
	newest, err := b.directory.newest()
	metrics.NewestBackup.WithLabelValues().Set(float64(max(0, newest.time.Unix())))
	return newest.time, err
}

func (b *dailyBackup) ready(w http.ResponseWriter, _ *http.Request) {
	if err := b.failure.Load(); err != nil && *err != nil {
		http.Error(w, "the backup failed: "+(*err).Error(), http.StatusServiceUnavailable)
	}
}
