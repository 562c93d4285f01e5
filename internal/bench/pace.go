package bench

import (
	"context"
	"sync"
	"time"
)

// Pace offers work at a steady rate for a while, to each of the lanes in turn,
// and returns when all of it is done.
//
// The loop is open: a lane that stalls does not slow the offers. They queue, and
// each carries the time when it was due, from which its delay is to be measured.
func Pace(ctx context.Context, rate float64, duration time.Duration, lanes int, work func(lane int, due time.Time)) {
	start, offers := time.Now(), int(rate*duration.Seconds())
	var running sync.WaitGroup
	for lane := range lanes {
		running.Go(func() {
			for n := lane; n < offers; n += lanes {
				due := start.Add(time.Duration(float64(n) / rate * float64(time.Second)))
				select {
				case <-ctx.Done():
					return
				case <-time.After(time.Until(due)):
					work(lane, due)
				}
			}
		})
	}
	running.Wait()
}
