// Package ruleset is the one table of what each rule set of Go means.
package ruleset

import "slices"

// Ko is a rule on which repetitions are forbidden.
type Ko uint8

const (
	// SimpleKo forbids only the position before the opponent's last move.
	SimpleKo Ko = iota
	// PositionalSuperko forbids every earlier position.
	PositionalSuperko
	// SituationalSuperko forbids every earlier position with the same side to move.
	SituationalSuperko
)

// Set is a rule set.
type Set struct {
	// Name is how a person writes it, such as "New Zealand".
	Name string
	// SGF is how a game record's RU property names it.
	SGF string
	// Territory is set if territory and prisoners are counted, and not area.
	Territory bool
	// Komi and HandicapKomi are the usual komi of an even and of a handicap game.
	Komi, HandicapKomi float64
	// Ko is the usual rule on repetition.
	Ko Ko
	// Suicide allows a move that takes its own group of two or more stones.
	Suicide bool

	// With compensated, White gets a point for each handicap stone past the
	// first freeStones.
	compensated bool
	freeStones  int
}

// The rule sets.
var (
	Chinese    = Set{Name: "Chinese", SGF: "Chinese", Komi: 7.5, HandicapKomi: 0.5, compensated: true}
	Japanese   = Set{Name: "Japanese", SGF: "Japanese", Territory: true, Komi: 6.5, HandicapKomi: 0.5}
	AGA        = Set{Name: "AGA", SGF: "AGA", Komi: 7.5, HandicapKomi: 0.5, Ko: SituationalSuperko, compensated: true, freeStones: 1}
	Korean     = Set{Name: "Korean", SGF: "Korean", Territory: true, Komi: 6.5, HandicapKomi: 0.5}
	NewZealand = Set{Name: "New Zealand", SGF: "NZ", Komi: 7, Ko: SituationalSuperko, Suicide: true}
)

// all is in the order of the API's enum.
var all = []Set{Chinese, Japanese, AGA, Korean, NewZealand}

// All returns every rule set, the default first.
func All() []Set { return slices.Clone(all) }

// Compensation returns the points that White gets for Black's handicap stones.
// A handicap of 1 puts no stone on the board.
func (s Set) Compensation(handicap int) int {
	if !s.compensated || handicap < 2 {
		return 0
	}
	return handicap - s.freeStones
}
