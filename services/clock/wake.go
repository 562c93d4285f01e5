package clock

import (
	"context"
	"time"

	"github.com/tengen-go/tengen/internal/wakeup"
	"github.com/tengen-go/tengen/internal/worker"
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
	batches := worker.NewPool("wake matches", batchesAtOnce, leaseFor, s.config.Logger)
	defer batches.Wait()
	worker.Job{
		// No backoff: once the store is back, a timeout is as prompt as ever.
		Name: "lease wake-ups", Every: pollEvery, MaxBackoff: pollEvery, Timeout: leaseFor, AtOnce: true,
		Queue: worker.Queue{Store: s.config.Store, Index: wakeup.Index},
		Step: func(step context.Context) (bool, error) {
			ids, err := s.lease(step)
			if len(ids) > 0 {
				batches.Go(ctx, func(ctx context.Context) error {
					_, err := s.config.Control.Wake(ctx, &matchv1.WakeRequest{Ids: ids})
					return err
				})
			}
			return len(ids) == batchSize, err
		},
	}.Run(ctx, s.config.Logger)
	return nil
}

func (s *Service) lease(ctx context.Context) ([]string, error) {
	now := time.Now()
	due, err := s.config.Store.Lease(ctx, wakeup.Index, now, now.Add(leaseFor), batchSize)
	ids := make([]string, len(due))
	for i, entry := range due {
		ids[i] = entry.Member
	}
	return ids, err
}
