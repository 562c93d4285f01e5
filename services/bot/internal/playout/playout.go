// Package playout finishes a game many times with quick, random moves. It knows
// few shapes, but it counts liberties and eyes exactly, which a small net does
// not, so the two seldom misjudge the same group.
package playout

import (
	"math/rand/v2"
	"slices"

	"github.com/tengen-go/tengen/pkg/goban"
)

// Survival returns, for each stone, the share of the games in which its side
// held its point at the end. Each side moves first in half of them, and keeps
// off the points that settled gives to the other, except to answer a threat.
func Survival(b *goban.Board, settled *[goban.PointLimit]goban.Color, games int, rng *rand.Rand) (share [goban.PointLimit]float32) {
	g, empty := &game{settled: settled, rng: rng}, b.Stones(goban.Empty)
	for i := range games {
		g.board, g.empty = *b, append(g.empty[:0], empty...)
		g.finish([...]goban.Color{goban.Black, goban.White}[i%2])
		for p := range b.Points() {
			if c := b.At(p); c != goban.Empty && g.holds(c, p) {
				share[p] += 1 / float32(games)
			}
		}
	}
	return share
}

type game struct {
	board   goban.Board
	empty   []goban.Point
	settled *[goban.PointLimit]goban.Color
	rng     *rand.Rand
	// captured holds the stones that the last move took.
	captured []goban.Point
}

func (g *game) holds(c goban.Color, p goban.Point) bool {
	if at := g.board.At(p); at != goban.Empty {
		return at == c
	}
	for n := range g.board.Neighbors(p) {
		if g.board.At(n) == c.Opponent() {
			return false
		}
	}
	return true
}

func (g *game) finish(mover goban.Color) {
	last, passes := goban.Pass, 0
	// The limit ends a cycle of kos.
	for left := 2 * g.board.Size() * g.board.Size(); passes < 2 && left > 0; left-- {
		last = g.choose(mover, last)
		g.captured = g.captured[:0]
		if passes++; last != goban.Pass {
			passes = 0
			g.captured = g.board.AppendCaptures(g.captured, mover, last)
			i := slices.Index(g.empty, last)
			g.empty[i] = g.empty[len(g.empty)-1]
			g.empty = append(g.empty[:len(g.empty)-1], g.captured...)
		}
		_, _ = g.board.Play(mover, last) // Only legal moves are chosen.
		mover = mover.Opponent()
	}
}
