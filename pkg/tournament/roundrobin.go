package tournament

import "slices"

// roundRobinPairs returns a round, from 0, of the circle method. In each pair a
// takes White, which leaves no player's colours more than one apart at the end.
// Once the circle has gone round, it goes round again with the other colours.
func roundRobinPairs(cards []*card, round int) []pair {
	seeds := bySeed(cards)
	// The circle has an odd size. With an even number of players the last seed
	// stands outside it, and meets whoever would have had the bye.
	size := len(seeds) - 1 + len(seeds)%2
	again, round := round >= size, round%size
	// The first two seeds meet in the last round.
	pivot := (size + 1) / 2 * (round + 2) % size
	var pairs []pair
	for i := 1; i <= size/2; i++ {
		pairs = append(pairs, pair{seeds[(pivot+i)%size], seeds[(pivot+size-i)%size]})
	}
	switch {
	case size == len(seeds):
		pairs = append(pairs, pair{a: seeds[pivot]})
	case round%2 == 0:
		pairs = append(pairs, pair{seeds[pivot], seeds[size]})
	default:
		pairs = append(pairs, pair{seeds[size], seeds[pivot]})
	}
	for i, p := range pairs {
		if again && p.b != nil {
			pairs[i] = pair{p.b, p.a}
		}
	}
	slices.SortFunc(pairs, func(p, q pair) int { return byStanding(p.leader(), q.leader()) })
	return pairs
}

func (p pair) leader() *card {
	if p.b != nil && byStanding(p.b, p.a) < 0 {
		return p.b
	}
	return p.a
}

func bySeed(cards []*card) []*card {
	seeds := make([]*card, len(cards))
	for _, c := range cards {
		seeds[c.seed] = c
	}
	return seeds
}
