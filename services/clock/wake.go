package clock

import (
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/tengen-go/tengen/internal/wakeup"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

const (
	// pollEvery is how late a wake-up can be on an idle server.
	pollEvery = 50 * time.Millisecond
	// leaseFor is when a wake-up comes again if its replica, or the match
	// service's, died on the way.
	leaseFor      = 2 * time.Second
	batchSize     = 200
	batchesAtOnce = 8
)

// Run wakes matches until ctx ends. It holds no deadline of its own: all of
// them are in the store, so a replica can stop at any moment.
func (s *Service) Run(ctx context.Context) error {
	var batches errgroup.Group
	batches.SetLimit(batchesAtOnce)
	leasing, waking := s.trouble("wake-ups cannot be read"), s.trouble("matches cannot be woken")
	ticker := time.NewTicker(pollEvery)
	defer ticker.Stop()
	for {
		ids, err := s.lease(ctx)
		leasing(ctx, err)
		if len(ids) > 0 {
			batches.Go(func() error {
				waking(ctx, s.wake(ctx, ids))
				return nil
			})
		}
		if len(ids) == batchSize {
			continue
		}
		select {
		case <-ctx.Done():
			return batches.Wait()
		case <-ticker.C:
		}
	}
}

func (s *Service) lease(ctx context.Context) ([]string, error) {
	ctx, cancel := context.WithTimeout(ctx, leaseFor)
	defer cancel()
	now := time.Now()
	due, err := s.config.Store.Lease(ctx, wakeup.Index, now, now.Add(leaseFor), batchSize)
	ids := make([]string, len(due))
	for i, entry := range due {
		ids[i] = entry.Member
	}
	return ids, err
}

func (s *Service) wake(ctx context.Context, ids []string) error {
	ctx, cancel := context.WithTimeout(ctx, leaseFor)
	defer cancel()
	_, err := s.config.Control.Wake(ctx, &matchv1.WakeRequest{Ids: ids})
	return err
}

// trouble returns a function that logs the first of a run of errors.
func (s *Service) trouble(message string) func(context.Context, error) {
	var failing atomic.Bool
	return func(ctx context.Context, err error) {
		if was := failing.Swap(err != nil); err != nil && !was && ctx.Err() == nil {
			s.config.Logger.WarnContext(ctx, message, "error", err)
		}
	}
}
