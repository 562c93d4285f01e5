package engine

import (
	"slices"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/scoring"
)

// holds is the least ownership by which a side keeps a chain or a point of
// territory when the other side moves first.
const holds = 0.2

// settled reports a game that is over in all but name: what is neutral cannot
// become territory, and the count stands whoever moves next.
func (v *verdict) settled(b *goban.Board, score *scoring.Score) bool {
	return bordersClosed(b, score) && len(v.contested(b, score)) == 0
}

// contested returns the points that the count gives to a side which may lose
// them if the other side moves first.
func (v *verdict) contested(b *goban.Board, score *scoring.Score) (points []goban.Point) {
	proven := scoring.PassAlive(b)
	for p := range b.Points() {
		owner := score.Owner(p)
		if owner == goban.Empty || proven[p] == owner || slices.Contains(v.ruled, p) {
			continue
		}
		owned := v.moving[owner.Opponent()]
		grip := sign(owner) * owned[p]
		if b.At(p) != goban.Empty {
			grip = sign(owner) * owned.mean(b, p)
		}
		if grip < holds {
			points = append(points, p)
		}
	}
	return points
}

// bordersClosed reports that the points which are no one's are mere dame: each
// touches a live stone, and no stone on one of them would make territory.
func bordersClosed(b *goban.Board, score *scoring.Score) bool {
	if len(score.Unsealed) > 0 {
		return false
	}
	lifted := make([]goban.Move, len(score.Dead))
	for i, p := range score.Dead {
		lifted[i].Point = p
	}
	live, _ := repaint(b, lifted) // Lifting stones takes no liberties.
	// A point that touches both colours can never be territory.
	var seals []goban.Move
	for p := range live.Points() {
		if score.Owner(p) != goban.Empty {
			continue
		}
		var around goban.Color
		var exits []goban.Point
		for n := range live.Neighbors(p) {
			if around |= live.At(n); live.At(n) == goban.Empty {
				exits = append(exits, n)
			}
		}
		if around == goban.Empty {
			return false
		}
		if around != goban.Black|goban.White && len(exits) == 1 {
			seals = append(seals, goban.Move{Color: around, Point: exits[0]})
		}
	}
	return !slices.ContainsFunc(seals, func(m goban.Move) bool {
		after := live
		_, err := after.Play(m.Color, m.Point)
		return err == nil && after.Liberties(m.Point) > 1 && territory(&after, m.Color) > territory(&live, m.Color)
	})
}

// territory counts c's points on a board with no dead stones, without the
// false eyes that must be filled in the end.
func territory(b *goban.Board, c goban.Color) int {
	score, _ := scoring.Count(b, nil, scoring.Terms{Rules: scoring.Japanese}) // With no marking it cannot fail.
	if c == goban.Black {
		return score.Black.Territory
	}
	return score.White.Territory
}
