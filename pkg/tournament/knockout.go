package tournament

import "slices"

// knockoutPairs returns a round, from 0, in the order of the bracket.
func knockoutPairs(cards []*card, round int) []pair {
	// Each seed starts beside the one that is as far from the end as it is from
	// the top. A seed past the last player is a bye.
	bracket := []int{0}
	for len(bracket) < len(cards) {
		var wider []int
		for _, seed := range bracket {
			wider = append(wider, seed, 2*len(bracket)-1-seed)
		}
		bracket = wider
	}
	seeds := bySeed(cards)
	var pairs []pair
	for section := range slices.Chunk(bracket, 2<<round) {
		var left []*card
		for _, seed := range slices.Sorted(slices.Values(section)) {
			if seed < len(seeds) && seeds[seed].roundsSurvived(cards) == round {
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

// roundsSurvived returns how many rounds of a knockout the player has come through.
// After a draw or a game with no result, the better seed goes on. Whoever is in a
// later round came through the earlier ones, whatever their results now say.
func (c *card) roundsSurvived(cards []*card) int {
	for r, g := range slices.Backward(c.games) {
		if c.byes[r] {
			return r + 1
		}
		if g == nil {
			continue
		}
		opponent := cards[g.opponent(c.player)]
		through := g.Result != Undecided && c.seed < opponent.seed
		if winner, ok := g.Winner(); ok {
			through = winner == c.player
		}
		if through && r == len(c.games)-1 {
			return r + 1
		}
		return r
	}
	return 0
}
