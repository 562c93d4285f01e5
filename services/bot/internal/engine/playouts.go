package engine

import (
	"math/rand/v2"
	"slices"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/nn"
	"github.com/tengen-go/tengen/services/bot/internal/playout"
)

const (
	playouts = 128
	// A point that the net gives to a side this surely is not invaded in a playout.
	settledOwnership = 0.9
)

// secondOpinion gives the ownership of each stone by playouts, to be added to the
// net's. It is cubed, because playouts that disagree with each other say little.
func secondOpinion(b *goban.Board, owned *ownership) *ownership {
	var life [goban.PointLimit]float32
	variants := canonical(b)
	for _, v := range variants {
		var settled [goban.PointLimit]goban.Color
		for p := range b.Points() {
			for _, c := range [...]goban.Color{goban.Black, goban.White} {
				if sign(c)*owned[p] > settledOwnership {
					settled[v.point(p)] = v.color(c)
				}
			}
		}
		share := playout.Survival(&v.board, &settled, playouts, rand.New(rand.NewPCG(v.board.Hash(), 0)))
		for p := range b.Points() {
			life[p] += (2*share[v.point(p)] - 1) / float32(len(variants))
		}
	}
	opinion := new(ownership)
	for p := range b.Points() {
		opinion[p] = sign(b.At(p)) * life[p] * life[p] * life[p]
	}
	return opinion
}

// A variant is a board turned or mirrored, perhaps with the colours swapped.
type variant struct {
	board          goban.Board
	size, symmetry int
	swapped        bool
}

func (v *variant) point(p goban.Point) goban.Point {
	return goban.Pt(nn.Orient(v.symmetry, v.size, p.X(), p.Y()))
}

func (v *variant) color(c goban.Color) goban.Color {
	if v.swapped {
		return c.Opponent()
	}
	return c
}

func newVariant(b *goban.Board, symmetry int, swapped bool) *variant {
	v := &variant{size: b.Size(), symmetry: symmetry, swapped: swapped}
	stones := func(c goban.Color) []goban.Point {
		points := b.Stones(v.color(c))
		for i, p := range points {
			points[i] = v.point(p)
		}
		// In board order, so that equal variants are equal inside too.
		slices.Sort(points)
		return points
	}
	v.board, _ = goban.FromStones(v.size, stones(goban.Black), stones(goban.White)) // A legal board stays legal.
	return v
}

// canonical returns the variant with the lowest hash, so that chance falls the
// same way however a board is shown. A symmetric board has several.
func canonical(b *goban.Board) (lowest []*variant) {
	for i := range 2 * nn.Symmetries {
		switch v := newVariant(b, i/2, i%2 == 1); {
		case i == 0 || v.board.Hash() < lowest[0].board.Hash():
			lowest = []*variant{v}
		case v.board.Hash() == lowest[0].board.Hash():
			lowest = append(lowest, v)
		}
	}
	return lowest
}
