// Package review weighs each move of a game: the lead after it, the points that
// it lost, and a better line. It works in the time that games in progress leave over.
package review

import (
	"context"
	"errors"
	"sync/atomic"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

// reviewsPerLane bounds the reviews that a process holds at once. Each takes a
// few megabytes at most.
const reviewsPerLane = 8

// ErrBusy reports that the process holds as many reviews as it may.
var ErrBusy = errors.New("too many reviews at once")

// Reviewer makes reviews on up to half of the engine's cores. It is safe for
// concurrent use.
type Reviewer struct {
	lanes chan *lane
	held  atomic.Int32
}

// New returns a reviewer. spare says how many of the engine's cores no game needs
// just now, which at first must be all of them.
func New(spare func() int) *Reviewer {
	r := &Reviewer{lanes: make(chan *lane, max(1, spare()/2))}
	for i := range cap(r.lanes) {
		r.lanes <- &lane{mayRun: func() bool { return spare() > i }}
	}
	return r
}

// Review reviews the moves played from start, and reports the share of the work
// that is done as it goes. The same game always gets the same review.
func (r *Reviewer) Review(ctx context.Context, start *position.Position, moves []goban.Move, report func(progress float32)) (*Review, error) {
	defer r.held.Add(-1)
	if int(r.held.Add(1)) > reviewsPerLane*cap(r.lanes) {
		return nil, ErrBusy
	}
	g, err := replay(start, moves)
	if err != nil {
		return nil, err
	}
	// Reviews take turns a step at a time, so a long one does not hold up a short one.
	for progress, step := range g.steps() {
		if err := r.run(ctx, step); err != nil {
			return nil, err
		}
		report(progress)
	}
	return g.review(), nil
}

func (r *Reviewer) run(ctx context.Context, work step) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case l := <-r.lanes:
		defer func() { r.lanes <- l }()
		return work(ctx, l)
	}
}
