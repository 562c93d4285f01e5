package rating

import "github.com/tengen-go/tengen/pkg/ruleset"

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
	ranks := points / movePoints
	switch {
	case s.BoardSize <= 9:
		ranks *= 6
	case s.BoardSize <= 13:
		ranks *= 3
	}
	return ranks * Stone
}
