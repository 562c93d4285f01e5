package wire

import (
	"slices"

	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/ruleset"
)

var ruleSets = ruleset.All()

// ReadRules returns the rule set that r names, which is Chinese if r is left
// out, and whether there is one.
func ReadRules(r gamev1.Rules) (ruleset.Set, bool) {
	if r < 0 || int(r) > len(ruleSets) {
		return ruleset.Set{}, false
	}
	return ruleSets[max(r, 1)-1], true
}

// Rules is the inverse of [ReadRules].
func Rules(s ruleset.Set) gamev1.Rules { return gamev1.Rules(slices.Index(ruleSets, s) + 1) }

// KoRule returns the API's name for a rule on repetition.
func KoRule(k ruleset.Ko) gamev1.KoRule { return gamev1.KoRule_KO_RULE_SIMPLE + gamev1.KoRule(k) }

// CheckRules is [ReadRules] for a field of a request: a number that names no
// rule set is an INVALID_ARGUMENT.
func CheckRules(field string, r gamev1.Rules) (ruleset.Set, error) {
	s, ok := ReadRules(r)
	if !ok {
		return s, fault.BadField(field, "options.unknownRules", "{.rules} is not a rule set", "rules", r)
	}
	return s, nil
}
