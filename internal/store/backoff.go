package store

import (
	"context"
	"math/rand/v2"
	"time"
)

const (
	firstPause   = time.Millisecond
	longestPause = 64 * time.Millisecond
)

// Backoff makes the pauses between one caller's tries at a commit. Each is random, up
// to a bound that doubles, so that writers who collided do not collide again. The
// zero Backoff is ready to use.
type Backoff struct{ bound time.Duration }

// Wait pauses, and returns ctx's error if that ends first.
func (b *Backoff) Wait(ctx context.Context) error {
	b.bound = min(max(2*b.bound, firstPause), longestPause)
	select {
	case <-time.After(rand.N(b.bound)):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
