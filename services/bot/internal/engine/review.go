package engine

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/position"
	"github.com/tengen-go/tengen/services/bot/internal/search"
)

const (
	// The suspects are the moves after which the lead fell most. Each is
	// searched, and the worst that really lose leastLoss are reported.
	suspects     = 8
	mostMistakes = 5
	leastLoss    = 2
	reviewVisits = 32
)

// Review is the engine's view of a whole game.
type Review struct {
	// BlackLeads has the lead at the start and then after each move.
	BlackLeads []float32
	// Mistakes has the worst first.
	Mistakes []Mistake
}

// Mistake is a move that lost points.
type Mistake struct {
	// Index is the move's place in the game, from 0.
	Index  int
	Loss   float32
	Better goban.Point
}

// MoveError reports a move of a game that cannot be played.
type MoveError struct {
	Index int
	Err   error
}

func (e *MoveError) Error() string { return fmt.Sprintf("move %d: %v", e.Index+1, e.Err) }
func (e *MoveError) Unwrap() error { return e.Err }

// Review reviews the moves played from start. It queues for a worker anew for
// each position, so games in progress are not held up.
func (p *Pool) Review(ctx context.Context, start *position.Position, moves []goban.Move) (*Review, error) {
	if _, err := replay(start, moves, len(moves)); err != nil {
		return nil, err
	}
	r, pos := &Review{}, *start
	for i := range len(moves) + 1 {
		if i < len(moves) {
			pos.Turn(moves[i].Color)
		}
		err := p.with(ctx, func(w *worker) error {
			views := w.views(&pos, 2)
			r.BlackLeads = append(r.BlackLeads, sign(pos.ToMove)*(views[0].Lead+views[1].Lead)/2)
			return nil
		})
		if err != nil {
			return nil, err
		}
		if i < len(moves) {
			_ = pos.Play(moves[i].Point) // The replay above has checked it.
		}
	}

	for i, move := range moves {
		if loss := sign(move.Color) * (r.BlackLeads[i] - r.BlackLeads[i+1]); loss >= leastLoss {
			r.Mistakes = append(r.Mistakes, Mistake{Index: i, Loss: loss})
		}
	}
	r.Mistakes = worst(r.Mistakes, suspects)
	for i := range r.Mistakes {
		m := &r.Mistakes[i]
		pos, _ = replay(start, moves, m.Index)
		if err := p.weigh(ctx, &pos, moves[m.Index].Point, m); err != nil {
			return nil, err
		}
	}
	r.Mistakes = worst(slices.DeleteFunc(r.Mistakes, func(m Mistake) bool { return m.Loss < leastLoss }), mostMistakes)
	return r, nil
}

// replay returns the position in which moves[count] is to be played.
func replay(start *position.Position, moves []goban.Move, count int) (position.Position, error) {
	pos := *start
	for i, move := range moves {
		if pos.Turn(move.Color); i == count {
			break
		}
		if err := pos.Play(move.Point); err != nil {
			return pos, &MoveError{Index: i, Err: err}
		}
	}
	return pos, nil
}

func worst(mistakes []Mistake, count int) []Mistake {
	slices.SortStableFunc(mistakes, func(a, b Mistake) int { return cmp.Compare(b.Loss, a.Loss) })
	return mistakes[:min(count, len(mistakes))]
}

// weigh searches the move played and the alternatives to it, and sets m from
// the difference.
func (p *Pool) weigh(ctx context.Context, pos *position.Position, played goban.Point, m *Mistake) error {
	after := *pos
	_ = after.Play(played) // Review has checked it.
	better, lead, err := p.best(ctx, pos, played)
	if err != nil {
		return err
	}
	_, reply, err := p.best(ctx, &after, goban.NoPoint)
	m.Better, m.Loss = better, lead+reply
	if better == played {
		m.Loss = 0
	}
	return err
}

// best returns the best move but one that is excepted, and the mover's lead after it.
func (p *Pool) best(ctx context.Context, pos *position.Position, except goban.Point) (move goban.Point, lead float32, err error) {
	err = p.with(ctx, func(w *worker) error {
		budget := p.budget(reviewVisits, time.Now().Add(thinkingTime))
		candidates, err := w.searcher.Search(ctx, search.Request{
			Root:  w.evaluate(pos, 0),
			Allow: func(p goban.Point) bool { return p != except },
			// With no visit at all there would be no lead to report.
			Remaining: func(done int) int { return max(1-done, budget(done)) },
			Rand:      rand.New(rand.NewPCG(0, 0)),
		})
		if err == nil {
			move, lead = candidates[0].Move, candidates[0].Lead
		}
		return err
	})
	return move, lead, err
}
