package playout

import (
	"slices"

	"github.com/tengen-go/tengen/pkg/goban"
)

// largestEye is the most points that a space can have and make only one eye.
const largestEye = 6

// oneEye reports whether a space of three points or more makes only one eye if
// the attacker moves first.
func oneEye(shape []goban.Point) bool {
	square := len(shape) == 4 && !slices.ContainsFunc(shape, func(p goban.Point) bool { return sidesTouching(shape, p) != 2 })
	return square || vitalPoint(shape) != goban.NoPoint
}

// vitalPoint returns the point that decides whether a space of this shape makes
// one eye or two, or NoPoint if it has none.
func vitalPoint(shape []goban.Point) goban.Point {
	if len(shape) < 3 || len(shape) > largestEye {
		return goban.NoPoint
	}
	for _, p := range shape {
		sides := sidesTouching(shape, p)
		// The bulky five and the rabbity six have one point that closes a square.
		closesSquare := func(q goban.Point) bool { return squaredDistance(p, q) == 2 && sidesTouching(shape, q) == 2 }
		if sides == len(shape)-1 || len(shape) >= 5 && sides == len(shape)-2 && slices.ContainsFunc(shape, closesSquare) {
			return p
		}
	}
	return goban.NoPoint
}

func sidesTouching(shape []goban.Point, p goban.Point) (sides int) {
	for _, q := range shape {
		if squaredDistance(p, q) == 1 {
			sides++
		}
	}
	return sides
}

func squaredDistance(p, q goban.Point) int {
	dx, dy := p.X()-q.X(), p.Y()-q.Y()
	return dx*dx + dy*dy
}
