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
	// Every is the longest pause after a step that left nothing to do, unless Queue
	// has nothing due either.
	Every time.Duration
	Step  Step

	// Queue, if set, is where the job's work shows. While nothing in it is due, the
	// job takes a step only every [idleEvery].
	Queue Queue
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
	failures, queue := newFailureLog(j.Name, logger), queueWatch{Queue: j.Queue}
	if !j.AtOnce {
		waitUntil(ctx, nextTick(j.Every), j.Nudge, nil)
	}
	for backoff := j.Every; ctx.Err() == nil; {
		queue.dropHints()
		var more bool
		err := run(ctx, cmp.Or(j.Timeout, defaultTimeout), func(ctx context.Context) (err error) {
			more, err = j.Step(ctx)
			return err
		})
		if ctx.Err() != nil {
			return
		}
		failures.add(ctx, err)
		if err != nil && !errors.As(err, new(itemError)) {
			backoff = max(j.Every, min(2*backoff, cmp.Or(j.MaxBackoff, defaultMaxBackoff)))
			// The pause is cut by up to a quarter, so that replicas do not retry in step.
			waitUntil(ctx, time.Now().Add(backoff-rand.N(backoff/4+1)), nil, nil)
			continue
		}
		backoff = j.Every
		if next := nextTick(j.Every); !more && !queue.await(ctx, j.Nudge) {
			waitUntil(ctx, next, j.Nudge, nil)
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

func run(ctx context.Context, timeout time.Duration, work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	return Recover(func() error { return work(ctx) })
}
