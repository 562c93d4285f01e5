package match

import (
	"context"
	"errors"
	"time"

	"github.com/tengen-go/tengen/internal/metrics"
)

const (
	upkeepEvery   = 10 * time.Second
	deletionBatch = 100
)

// keepUp counts the live matches and deletes old ones, until ctx ends.
func (s *Service) keepUp(ctx context.Context) {
	ticker := time.NewTicker(upkeepEvery)
	defer ticker.Stop()
	for failing := false; ; {
		err := errors.Join(s.countLive(ctx), s.deleteOld(ctx))
		if err != nil && !failing && ctx.Err() == nil {
			s.referee.Logger.WarnContext(ctx, "upkeep failed and will be tried again", "error", err)
		}
		failing = err != nil
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
}

func (s *Service) countLive(ctx context.Context) error {
	live, err := s.referee.Records.CountLive(ctx)
	if err == nil {
		metrics.LiveMatches.Set(float64(live))
	}
	return err
}

func (s *Service) deleteOld(ctx context.Context) (err error) {
	for found := deletionBatch; s.retention > 0 && found == deletionBatch && err == nil; {
		found, err = s.referee.Records.DeleteFinished(ctx, time.Now().Add(-s.retention), deletionBatch)
	}
	return err
}
