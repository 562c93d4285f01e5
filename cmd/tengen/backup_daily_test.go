package main

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/must"
)

func namesIn(dir string) (names []string) {
	for _, entry := range must.Get(os.ReadDir(dir)) {
		names = append(names, entry.Name())
	}
	return names
}

// The clock of synctest starts at midnight on 1 January 2000.
func TestDailyBackupsThroughRestartsAndFailures(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		var failing, hanging atomic.Bool
		job := &dailyBackup{directory: backupDirectory{dir, 2}, at: 3 * time.Hour, logger: slog.New(slog.DiscardHandler)}
		job.write = func(ctx context.Context, file io.Writer) (int, error) {
			_, err := io.WriteString(file, "a backup, or its start")
			if hanging.Swap(false) {
				<-ctx.Done()
				err = ctx.Err()
			} else if failing.Load() {
				err = errors.New("the archive is down")
			}
			return 1, err
		}
		runFor := func(d time.Duration) {
			ctx, cancel := context.WithTimeout(t.Context(), d+time.Millisecond)
			defer cancel()
			job.run(ctx)
		}
		want := func(what string, health int, stamps ...string) {
			t.Helper()
			answer := httptest.NewRecorder()
			job.ready(answer, nil)
			got := strings.NewReplacer("tengen-200001", "", ".backup", "").Replace(strings.Join(namesIn(dir), " "))
			if got != strings.Join(stamps, " ") || answer.Code != health {
				t.Fatalf("%s: it has %s and answers %d %q, want %s and %d", what, got, answer.Code, answer.Body, stamps, health)
			}
		}

		runFor(4 * time.Hour)
		want("at the first start and on time", http.StatusOK, "01T000000", "01T030000")
		for range 5 {
			runFor(time.Hour)
		}
		want("after restarts", http.StatusOK, "01T000000", "01T030000")
		failing.Store(true)
		runFor(3 * day)
		want("after days of failures", http.StatusServiceUnavailable, "01T000000", "01T030000")
		time.AfterFunc(30*time.Second, func() { failing.Store(false) })
		runFor(time.Hour)
		want("a minute after the last failure", http.StatusOK, "01T030000", "04T090100")
		hanging.Store(true)
		runFor(day + 6*time.Hour)
		want("after one that hung", http.StatusOK, "04T090100", "05T150100")
	})
}

func TestOnlyOldBackupsAndAbandonedDraftsAreDeleted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		const old, abandoned, inUse = "tengen-19990101T000000.backup", ".tengen-19990102T000000.backup-1", ".tengen-19991231T230000.backup-2"
		const misdated, made = "tengen-20990101T000000.backup", "tengen-20000101T000000.backup"
		for _, name := range []string{old, abandoned, inUse, misdated, "club.backup", "tengen-old.backup"} {
			must.Succeed(t, os.WriteFile(filepath.Join(dir, name), nil, 0o600))
			if name != inUse {
				must.Succeed(t, os.Chtimes(filepath.Join(dir, name), time.Time{}, time.Now().Add(-2*day)))
			}
		}
		must.Get(backupDirectory{dir, 1}.add(func(io.Writer) error { return nil }))
		if got, want := namesIn(dir), []string{inUse, "club.backup", made, "tengen-old.backup"}; !slices.Equal(got, want) {
			t.Errorf("it left %q, want %q", got, want)
		}
	})
}
