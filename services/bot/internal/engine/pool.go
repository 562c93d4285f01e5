// Package engine is the built-in player and judge. A [Pool] runs it on a fixed
// number of workers.
package engine

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/tengen-go/tengen/internal/metrics"
	"github.com/tengen-go/tengen/services/bot/internal/nn"
	"github.com/tengen-go/tengen/services/bot/internal/search"
)

// Pool shares a few workers among any number of callers, in order of arrival.
// When callers outnumber the workers each gets less thought, so that the queue
// drains. Memory depends on the workers, not on the number of games.
type Pool struct {
	// idle holds a place for each worker that is free: nil until first needed.
	idle    chan *worker
	callers atomic.Int64
}

// worker is the scratch space of one thread of thought.
type worker struct {
	evaluator *nn.Evaluator
	searcher  *search.Searcher
	root      [1]nn.Query
	queries   [2 * nn.Symmetries]nn.Query
}

// NewPool returns a pool that keeps at most that many cores busy.
func NewPool(workers int) *Pool {
	p := &Pool{idle: make(chan *worker, workers)}
	for range workers {
		p.idle <- nil
	}
	return p
}

// Spare returns how many workers no caller needs just now. It is negative while
// callers are waiting.
func (p *Pool) Spare() int { return cap(p.idle) - int(p.callers.Load()) }

// with runs job on a worker, unless ctx ends before one is free.
func (p *Pool) with(ctx context.Context, job func(*worker) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	p.callers.Add(1)
	defer p.callers.Add(-1)
	metrics.BotQueue.Inc()
	select {
	case <-ctx.Done():
		metrics.BotQueue.Dec()
		return ctx.Err()
	case w := <-p.idle:
		metrics.BotQueue.Dec()
		defer func() { p.idle <- w }()
		if w == nil {
			evaluator := nn.NewEvaluator()
			w = &worker{evaluator: evaluator, searcher: search.New(evaluator)}
		}
		return job(w)
	}
}

// budget returns a [search.Request.Remaining] for a search that must end by the
// deadline, and that has all its visits only while no caller is waiting.
func (p *Pool) budget(visits int, deadline time.Time) func(done int) int {
	start := time.Now()
	return func(done int) int {
		workers := cap(p.idle)
		left := visits*workers/max(workers, int(p.callers.Load())) - done
		now := time.Now()
		if !now.Before(deadline) {
			return 0
		}
		// The pace so far says how many visits still fit. A stall early on would
		// make it look too slow, so it counts only once a third of the time is gone.
		if spent, spare := now.Sub(start), deadline.Sub(now); 2*spent > spare {
			return min(left, int(time.Duration(done)*spare/spent))
		}
		return left
	}
}
