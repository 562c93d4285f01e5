package timecontrol

import "time"

// Left is what one player has on their clock.
type Left struct {
	// Main is the main time, or under PerTurn the time for the turn.
	Main time.Duration
	// Period is what remains of the current overtime period.
	Period time.Duration
	// Periods counts the byo-yomi periods, the current one included.
	Periods int
	// Stones counts the moves still to make in the current Canadian period.
	Stones int
}

// Start returns what each player begins with.
func (c Control) Start() Left {
	switch c.System {
	case None:
		return Left{}
	case Byoyomi:
		return Left{Main: c.Main, Period: c.Period, Periods: c.Periods}
	case Canadian:
		return Left{Main: c.Main, Period: c.Period, Stones: c.Stones}
	default:
		return Left{Main: c.Main}
	}
}

// Allowance returns how long a player who has left may think. A turn that takes
// that long, or longer, loses on time. It means nothing under None.
func (c Control) Allowance(left Left) time.Duration {
	return left.Main + left.Period + time.Duration(max(left.Periods-1, 0))*c.Period
}

// Spend returns what remains after thinking for d without moving. Once the time
// is up, that is nothing at all.
func (c Control) Spend(left Left, d time.Duration) Left {
	d = max(d, 0)
	if d >= c.Allowance(left) {
		return Left{}
	}
	fromMain := min(d, left.Main)
	left.Main -= fromMain
	if d -= fromMain; d < left.Period || d == 0 {
		left.Period -= d
		return left
	}
	// Only byo-yomi has more time after the current period.
	d -= left.Period
	left.Periods -= 1 + int(d/c.Period)
	left.Period = c.Period - d%c.Period
	return left
}

// Move returns what remains after a move or a pass that took d, and whether it
// came in time.
func (c Control) Move(left Left, d time.Duration) (Left, bool) {
	if c.System == None {
		return left, true
	}
	if d >= c.Allowance(left) {
		return Left{}, false
	}
	left = c.Spend(left, d)
	switch c.System {
	case PerTurn:
		left.Main = c.Main
	case Fischer:
		left.Main += c.Increment
		if c.Max != 0 {
			left.Main = min(left.Main, c.Max)
		}
	case Byoyomi:
		left.Period = c.Period
	case Canadian:
		if left.Main > 0 {
			break
		}
		if left.Stones--; left.Stones == 0 {
			left.Period, left.Stones = c.Period, c.Stones
		}
	}
	return left, true
}
