package engine

import (
	"slices"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/scoring"
	"github.com/tengen-go/tengen/services/bot/internal/seki"
)

const (
	// holds is the least ownership by which a side keeps a chain or a point of
	// territory when the other side moves first.
	holds = 0.2
	// The net makes more of lone stones thrown into a territory than a search
	// does, so there it takes this much less.
	littered = 0.45
	// With less ownership than this by playouts, a chain's fate is in doubt whatever
	// the net says. That catches long capturing races, which it misreads.
	doubted = -0.05
)

// settled reports a game that is over in all but name: what is neutral cannot
// become territory, and the count stands whoever moves next.
func (v *verdict) settled(b *goban.Board, score *scoring.Score) bool {
	return bordersClosed(b, score) && !v.contested(b, score)
}

// contested reports whether the count gives a side anything that it may lose
// if the other side moves first.
func (v *verdict) contested(b *goban.Board, score *scoring.Score) bool {
	proven, litter := scoring.PassAlive(b), litteredPoints(b, score)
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
		if litter[p] {
			grip += littered
		}
		weak := grip < holds || b.ChainSize(p) > 1 && sign(owner)*v.played.mean(b, p) < doubted
		if weak && !inSafeSeki(b, score, p) {
			return true
		}
	}
	return false
}

// litteredPoints marks the lone dead stones of each territory that has several,
// and that territory's empty points.
func litteredPoints(b *goban.Board, score *scoring.Score) (marked [goban.PointLimit]bool) {
	var seen [goban.PointLimit]bool
	for _, start := range score.Dead {
		if seen[start] || b.ChainSize(start) > 1 {
			continue
		}
		space, stones := []goban.Point{start}, 0
		seen[start] = true
		for i := 0; i < len(space); i++ {
			stones += b.ChainSize(space[i])
			for n := range b.Neighbors(space[i]) {
				if !seen[n] && score.Owner(n) != b.At(n) && b.ChainSize(n) <= 1 && score.Owner(n) == score.Owner(start) {
					space, seen[n] = append(space, n), true
				}
			}
		}
		for _, p := range space {
			marked[p] = stones > 1
		}
	}
	return marked
}

// inSafeSeki reports a stone or an eye of a chain in seki that reading shows
// cannot be captured.
func inSafeSeki(b *goban.Board, score *scoring.Score, p goban.Point) bool {
	stone := p
	for n := range b.Neighbors(p) {
		if b.At(stone) == goban.Empty {
			stone = n
		}
	}
	doomed := func(chain goban.Point) bool { return slices.Contains(score.Dead, chain) }
	return slices.Contains(score.Seki, stone) && seki.Safe(b, stone, doomed)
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
