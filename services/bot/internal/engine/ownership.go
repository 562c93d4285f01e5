package engine

import (
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/nn"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

// ownership says whose each point will be, from 1 for Black to -1 for White.
type ownership [goban.PointLimit]float32

// sign is 1 for Black, -1 for White and 0 for no one.
func sign(c goban.Color) float32 { return [...]float32{goban.Black: 1, goban.White: -1}[c] }

func (o *ownership) add(q *nn.Query, weight float32) {
	b := &q.Position.Board
	weight *= sign(q.Position.ToMove)
	for p := range b.Points() {
		o[p] += weight * q.Ownership[b.Index(p)]
	}
}

// mean returns the ownership of the chain on p.
func (o *ownership) mean(b *goban.Board, p goban.Point) (mean float32) {
	for stone := range b.Chain(p) {
		mean += o[stone]
	}
	return mean / float32(b.ChainSize(p))
}

func blend(a, b *ownership) *ownership {
	mean := new(ownership)
	for p := range mean {
		mean[p] = (a[p] + b[p]) / 2
	}
	return mean
}

// survey returns the ownership of a bare board when c moves first and when c
// moves second, each averaged over some symmetries. History, ko and komi are
// left out, so that nothing but the stones sways a judgement.
func (w *worker) survey(b *goban.Board, c goban.Color, symmetries int) (first, second *ownership) {
	pos := position.Position{Board: *b}
	_ = pos.Board.SetKo(goban.Move{}) // Lifting the ban cannot fail.
	look := func(mover goban.Color) *ownership {
		pos.ToMove = mover
		mean, views := new(ownership), w.views(&pos, symmetries)
		for i := range views {
			mean.add(&views[i], 1/float32(symmetries))
		}
		return mean
	}
	return look(c), look(c.Opponent())
}
