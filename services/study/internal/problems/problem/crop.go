package problem

import (
	"slices"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

// A crop has so many lines around the stones, and goes on to an edge that is as near again.
const margin = 2

type span struct{ low, high int }

func (s span) has(i int) bool { return s.low <= i && i <= s.high }

func spanOf(stones []goban.Point, size int, coordinate func(goban.Point) int) span {
	s := span{size, 0}
	for _, p := range stones {
		s = span{min(s.low, coordinate(p)-margin), max(s.high, coordinate(p)+margin)}
	}
	if s.low <= margin {
		s.low = 0
	}
	if s.high >= size-1-margin {
		s.high = size - 1
	}
	return s
}

// cropOf returns two corners, or none for the whole board. It goes by the stones alone,
// since a crop that stretched to hold the solution would point at it.
func cropOf(b *goban.Board, solution *stored.Step) []string {
	stones, whole := append(b.Stones(goban.Black), b.Stones(goban.White)...), span{0, b.Size() - 1}
	x, y := spanOf(stones, b.Size(), goban.Point.X), spanOf(stones, b.Size(), goban.Point.Y)
	var leaves func(*stored.Step) bool
	leaves = func(s *stored.Step) bool {
		p := pointOf(s.GetPoint())
		return b.Contains(p) && (!x.has(p.X()) || !y.has(p.Y())) || slices.ContainsFunc(s.GetNext(), leaves)
	}
	if len(stones) == 0 || x == whole && y == whole || leaves(solution) {
		return nil
	}
	return []string{goban.Pt(x.low, y.high).String(), goban.Pt(x.high, y.low).String()}
}
