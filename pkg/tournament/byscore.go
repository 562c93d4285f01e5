package tournament

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tengen-go/tengen/pkg/tournament/internal/matching"
)

// Each criterion's unit is more than all those below it can add up to over the
// 500 pairs of the largest round, so none is ever traded for a lesser one.
const (
	// In a cost's Major:
	repeatUnit = 1 << 51
	gapUnit    = 1 << 26
	clubUnit   = 1 << 17
	maxGap     = 255 // half points
	maxDraw    = 127 // for each of two players

	// In its Minor, above the seeding:
	colorUnit = 1 << 31
	// byeSeeding makes who gets the bye matter more than the other players' seeding.
	byeSeeding = 1 << 10
)

// entrant is a player of the round that is being paired.
type entrant struct {
	*card
	// position is the player's place, from 0, among the group who have their score.
	position, group int
	// club is the same number for clubmates who are to be kept apart, and otherwise 0.
	club int
}

// pairByScore finds the pairing with the fewest repeats, then the least sum of
// squared gaps in score, then in the early rounds the fewest games of clubmates, then
// the fairest draws up and down, then the best balance of colours, and then the one
// nearest to the seeding.
func (t *Tournament) pairByScore(cards []*card) []pair {
	slices.SortFunc(cards, byStanding)
	clubs := t.clubs()
	var entrants []entrant
	for _, group := range runs(cards, func(a, b *card) bool { return a.score == b.score }) {
		for i, c := range group {
			entrants = append(entrants, entrant{c, i, len(group), clubs[c.player]})
		}
	}
	// With an odd number, the bye is one more opponent.
	n := len(entrants)
	mate := matching.Cheapest(n+n%2, func(u, v int) matching.Cost {
		if v == n {
			return byeCost(entrants[u], entrants[n-1].score)
		}
		return t.pairCost(entrants[u], entrants[v])
	})
	var pairs []pair
	for u, c := range cards {
		if v := mate[u]; v == n {
			pairs = append(pairs, pair{a: c})
		} else if u < v {
			pairs = append(pairs, pair{c, cards[v]})
		}
	}
	return pairs
}

// clubs numbers each player's club from 1, if the next round keeps clubmates apart.
func (t *Tournament) clubs() []int {
	clubs, numbers := make([]int, len(t.Players)), map[string]int{}
	for i, p := range t.Players {
		if name := strings.ToLower(p.Club); name != "" && len(t.Rounds) < t.ClubsApart {
			numbers[name] = cmp.Or(numbers[name], i+1)
			clubs[i] = numbers[name]
		}
	}
	return clubs
}

// pairCost is the cost of a game in which high is the better placed player.
func (t *Tournament) pairCost(high, low entrant) matching.Cost {
	var cost matching.Cost
	for r := range high.games {
		if g, ok := high.met(r); ok && g.opponent(high.player) == low.player {
			cost.Major = repeatUnit
		}
	}
	if high.club != 0 && high.club == low.club {
		cost.Major += clubUnit
	}
	if high.score == low.score {
		// The top half of a group meets the bottom half, in order.
		cost.Minor = square(low.position - high.position - high.group/2)
	} else {
		cost.Major += gapCost(high.score-low.score) + drawCost(high.downs, high.ups) + drawCost(low.ups, low.downs)
		// The last of a group is drawn down, and the first up.
		cost.Minor = square(high.group-1-high.position) + square(low.position)
	}
	shift := 0
	if g := t.game(high.card, low.card); g.Handicap == 0 && g.Black == high.player {
		shift = 1
	} else if g.Handicap == 0 {
		shift = -1
	}
	cost.Minor += colorUnit * (square(high.colors+shift) + square(low.colors-shift))
	return cost
}

// byeCost treats the bye as an opponent a point below the lowest score. A second
// bye is a repeat.
func byeCost(e entrant, lowest float64) matching.Cost {
	cost := matching.Cost{
		Major: gapCost(e.score - lowest + 1),
		Minor: colorUnit*square(e.colors) + byeSeeding*square(e.group-1-e.position),
	}
	if slices.Contains(e.byes, true) {
		cost.Major += repeatUnit
	}
	return cost
}

func gapCost(points float64) int64 { return gapUnit * square(min(int(2*points), maxGap)) }

// drawCost is the cost of drawing a player in one direction, given how often they
// have been drawn that way and the other.
func drawCost(same, opposite int) int64 { return int64(max(0, min(2+2*same-opposite, maxDraw))) }

func square(n int) int64 { return int64(n) * int64(n) }
