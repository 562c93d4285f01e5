package referee

import (
	"context"
	"sync/atomic"
	"time"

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
	running worker.Shared
}

// Migrate returns once every unfinished match of format 1 has been stored anew,
// which puts it in today's lists and gives it today's wake-ups. Any number of
// replicas may do this at once, and an interrupted run loses nothing.
func (r *Referee) Migrate(ctx context.Context) error {
	if r.migration.done.Load() {
		return nil
	}
	return r.migration.running.Do(ctx, migrationTimeout, func(ctx context.Context) error {
		err := r.Records.Migrate(ctx, func(ids []string) error {
			return worker.Each(ids, migrationsAtOnce, func(id string) error {
				_, err := r.Do(ctx, Command{ID: id, Prepare: Decide(Change((*game.Game).Touch))})
				return err
			})
		})
		r.migration.done.Store(err == nil)
		return err
	})
}
