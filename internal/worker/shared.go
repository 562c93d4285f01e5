package worker

import (
	"context"
	"time"

	"golang.org/x/sync/singleflight"
)

// Shared does a piece of work once for all who ask for it at the same time. The zero
// Shared is ready to use.
type Shared struct{ running singleflight.Group }

// Do starts work unless it is running, and waits for it. A caller whose ctx ends
// leaves, and the work goes on for the others, until its timeout.
func (s *Shared) Do(ctx context.Context, timeout time.Duration, work func(context.Context) error) error {
	finished := s.running.DoChan("", func() (any, error) { return nil, run(context.WithoutCancel(ctx), timeout, work) })
	select {
	case result := <-finished:
		return result.Err
	case <-ctx.Done():
		return ctx.Err()
	}
}
