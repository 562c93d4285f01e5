package rating

import (
	"math"

	"github.com/tengen-go/tengen/pkg/ruleset"
)

// movePoints is the worth of a free move in territory: twice the usual komi, which
// pays for half a move.
const movePoints = 13

// Start is the terms on which a game began.
type Start struct {
	BoardSize int
	// Handicap is the number of Black's stones. 1 is none, as is 0.
	Handicap int
	Komi     float64
	Rules    ruleset.Set
}

// HeadStart returns how many rating points stronger the terms make Black: none in
// an even game with the usual komi, and fewer than none if they favour White.
//
// On 19×19 a free move is worth one rank. A smaller board has fewer points to win
// back, so the same lead counts 3 times on 13×13 and 6 times on 9×9. Another size
// counts as the next larger of these.
func (s Start) HeadStart() float64 {
	move := float64(movePoints)
	if !s.Rules.Territory {
		move++ // The stone itself is a point too.
	}
	points := s.Rules.Komi - s.Komi - float64(s.Rules.Compensation(s.Handicap)) + move*float64(max(s.Handicap-1, 0))
	return points * s.pointWorth()
}

// pointWorth returns how many rating points one point on the board is worth.
func (s Start) pointWorth() float64 {
	const onLargest = float64(Stone) / movePoints
	switch {
	case s.BoardSize <= 9:
		return 6 * onLargest
	case s.BoardSize <= 13:
		return 3 * onLargest
	default:
		return onLargest
	}
}

// Fair returns the terms for a Black who is so many ranks weaker, with at most
// mostStones. On 19×19 that is the custom of a stone a rank. On a smaller board
// Black gets the same head start, from fewer stones and komi for the rest.
func Fair(ranks, boardSize, mostStones int, rules ruleset.Set) Start {
	s := Start{BoardSize: boardSize, Komi: rules.Komi, Rules: rules}
	if ranks <= 0 {
		return s
	}
	wanted := Start{BoardSize: 19, Handicap: ranks, Komi: rules.HandicapKomi, Rules: rules}.HeadStart()
	s.Handicap, s.Komi = max(min(ranks, mostStones), 1), rules.HandicapKomi
	for s.Handicap > 1 && s.HeadStart() > wanted {
		s.Handicap--
	}
	// Where the stones run out, komi stands in for one more at most.
	s.Komi -= min(math.Round((wanted-s.HeadStart())/s.pointWorth()), movePoints)
	return s
}
