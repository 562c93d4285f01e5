package worker

import (
	"context"
	"log/slog"
	"sync"
	"time"
)

// Pool runs work that a step has leased but should not wait for, so that slow
// items do not hold up the leasing of later ones. It treats a failure or a panic
// as a [Job] does.
type Pool struct {
	timeout  time.Duration
	places   chan struct{}
	running  sync.WaitGroup
	failures *failureLog
}

// NewPool returns a pool that runs width tasks at a time, each for up to timeout.
func NewPool(name string, width int, timeout time.Duration, logger *slog.Logger) *Pool {
	return &Pool{timeout: timeout, places: make(chan struct{}, width), failures: newFailureLog(name, logger)}
}

// Free returns how many more tasks could start at once.
func (p *Pool) Free() int { return cap(p.places) - len(p.places) }

// Go starts a task, once there is room for it. The task ends with ctx, which
// should therefore be the service's and not the step's.
func (p *Pool) Go(ctx context.Context, task func(context.Context) error) {
	p.places <- struct{}{}
	p.running.Go(func() {
		defer func() { <-p.places }()
		if err := run(ctx, p.timeout, task); ctx.Err() == nil {
			p.failures.add(ctx, err)
		}
	})
}

// Wait returns when all the tasks have ended.
func (p *Pool) Wait() { p.running.Wait() }
