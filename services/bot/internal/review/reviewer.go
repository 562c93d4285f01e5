// Package review weighs moves: each move of a game, or the best few in one position.
// It works in the time that games in progress leave over, or has KataGo do the work.
package review

import (
	"context"
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/tengen-go/tengen/services/bot/internal/katago"
)

// heldPerLane bounds the reviews that a process holds at once, and likewise the
// analyses. Each takes a few megabytes at most.
const heldPerLane = 8

// ErrBusy reports that the process holds as many reviews or analyses as it may.
var ErrBusy = errors.New("too many reviews at once")

// Reviewer makes reviews and analyses on up to half of the engine's cores. It is safe
// for concurrent use.
type Reviewer struct {
	// Analyses have lanes of their own, so that none waits behind a review.
	reviews, analyses lanes

	kataGo *katago.Engine
	visits int
	log    *slog.Logger
}

type lanes struct {
	idle chan *lane
	held atomic.Int32
}

// New returns a reviewer. spare says how many of the engine's cores no game needs
// just now, which at first must be all of them.
func New(spare func() int) *Reviewer {
	count := max(1, spare()/2)
	r := &Reviewer{reviews: lanes{idle: make(chan *lane, count)}, analyses: lanes{idle: make(chan *lane, count)}}
	for i := range count {
		r.analyses.idle <- &lane{mayRun: func() bool { return spare() > i }}
		r.reviews.idle <- &lane{mayRun: func() bool { return min(spare(), count)-(count-len(r.analyses.idle)) > i }}
	}
	return r
}

// Prefer has KataGo do the work whenever it is running, with that many visits for a
// position that matters. It must come before any other call.
func (r *Reviewer) Prefer(kataGo *katago.Engine, visits int, log *slog.Logger) {
	r.kataGo, r.visits, r.log = kataGo, visits, log
}

// Review reviews a game, and reports the share of the work that is done as it goes.
// The built-in engine always gives the same game the same review.
func (r *Reviewer) Review(ctx context.Context, record Game, report func(progress float32)) (*Review, error) {
	own := builtIn{lanes: &r.reviews}
	return withBestEngine(ctx, r, own, func(e engine) (*Review, error) {
		g, err := replay(record)
		if err != nil {
			return nil, err
		}
		for progress, step := range g.steps(e, own) {
			if err := step(ctx); err != nil {
				return nil, err
			}
			report(progress)
		}
		return g.review(e.name()), nil
	})
}

// withBestEngine does work with KataGo if it can, and otherwise, from the start, with the
// built-in engine. So all of one answer is by the engine that it names.
func withBestEngine[T any](ctx context.Context, r *Reviewer, own builtIn, work func(engine) (*T, error)) (*T, error) {
	defer own.lanes.held.Add(-1)
	if int(own.lanes.held.Add(1)) > heldPerLane*cap(own.lanes.idle) {
		return nil, ErrBusy
	}
	if process := r.kataGo.Running(); process != nil {
		outside := kataGo{process: process, visits: r.visits}
		if own.urgent() {
			outside.deadline = time.Now().Add(kataGoAnalysisTime)
		}
		answer, err := work(outside)
		if !errors.Is(err, errKataGo) || ctx.Err() != nil {
			return answer, err
		}
		if !errors.Is(err, katago.ErrDown) {
			r.log.WarnContext(ctx, "the built-in engine answers in KataGo's place", "error", err)
		}
	}
	return work(own.startingNow())
}
