package server

import (
	"context"
	"log/slog"
	"time"

	"github.com/tengen-go/tengen/internal/archive"
	"github.com/tengen-go/tengen/internal/backup"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
)

// storageServices returns the backups and the upkeep of the store, which run beside the
// match service. They need the store as it was opened, with nothing around it.
func storageServices(c Config, claimed *claimedStore) []any {
	if !c.Runs(Match) {
		return nil
	}
	logger := c.Logger.With("service", Match)
	services := []any{backup.NewService(c.Store, claimed, logger), archive.Upkeep{Ready: claimed.claim, Store: c.Store, Retention: c.GameRetention, Logger: logger}}
	first := c.Store
	if tiers, ok := first.(*archive.Store); ok {
		first = tiers.FirstTier
	}
	if file, ok := first.(store.Shrinker); ok {
		services = append(services, shrinking{file, logger})
	}
	return services
}

// shrinking gives back the room of what retention and the archive have taken out of a store.
type shrinking struct {
	store  store.Shrinker
	logger *slog.Logger
}

func (s shrinking) Run(ctx context.Context) error {
	worker.Job{Name: "shrink the data file", Every: 15 * time.Second, MaxBackoff: time.Hour, Step: func(ctx context.Context) (bool, error) {
		return false, s.store.Shrink(ctx)
	}}.Run(ctx, s.logger)
	return nil
}
