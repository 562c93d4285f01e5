package tournament

import "slices"

// Seat is where a player starts in a knockout.
type Seat struct {
	// Seed and Line count from 0. In round r, from 0, the lines that are equal once
	// divided by 2<<r lead to one game.
	Seed, Line int
}

// Bracket returns each player's seat in a knockout.
func (t *Tournament) Bracket() []Seat {
	seats, seeded := make([]Seat, len(t.Players)), t.seeded()
	for line, seed := range bracket(len(seats)) {
		if seed < len(seats) {
			seats[seeded[seed]] = Seat{seed, line}
		}
	}
	return seats
}

// bracket returns the seed on each line. Each starts beside the one that is as far from
// the end as it is from the top. A seed past the last player is a bye.
func bracket(players int) []int {
	lines := []int{0}
	for len(lines) < players {
		var wider []int
		for _, seed := range lines {
			wider = append(wider, seed, 2*len(lines)-1-seed)
		}
		lines = wider
	}
	return lines
}

// GoesOn returns the player who goes on from a game of a knockout, if one does: its
// winner, or else the better seed of those who came and are not barred.
func (t *Tournament) GoesOn(g Game) (player int, ok bool) {
	switch winner, won := g.Winner(); {
	case won:
		return winner, true
	case g.Result == Undecided, g.Result == NoResult && g.ByDefault, g.BlackBarred && g.WhiteBarred:
		return 0, false
	case g.WhiteBarred, !g.BlackBarred && t.compareSeeds(g.Black, g.White) < 0:
		return g.Black, true
	default:
		return g.White, true
	}
}

// knockoutPairs returns the next round, in the order of the bracket.
func (t *Tournament) knockoutPairs(cards []*card) []pair {
	seeds, round := bySeed(cards), len(t.Rounds)
	var pairs []pair
	for section := range slices.Chunk(bracket(len(cards)), 2<<round) {
		var left []*card
		for _, seed := range slices.Sorted(slices.Values(section)) {
			if seed < len(seeds) && t.roundsSurvived(cards, seeds[seed]) == round {
				left = append(left, seeds[seed])
			}
		}
		if len(left) == 1 {
			pairs = append(pairs, pair{a: left[0]})
		} else if len(left) > 1 {
			pairs = append(pairs, pair{left[0], left[1]})
		}
	}
	return pairs
}

// roundsSurvived returns how many rounds of a knockout a player has come through.
// Whoever is in a later round came through the earlier ones, whatever their results now say.
func (t *Tournament) roundsSurvived(cards []*card, c *card) int {
	for r, g := range slices.Backward(c.games) {
		if c.byes[r] {
			return r + 1
		}
		if g == nil {
			continue
		}
		if player, ok := t.GoesOn(*g); ok && player == c.player && !cards[g.opponent(player)].isIn(r+1) {
			return r + 1
		}
		return r
	}
	return 0
}

// allOut reports whether no one is left in a knockout, given the player who got furthest.
func (t *Tournament) allOut(cards []*card, best *card) bool {
	last := len(t.Rounds) - 1
	return t.roundsSurvived(cards, best) <= last && !slices.ContainsFunc(t.Rounds[last].Games, func(g Game) bool { return g.Result == Undecided })
}
