// Package worker is the one loop in which services do their background work.
// The work is leased from the store and safe to repeat, so any replica may do
// any of it, and an item that fails or panics comes again when its lease ends.
package worker

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"sync"
	"time"
)

const (
	defaultTimeout    = 20 * time.Second
	defaultMaxBackoff = time.Second
)

// Step does a batch of work, and reports whether more may be waiting.
type Step func(ctx context.Context) (more bool, err error)

// Job is a kind of work that is looked for again and again.
type Job struct {
	// Name labels the job's logs and metrics.
	Name string
	// Every is the longest pause after a step that left nothing to do.
	Every time.Duration
	Step  Step

	// Timeout bounds one step. Zero means 20 seconds.
	Timeout time.Duration
	// MaxBackoff bounds the pause, which doubles from Every while steps fail.
	// Zero means a second. The failure of single items in [Each] does not make
	// the pause grow, since that would delay the other items.
	MaxBackoff time.Duration
	// AtOnce runs the first step without a pause before it.
	AtOnce bool
	// Nudge, if set, ends a pause early, unless the job is backing off.
	Nudge <-chan struct{}
}

// Run does the job until ctx ends. It recovers from a panic in a step, and logs
// the first of a run of failures.
func (j Job) Run(ctx context.Context, logger *slog.Logger) {
	failures := newFailureLog(j.Name, logger)
	pause, nudge, more := j.Every, j.Nudge, j.AtOnce
	for more || sleep(ctx, pause, nudge) {
		err := run(ctx, cmp.Or(j.Timeout, defaultTimeout), func(ctx context.Context) (err error) {
			more = false
			more, err = j.Step(ctx)
			return err
		})
		if ctx.Err() != nil {
			return
		}
		failures.add(ctx, err)
		if err == nil || errors.As(err, new(itemError)) {
			pause, nudge = j.Every, j.Nudge
		} else {
			pause, nudge, more = max(j.Every, min(2*pause, cmp.Or(j.MaxBackoff, defaultMaxBackoff))), nil, false
		}
	}
}

// Run does all the jobs side by side until ctx ends.
func Run(ctx context.Context, logger *slog.Logger, jobs ...Job) {
	var running sync.WaitGroup
	for _, job := range jobs {
		running.Go(func() { job.Run(ctx, logger) })
	}
	running.Wait()
}

// sleep reports whether ctx is still alive after the pause. The pause is cut by
// up to a quarter, so that replicas do not keep in step.
func sleep(ctx context.Context, pause time.Duration, nudge <-chan struct{}) bool {
	select {
	case <-time.After(pause - rand.N(pause/4+1)):
	case <-nudge:
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

func run(ctx context.Context, timeout time.Duration, work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	return Recover(func() error { return work(ctx) })
}
