package timecontrol

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
)

const s = time.Second

func TestWhatIsLeftAfterEachMove(t *testing.T) {
	type step struct {
		took time.Duration
		want Left
	}
	for name, test := range map[string]struct {
		Control
		steps []step
	}{
		"per turn starts over":     {Control{System: PerTurn, Main: 30 * s}, []step{{29 * s, Left{Main: 30 * s}}}},
		"absolute only falls":      {Control{System: Absolute, Main: 30 * s}, []step{{10 * s, Left{Main: 20 * s}}, {0, Left{Main: 20 * s}}}},
		"Fischer gains, up to max": {Control{System: Fischer, Main: 30 * s, Increment: 10 * s, Max: 35 * s}, []step{{8 * s, Left{Main: 32 * s}}, {s, Left{Main: 35 * s}}}},
		"byo-yomi keeps a period that was not used up": {Control{System: Byoyomi, Main: 10 * s, Periods: 4, Period: 5 * s}, []step{
			{14 * s, Left{Period: 5 * s, Periods: 4}}, {5 * s, Left{Period: 5 * s, Periods: 3}}, {14 * s, Left{Period: 5 * s, Periods: 1}},
		}},
		"Canadian counts stones in overtime alone": {Control{System: Canadian, Main: 10 * s, Stones: 2, Period: 20 * s}, []step{
			{4 * s, Left{Main: 6 * s, Period: 20 * s, Stones: 2}}, {9 * s, Left{Period: 17 * s, Stones: 1}}, {16 * s, Left{Period: 20 * s, Stones: 2}},
		}},
	} {
		left := test.Start()
		for i, step := range test.steps {
			var inTime bool
			if left, inTime = test.Move(left, step.took); !inTime || left != step.want {
				t.Errorf("%s: move %d leaves %+v (in time: %t), want %+v", name, i+1, left, inTime, step.want)
			}
		}
	}
}

// tick is the reference: a clock that loses one second, and says whether any is left.
func tick(c Control, left *Left) bool {
	if left.Main > 0 {
		left.Main -= s
	} else if left.Period -= s; left.Period == 0 && left.Periods > 1 {
		left.Period, left.Periods = c.Period, left.Periods-1
	}
	return left.Main > 0 || left.Period > 0
}

func randomControl(rng *rand.Rand) Control {
	seconds := func(least int) time.Duration { return time.Duration(least+rng.IntN(12)) * s }
	main := seconds(1)
	return []Control{
		{System: PerTurn, Main: main},
		{System: Absolute, Main: main},
		{System: Fischer, Main: main, Increment: seconds(0), Max: (main + seconds(0)) * time.Duration(rng.IntN(2))},
		{System: Byoyomi, Main: seconds(0), Periods: 1 + rng.IntN(4), Period: seconds(1)},
		{System: Canadian, Main: seconds(0), Stones: 1 + rng.IntN(4), Period: seconds(1)},
	}[rng.IntN(5)]
}

// checkTurn compares each second of a turn with the reference.
func checkTurn(t *testing.T, c Control, start Left) {
	t.Helper()
	ticking, running := start, true
	for d := time.Duration(0); running; d += s {
		if got := c.Spend(start, d); got != ticking {
			t.Fatalf("%+v from %+v: %v leaves %+v, want %+v", c, start, d, got, ticking)
		}
		if whole, parts := c.Spend(start, d), c.Spend(c.Spend(start, d/3), d-d/3); whole != parts {
			t.Fatalf("%+v from %+v: %v leaves %+v, but %+v if the clock stops on the way", c, start, d, whole, parts)
		}
		if running = tick(c, &ticking); !running && c.Allowance(start) != d+s {
			t.Fatalf("%+v from %+v: the allowance is %v, and the clock ran for %v", c, start, c.Allowance(start), d+s)
		}
	}
	if left, inTime := c.Move(start, c.Allowance(start)); inTime || left != (Left{}) {
		t.Fatalf("%+v from %+v: a move at the deadline leaves %+v", c, start, left)
	}
}

func TestTheArithmeticAgreesWithATickingClock(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		c := randomControl(rng)
		if err := c.Validate(); err != nil {
			t.Fatalf("%+v: %v", c, err)
		}
		left := c.Start()
		for range 10 {
			checkTurn(t, c, left)
			took := time.Duration(rng.Int64N(int64(c.Allowance(left)/s))) * s
			next, inTime := c.Move(left, took)
			if !inTime || c.Allowance(next) < c.Allowance(left)-took || c.Max != 0 && next.Main > c.Max {
				t.Fatalf("%+v from %+v: a move after %v leaves %+v (in time: %t)", c, left, took, next, inTime)
			}
			left = next
		}
	}
}

func TestABadControlNamesItsField(t *testing.T) {
	for field, c := range map[string]Control{
		"main":      {System: PerTurn, Main: s - 1},
		"increment": {System: Fischer, Main: s, Increment: -s},
		"max":       {System: Fischer, Main: 2 * s, Max: s},
		"periods":   {System: Byoyomi, Period: s},
		"period":    {System: Byoyomi, Periods: 1, Period: Longest + 1},
		"stones":    {System: Canadian, Stones: MaxCount + 1, Period: s},
		"system":    {System: Canadian + 1},
	} {
		if bad, ok := errors.AsType[*FieldError](c.Validate()); !ok || bad.Field != field {
			t.Errorf("%+v: got %v, want an error in %s", c, c.Validate(), field)
		}
	}
}

func TestEachPresetHasTheSpeedInItsName(t *testing.T) {
	names := map[Speed]string{Blitz: "blitz", Live: "live", Correspondence: "correspondence", Untimed: "untimed"}
	for _, preset := range Presets() {
		if err := preset.Control.Validate(); err != nil || !strings.HasPrefix(preset.ID, names[preset.Control.Speed()]) {
			t.Errorf("%s has the speed %d (%v)", preset.ID, preset.Control.Speed(), err)
		}
	}
}
