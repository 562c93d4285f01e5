package server

import (
	"github.com/tengen-go/tengen/internal/archive"
	"github.com/tengen-go/tengen/internal/backup"
)

// storageServices returns the backups and the archive's upkeep, which run beside the
// match service. They need the store as it was opened, with nothing around it.
func storageServices(c Config) []any {
	if !c.Runs(Match) {
		return nil
	}
	return []any{backup.NewService(c.Store), archive.Upkeep{Store: c.Store, Retention: c.GameRetention, Logger: c.Logger.With("service", Match)}}
}
