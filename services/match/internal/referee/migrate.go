package referee

import (
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/tengen-go/tengen/internal/worker"
	"github.com/tengen-go/tengen/services/match/internal/game"
)

const (
	migrationsAtOnce = 32
	// migrationTimeout is long enough for a million unfinished matches.
	migrationTimeout = time.Hour
)

type migration struct {
	done    atomic.Bool
	running singleflight.Group
}

// Migrate returns once every unfinished match of format 1 has been stored anew,
// which puts it in today's lists and gives it today's wake-ups. Any number of
// replicas may do this at once, and an interrupted run loses nothing.
func (r *Referee) Migrate(ctx context.Context) error {
	if r.migration.done.Load() {
		return nil
	}
	finished := r.migration.running.DoChan("", func() (any, error) {
		// Other callers share this run, so the first one's leaving must not end it.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), migrationTimeout)
		defer cancel()
		return nil, r.Records.Migrate(ctx, func(ids []string) error {
			return worker.Each(ids, migrationsAtOnce, func(id string) error {
				_, err := r.Do(ctx, Command{ID: id, Prepare: Decide(Change((*game.Game).Touch))})
				return err
			})
		})
	})
	select {
	case result := <-finished:
		r.migration.done.Store(result.Err == nil)
		return result.Err
	case <-ctx.Done():
		return ctx.Err()
	}
}
