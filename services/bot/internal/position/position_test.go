package position

import (
	"testing"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/scoring"
)

func TestBonusTurnsAreaIntoTheLead(t *testing.T) {
	for record, want := range map[string]float64{
		"9 chinese 7.5 - -":                -7.5,
		"9 chinese 7.5 - ee":               7.5,
		"9 japanese 6.5 - ee":              7.5, // Black's stone is no point.
		"9 japanese 6.5 - eett":            -7.5,
		"9 japanese 6.5 - bhahcibiai":      7.5, // The prisoner was a stone played too.
		"9 korean 6.5 - ee":                7.5,
		"9 new_zealand 7 - aaabttbbttcaba": 7, // Black takes its own two stones.
		"9 japanese 0.5 ccgg -":            2.5,
	} {
		pos, err := ParseRecord(record)
		if err != nil || pos.Bonus() != want {
			t.Errorf("%q has bonus %v, want %v (error %v)", record, pos.Bonus(), want, err)
		}
		if pos.SetBonus(3); pos.Bonus() != 3 {
			t.Errorf("%q has bonus %v after SetBonus(3)", record, pos.Bonus())
		}
	}
}

func TestTheKomiIncludesTheCompensationForAHandicap(t *testing.T) {
	for rules, want := range map[scoring.Rules]float64{
		scoring.Chinese: 4.5, scoring.Japanese: 0.5, scoring.AGA: 3.5, scoring.Korean: 0.5, scoring.NewZealand: 0.5,
	} {
		var pos Position
		if pos.SetTerms(rules, 0.5, 4); pos.Komi != want {
			t.Errorf("%v: the komi is %v, want %v", rules, pos.Komi, want)
		}
	}
}

func TestHistoryStopsWhereColoursDoNotAlternate(t *testing.T) {
	pos := Position{ToMove: goban.White}
	pos.Remember([]goban.Move{{Color: goban.Black, Point: goban.Pt(0, 0)}, {Color: goban.Black, Point: goban.Pass}})
	if pos.Recent != [3]goban.Point{goban.Pass} || pos.Passes != 1 {
		t.Errorf("recent moves %v, %d passes", pos.Recent, pos.Passes)
	}
}

func TestBadRecordsAreRefused(t *testing.T) {
	for _, record := range []string{"", "4 chinese 7.5 - -", "9 ing 7.5 - -", "9 aga 7.5 - aaabttbbttcaba", "9 chinese x - -", "9 chinese 7.5 - eeee", "9 chinese 7.5 - zz"} {
		if _, err := ParseRecord(record); err == nil {
			t.Errorf("%q was accepted", record)
		}
	}
}
