package match

import (
	"context"
	"time"

	"github.com/tengen-go/tengen/internal/metrics"
)

const (
	upkeepEvery   = 10 * time.Second
	deletionBatch = 100
)

func (s *Service) countLive(ctx context.Context) (more bool, err error) {
	live, err := s.referee.Matches.CountLive(ctx)
	if err == nil {
		metrics.LiveMatches.Set(float64(live))
	}
	return false, err
}

func (s *Service) deleteOld(ctx context.Context) (more bool, err error) {
	if s.retention == 0 {
		return false, nil
	}
	found, err := s.referee.Matches.DeleteFinished(ctx, time.Now().Add(-s.retention), deletionBatch)
	return found == deletionBatch, err
}
