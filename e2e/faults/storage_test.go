//go:build linux

package faults

import (
	"context"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/backup"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// addArchive gives a plan an archive to which games move almost at once, and returns
// the fault that kills it.
func addArchive(t *testing.T, plan *testenv.Plan) injection {
	postgres := testenv.StartPostgres(t)
	plan.Env = append(plan.Env, "TENGEN_ARCHIVE="+postgres.URL, "TENGEN_ARCHIVE_AFTER=1s")
	return injection{"kill PostgreSQL", func(rng *rand.Rand) {
		postgres.Kill()
		time.Sleep(time.Duration(rng.Int64N(int64(longOutage + time.Second))))
		postgres.Start()
	}}
}

// keepBackingUp takes one backup after another until the test ends. Any may fail in
// a fault, but one that succeeds must be whole. The injection waits for one that does.
func (w world) keepBackingUp(t *testing.T) injection {
	binary, path := testenv.Binary(t), filepath.Join(t.TempDir(), "backup")
	var taken atomic.Int64
	var running sync.WaitGroup
	t.Cleanup(running.Wait)
	running.Go(func() {
		for ctx := t.Context(); ctx.Err() == nil; rest(ctx, 2*time.Second) {
			command := exec.CommandContext(ctx, binary, "backup", "--wait", "0s", "--server", w.URLs[0], path)
			if command.Env = []string{"TENGEN_SECRET=" + testenv.Secret}; command.Run() != nil {
				continue
			}
			file := must.Get(os.Open(path))
			if _, err := backup.Check(file, func(string, int, int) {}); err != nil {
				t.Errorf("a backup succeeded, but: %v", err)
			}
			must.Do(file.Close())
			must.Do(os.Remove(path))
			taken.Add(1)
		}
	})
	return injection{"wait for a whole backup", func(*rand.Rand) {
		before := taken.Load()
		testenv.Eventually(t, "a backup", func() bool { return taken.Load() > before })
	}}
}

func rest(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
