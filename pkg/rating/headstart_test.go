package rating_test

import (
	"fmt"
	"testing"

	"github.com/tengen-go/tengen/pkg/rating"
	"github.com/tengen-go/tengen/pkg/ruleset"
)

func TestHeadStarts(t *testing.T) {
	for start, want := range map[rating.Start]float64{
		{BoardSize: 19, Komi: 7.5, Rules: ruleset.Chinese}:               0,
		{BoardSize: 9, Komi: 7, Rules: ruleset.NewZealand}:               0,
		{BoardSize: 19, Handicap: 1, Komi: 0.5, Rules: ruleset.Japanese}: 46,
		{BoardSize: 19, Handicap: 9, Komi: 0.5, Rules: ruleset.Japanese}: 846,
		{BoardSize: 19, Handicap: 9, Komi: 0.5, Rules: ruleset.Chinese}:  846,
		{BoardSize: 13, Handicap: 2, Komi: 0.5, Rules: ruleset.Japanese}: 438,
		{BoardSize: 9, Handicap: 2, Komi: 0.5, Rules: ruleset.Japanese}:  877,
		{BoardSize: 19, Komi: 100, Rules: ruleset.Chinese}:               -712,
	} {
		near(t, fmt.Sprint(start), start.HeadStart(), want, 0.5)
	}
}

func TestFairTermsAreWorthTheGapOnEveryBoard(t *testing.T) {
	for _, rules := range ruleset.All() {
		for ranks := range 10 {
			large := rating.Fair(ranks, 19, 9, rules)
			if large.Handicap != ranks || ranks > 0 && large.Komi != rules.HandicapKomi {
				t.Errorf("%d ranks give %v", ranks, large)
			}
			for _, size := range []int{9, 13} {
				small := rating.Fair(ranks, size, 9, rules)
				near(t, fmt.Sprint(small), small.HeadStart(), large.HeadStart(), rating.Stone/2)
			}
		}
	}
}
