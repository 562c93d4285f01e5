package goban

import (
	"cmp"
	"slices"
)

// FreeHandicapPoint returns where Black puts the next stone of a free handicap,
// when left stones, this one included, are still to come. It takes the standard
// points while the board has any, and then the point with most room around it.
// It returns NoPoint only if Black has no legal move.
func FreeHandicapPoint(b *Board, left int) Point {
	placed := b.Stones(Black)
	for total := min(len(placed)+left, 9); total > len(placed); total-- {
		standard, _ := HandicapPoints(b.Size(), total) // None, if the board is too small for so many.
		if i := slices.IndexFunc(standard, func(p Point) bool { return b.Legal(Black, p) }); i >= 0 {
			return standard[i]
		}
	}
	free := slices.DeleteFunc(b.Stones(Empty), func(p Point) bool { return !b.Legal(Black, p) })
	if len(free) == 0 {
		return NoPoint
	}
	fromEdge := func(p Point) int { return min(p.X(), p.Y(), b.Size()-1-p.X(), b.Size()-1-p.Y()) }
	// room is a squared distance. The edge counts as a stone twice as far away.
	room := func(p Point) int {
		least := 4 * fromEdge(p) * fromEdge(p)
		for _, stone := range placed {
			dx, dy := p.X()-stone.X(), p.Y()-stone.Y()
			least = min(least, dx*dx+dy*dy)
		}
		return least
	}
	return slices.MaxFunc(free, func(p, q Point) int {
		return cmp.Or(cmp.Compare(room(p), room(q)), cmp.Compare(fromEdge(p), fromEdge(q)))
	})
}
