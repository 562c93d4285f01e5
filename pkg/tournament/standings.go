package tournament

import (
	"cmp"
	"slices"
)

// Standing is a line of the wall list.
type Standing struct {
	Player int
	// Place counts from 1. Players whom nothing separates share one.
	Place int
	// Score is the starting score and the points for games, byes and absences.
	Score float64
	// SOS is the sum of the opponents' scores. In McMahon, White adds the handicap
	// of each game and Black takes it off. SOSOS is the sum of the opponents' SOS.
	SOS, SOSOS float64
	// Direct is the points won against the players who are level on all three. It
	// is 0 unless each of those has played as many games within the group.
	Direct float64
	// Wins is the points won in games.
	Wins float64
}

// Standings returns the wall list, best first: by score, SOS, SOSOS and the direct
// result. A knockout's goes by how far each player got, and nothing else. If no one comes
// through it, no one is first.
func (t *Tournament) Standings() []Standing { return t.standings(t.cards()) }

func (t *Tournament) standings(cards []*card) []Standing {
	direct := make([]float64, len(cards))
	order := func(a, b *card) int { return cmp.Or(byScore(a, b), cmp.Compare(direct[b.player], direct[a.player])) }
	sorted := slices.SortedFunc(slices.Values(cards), byStanding)
	if t.System == Knockout {
		order = func(a, b *card) int { return t.roundsSurvived(cards, b) - t.roundsSurvived(cards, a) }
	} else {
		for _, level := range runs(sorted, func(a, b *card) bool { return byScore(a, b) == 0 }) {
			addDirect(direct, level)
		}
	}
	slices.SortStableFunc(sorted, order)
	standings := make([]Standing, len(sorted))
	for i, c := range sorted {
		standings[i] = Standing{Player: c.player, Place: i + 1, Score: c.score, SOS: c.sos, SOSOS: c.sosos, Direct: direct[c.player], Wins: c.wins}
		if i > 0 && order(sorted[i-1], c) == 0 {
			standings[i].Place = standings[i-1].Place
		} else if i == 0 && t.System == Knockout && t.allOut(cards, c) {
			standings[i].Place = 2
		}
	}
	return standings
}

// addDirect gives players who are level their points against each other.
func addDirect(direct []float64, level []*card) {
	points := map[int]float64{}
	for _, c := range level {
		points[c.player] = 0
	}
	games := make([]int, len(level))
	for i, c := range level {
		for r := range c.games {
			if g, ok := c.met(r); ok {
				if _, within := points[g.opponent(c.player)]; within {
					games[i]++
					points[c.player] += g.points(c.player)
				}
			}
		}
	}
	if slices.Min(games) == slices.Max(games) {
		for player, won := range points {
			direct[player] = won
		}
	}
}

// runs cuts sorted cards into groups of equals.
func runs(sorted []*card, equal func(a, b *card) bool) [][]*card {
	var groups [][]*card
	first := 0
	for i := range sorted {
		if i+1 == len(sorted) || !equal(sorted[i], sorted[i+1]) {
			groups, first = append(groups, sorted[first:i+1]), i+1
		}
	}
	return groups
}
