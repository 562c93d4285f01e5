package scoring

import (
	"slices"

	"github.com/tengen-go/tengen/pkg/goban"
)

// PassAlive returns, indexed by point, the side that keeps each point even if
// it passes for ever, or Empty. Those are the chains that Benson's algorithm
// proves alive, and the regions they enclose in which the opponent has no room
// for two eyes, with any stones in them.
func PassAlive(b *goban.Board) (owners [goban.PointLimit]goban.Color) {
	g := gridOf(b)
	for _, c := range players {
		for i := range g.passAlive(c).all() {
			owners[b.PointAt(i)] = c
		}
	}
	return owners
}

// region is a connected part of the board with none of one side's stones.
type region struct{ points, empty, border set }

func (g *grid) passAlive(c goban.Color) set {
	var regions []region
	for _, points := range g.pieces(g.board.minus(g.stones[c])) {
		regions = append(regions, region{points, points.and(g.stones[goban.Empty]), g.beside(points).minus(points)})
	}
	alive, chains := g.stones[c], g.pieces(g.stones[c])
	for before := (set{}); alive != before; {
		before = alive
		for _, chain := range chains {
			if chain.meets(alive) && g.vitalRegions(chain, regions) < 2 {
				alive = alive.minus(chain)
			}
		}
		regions = slices.DeleteFunc(regions, func(r region) bool { return !r.border.minus(alive).empty() })
	}
	if alive.empty() {
		return alive
	}
	owned, touched := alive, g.beside(alive)
	for _, r := range regions {
		// An eye of the opponent's needs a point that touches no living stone.
		if r.points.minus(touched).size() < 2 || r.empty.minus(touched).empty() {
			owned = owned.or(r.points)
		}
	}
	return owned
}

// vitalRegions counts the regions whose empty points are all liberties of chain.
func (g *grid) vitalRegions(chain set, regions []region) (count int) {
	touched := g.beside(chain)
	for _, r := range regions {
		if r.border.meets(chain) && r.empty.minus(touched).empty() {
			count++
		}
	}
	return count
}
