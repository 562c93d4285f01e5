package engine

import (
	"context"
	"slices"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/scoring"
	"github.com/tengen-go/tengen/services/bot/internal/nn"
	"github.com/tengen-go/tengen/services/bot/internal/seki"
)

// Judgement is what counting needs to know about a board.
type Judgement struct {
	// Dead lists every dead stone.
	Dead []goban.Point
	// Unsealed lists the gaps in borders.
	Unsealed []goban.Point
}

// Judge judges a board on which play has stopped. Turning the board or swapping
// the colours does not change the answer, and neither does load.
func (p *Pool) Judge(ctx context.Context, b *goban.Board) (j Judgement, err error) {
	err = p.with(ctx, func(w *worker) error {
		owned := blend(w.survey(b, goban.Black, nn.Symmetries))
		score := count(b, spareSekis(b, deadStones(b, withPlayouts(b, owned))))
		j = Judgement{Dead: score.Dead, Unsealed: score.Unsealed}
		return nil
	})
	return j, err
}

// deadStones returns a stone of each chain that the opponent will own. What
// Benson's algorithm proves overrules the net.
func deadStones(b *goban.Board, owned *ownership) (dead []goban.Point) {
	proven := scoring.PassAlive(b)
	for p := range b.Points() {
		if b.ChainID(p) != p || proven[p] == b.At(p) {
			continue
		}
		var sum float32
		for stone := range b.Chain(p) {
			sum += owned[stone]
		}
		if proven[p] != goban.Empty || sign(b.At(p))*sum/float32(b.ChainSize(p)) < -0.2 {
			dead = append(dead, p)
		}
	}
	return dead
}

// spareSekis leaves out the chains that reading shows cannot be captured.
func spareSekis(b *goban.Board, dead []goban.Point) []goban.Point {
	doomed := func(chain goban.Point) bool { return slices.Contains(dead, chain) }
	return slices.DeleteFunc(slices.Clone(dead), func(chain goban.Point) bool { return seki.Safe(b, chain, doomed) })
}
