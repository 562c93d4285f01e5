package scoring

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tengen-go/tengen/pkg/ruleset"
)

// Rules is a way of counting: one of the rule sets of package ruleset.
type Rules uint8

// The constants are in the order of [ruleset.All].
const (
	// Chinese rules count live stones and the empty points they surround.
	Chinese Rules = iota
	// Japanese rules count prisoners and surrounded empty points, leaving out
	// the eyes of groups in seki and false eyes that must be filled.
	Japanese
	// AGA rules count as Chinese rules do, with a point less for a handicap.
	AGA
	// Korean rules count as Japanese rules do.
	Korean
	// NewZealand rules count as Chinese rules do, with nothing for a handicap.
	NewZealand
)

// ErrBadRules is wrapped when a Rules value is none of the constants.
var ErrBadRules = errors.New("unknown rules")

var ruleSets = ruleset.All()

// RulesOf returns the constant for a rule set. For a set that is not in the
// table it returns a value that [Count] refuses.
func RulesOf(s ruleset.Set) Rules { return Rules(slices.Index(ruleSets, s)) }

func (r Rules) known() bool { return int(r) < len(ruleSets) }

// Set returns what the rules mean, or the zero Set if r is none of the constants.
func (r Rules) Set() ruleset.Set {
	if !r.known() {
		return ruleset.Set{}
	}
	return ruleSets[r]
}

// String returns the name, such as "Chinese" or "New Zealand".
func (r Rules) String() string {
	if !r.known() {
		return fmt.Sprintf("Rules(%d)", uint8(r))
	}
	return r.Set().Name
}

// Komi returns the usual komi of an even game.
func (r Rules) Komi() float64 { return r.Set().Komi }
