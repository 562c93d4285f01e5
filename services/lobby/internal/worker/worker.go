// Package worker runs the lobby's background work. All of it is leased from the
// store and safe to repeat, so any replica may do any of it.
package worker

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/tengen-go/tengen/pkg/store"
)

// Batch is how much work is leased at a time.
const Batch = 50

const longestStep = 20 * time.Second

// Step does a batch of work, and reports whether more may be waiting.
type Step func(ctx context.Context) (more bool, err error)

// Job is a kind of work that is looked for again and again.
type Job struct {
	Name string
	// Every is the longest pause after a step that left nothing to do.
	Every time.Duration
	Step  Step
}

// Run does the job until ctx ends. A spell of failures is logged once.
func (j Job) Run(ctx context.Context, logger *slog.Logger) {
	failing, more := false, false
	for {
		if failing || !more {
			// The pause varies so that replicas do not keep in step.
			select {
			case <-time.After(j.Every - rand.N(j.Every/4)):
			case <-ctx.Done():
				return
			}
		}
		var err error
		more, err = j.step(ctx)
		if ctx.Err() != nil {
			return
		}
		if err != nil && !failing {
			logger.WarnContext(ctx, "background work failed and will be tried again", "job", j.Name, "error", err)
		}
		failing = err != nil
	}
}

func (j Job) step(ctx context.Context) (bool, error) {
	ctx, cancel := context.WithTimeout(ctx, longestStep)
	defer cancel()
	return j.Step(ctx)
}

// Due returns the step that handles the due members of a shared index, width at
// a time. A member comes again after the lease, unless a commit has moved it.
func Due(s store.Store, index string, lease time.Duration, width int, handle func(context.Context, string) error) Step {
	return func(ctx context.Context) (bool, error) {
		now := time.Now()
		due, err := s.Lease(ctx, index, now, now.Add(lease), Batch)
		if err != nil {
			return false, err
		}
		return len(due) == Batch, Each(due, width, func(e store.Entry) error { return handle(ctx, e.Member) })
	}
}

// Each handles every item, width at a time, and returns the first error. One
// that fails does not hold up the others.
func Each[T any](items []T, width int, handle func(T) error) error {
	var group errgroup.Group
	group.SetLimit(width)
	for _, item := range items {
		group.Go(func() error { return handle(item) })
	}
	return group.Wait()
}
