package scoring_test

import (
	"errors"
	"testing"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/ruleset"
	"github.com/tengen-go/tengen/pkg/scoring"
)

func TestEachRuleSetCountsAHandicapGameItsOwnWay(t *testing.T) {
	b, err := goban.ParseDiagram(`
		. . X O .
		. . X O .
		. . X O O
		. . X O .
		. . X O .`)
	if err != nil {
		t.Fatal(err)
	}
	for rules, want := range map[scoring.Rules]string{
		scoring.Chinese: "Chinese B+2", scoring.Japanese: "Japanese B+7", scoring.AGA: "AGA B+3",
		scoring.Korean: "Korean B+7", scoring.NewZealand: "New Zealand B+5",
	} {
		score, err := scoring.Count(&b, nil, scoring.Terms{Rules: rules, Handicap: 3, BlackCaptures: 1})
		if err != nil {
			t.Fatal(err)
		}
		if got := rules.String() + " " + score.String(); got != want || scoring.RulesOf(rules.Set()) != rules {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	for _, unknown := range []scoring.Rules{scoring.NewZealand + 1, scoring.RulesOf(ruleset.Set{})} {
		if _, err := scoring.Count(&b, nil, scoring.Terms{Rules: unknown}); !errors.Is(err, scoring.ErrBadRules) {
			t.Errorf("%v gave %v", unknown, err)
		}
	}
}
