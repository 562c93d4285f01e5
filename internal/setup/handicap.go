package setup

import (
	"cmp"
	"slices"

	"github.com/tengen-go/tengen/pkg/goban"
)

// HandicapStone returns where Black puts the next stone of a free handicap,
// when left stones, this one included, are still to come. It takes the standard
// points while the board has any, and then the point with most room around it.
// It returns NoPoint only if Black has no legal move.
func HandicapStone(b *goban.Board, left int) goban.Point {
	placed := b.Stones(goban.Black)
	for total := min(len(placed)+left, 9); total > len(placed); total-- {
		standard, _ := goban.HandicapPoints(b.Size(), total) // None, if the board is too small for so many.
		if i := slices.IndexFunc(standard, func(p goban.Point) bool { return b.Legal(goban.Black, p) }); i >= 0 {
			return standard[i]
		}
	}
	free := slices.DeleteFunc(b.Stones(goban.Empty), func(p goban.Point) bool { return !b.Legal(goban.Black, p) })
	if len(free) == 0 {
		return goban.NoPoint
	}
	fromEdge := func(p goban.Point) int { return min(p.X(), p.Y(), b.Size()-1-p.X(), b.Size()-1-p.Y()) }
	// room is a squared distance. The edge counts as a stone twice as far away.
	room := func(p goban.Point) int {
		least := 4 * fromEdge(p) * fromEdge(p)
		for _, stone := range placed {
			dx, dy := p.X()-stone.X(), p.Y()-stone.Y()
			least = min(least, dx*dx+dy*dy)
		}
		return least
	}
	return slices.MaxFunc(free, func(p, q goban.Point) int {
		return cmp.Or(cmp.Compare(room(p), room(q)), cmp.Compare(fromEdge(p), fromEdge(q)))
	})
}
