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
	// Settled says that the borders are closed, and that no group's fate depends
	// on who moves next.
	Settled bool
}

// Judge judges a board on which play has stopped, for counting by territory or
// by area. Turning the board or swapping the colours does not change the
// answer, and neither does load.
func (p *Pool) Judge(ctx context.Context, b *goban.Board, territory bool) (j Judgement, err error) {
	err = p.with(ctx, func(w *worker) error {
		v := w.judge(b, territory)
		score := count(b, v.dead)
		j = Judgement{Dead: score.Dead, Unsealed: score.Unsealed, Settled: v.settled(b, score)}
		return nil
	})
	return j, err
}

// verdict is a judgement and the grounds for it.
type verdict struct {
	// dead has a stone of each dead chain.
	dead []goban.Point
	// moving is the ownership with each colour to move.
	moving [3]*ownership
	// played is the ownership of the stones by playouts.
	played *ownership
	// ruled lists points whose fate rests on reading or on a rule, and not on the ownership.
	ruled []goban.Point
}

func (w *worker) judge(b *goban.Board, territory bool) *verdict {
	if territory {
		if v, found := w.killBentFours(b); found {
			return v
		}
	}
	return w.assess(b)
}

// assess judges by the net, the playouts and reading.
func (w *worker) assess(b *goban.Board) *verdict {
	black, white := w.survey(b, goban.Black, nn.Symmetries)
	owned := blend(black, white)
	played := secondOpinion(b, owned)
	for p := range owned {
		owned[p] += played[p]
	}
	for p := range b.Points() {
		if stray(b, p) {
			owned[p] -= sign(b.At(p)) * strayDoubt
		}
	}
	doomed := deadStones(b, owned)
	v := &verdict{dead: spareSekis(b, doomed), moving: [3]*ownership{goban.Black: black, goban.White: white}, played: played}
	for _, chain := range doomed {
		if !slices.Contains(v.dead, chain) {
			v.ruled = slices.AppendSeq(v.ruled, b.Chain(chain))
		}
	}
	return v
}

// strayDoubt is taken from a stray stone's ownership. Other stones whose fate
// hangs on the move stay on the board, but it is for an invader to prove life.
const strayDoubt = 0.3

// stray reports a stone with none of its own side beside it, even diagonally.
func stray(b *goban.Board, p goban.Point) bool {
	if b.At(p) == goban.Empty || b.ChainSize(p) > 1 {
		return false
	}
	for d := range b.Diagonals(p) {
		if b.At(d) == b.At(p) {
			return false
		}
	}
	return true
}

// deadStones returns a stone of each chain that the opponent will own. What
// Benson's algorithm proves overrules the net.
func deadStones(b *goban.Board, owned *ownership) (dead []goban.Point) {
	proven := scoring.PassAlive(b)
	for p := range b.Points() {
		if b.ChainID(p) != p || proven[p] == b.At(p) {
			continue
		}
		if proven[p] != goban.Empty || sign(b.At(p))*owned.mean(b, p) < -0.2 {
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
