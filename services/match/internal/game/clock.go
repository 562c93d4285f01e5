package game

import (
	"time"

	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/timecontrol"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// losingTimeouts is how many timeouts in a row lose, when the CPU stands in.
const losingTimeouts = 3

// Control returns the time control of a match's settings.
func Control(s *stored.Settings) timecontrol.Control {
	c := s.GetTimeControl()
	return timecontrol.Control{
		System: timecontrol.System(c.GetSystem()), Periods: int(c.GetPeriods()), Stones: int(c.GetStones()),
		Main: millis(c.GetMain()), Increment: millis(c.GetIncrement()), Max: millis(c.GetMax()), Period: millis(c.GetPeriod()),
	}
}

func storeControl(c timecontrol.Control) *stored.TimeControl {
	return &stored.TimeControl{
		System: int32(c.System), Periods: int32(c.Periods), Stones: int32(c.Stones),
		Main: c.Main.Milliseconds(), Increment: c.Increment.Milliseconds(), Max: c.Max.Milliseconds(), Period: c.Period.Milliseconds(),
	}
}

// Left returns what a side has on its clock.
func Left(clocks *stored.Clocks, c Color) timecontrol.Left {
	left := clocks.GetWhite()
	if c == Black {
		left = clocks.GetBlack()
	}
	return timecontrol.Left{
		Main: millis(left.GetMain()), Period: millis(left.GetPeriod()), Periods: int(left.GetPeriods()), Stones: int(left.GetStones()),
	}
}

func setLeft(clocks *stored.Clocks, c Color, left timecontrol.Left) {
	value := &stored.TimeLeft{
		Main: left.Main.Milliseconds(), Period: left.Period.Milliseconds(), Periods: int32(left.Periods), Stones: int32(left.Stones),
	}
	if c == Black {
		clocks.Black = value
	} else {
		clocks.White = value
	}
}

// StartingClocks returns the clocks of a match that has not begun.
func StartingClocks(s *stored.Settings) *stored.Clocks {
	clocks := &stored.Clocks{}
	if control := Control(s); control.System != timecontrol.None {
		setLeft(clocks, Black, control.Start())
		setLeft(clocks, White, control.Start())
	}
	return clocks
}

func millis(n int64) time.Duration { return time.Duration(n) * time.Millisecond }

func (g *Game) control() timecontrol.Control { return Control(g.Settings) }

func (g *Game) timed() bool { return g.control().System != timecontrol.None }

// startClock starts the clock of the side to move. The CPU has none: a slow or
// absent bot is the server's fault, and must not decide a game.
func (g *Game) startClock() {
	c, clocks := g.Position.ToMove, g.Clocks
	clocks.Running, clocks.StartTime, clocks.Deadline = Nobody, g.now, 0
	if g.timed() && !g.seat(c).Cpu {
		clocks.Running, clocks.Deadline = c, g.now+g.control().Allowance(Left(clocks, c)).Milliseconds()
	}
}

// stopClock takes the time so far off a running clock, and drops any deadline.
func (g *Game) stopClock() {
	if c := g.Clocks.Running; c != Nobody {
		setLeft(g.Clocks, c, g.control().Spend(Left(g.Clocks, c), g.elapsed()))
	}
	g.Clocks.Running, g.Clocks.Deadline = Nobody, 0
}

func (g *Game) elapsed() time.Duration { return millis(max(0, g.arrived-g.Clocks.StartTime)) }

// chargeMove charges the side to move for its move, and returns how long it took.
func (g *Game) chargeMove() time.Duration {
	switch c := g.Position.ToMove; {
	case g.StandIn:
		setLeft(g.Clocks, c, g.control().Start())
	case g.Clocks.Running == c:
		left, _ := g.control().Move(Left(g.Clocks, c), g.elapsed())
		setLeft(g.Clocks, c, left)
	}
	return g.elapsed()
}

func (g *Game) pastDeadline() bool { return g.Clocks.Deadline != 0 && g.arrived >= g.Clocks.Deadline }

// Hold keeps the side to move from timing out during d, if it could. It is for a
// move that came in time but cannot be stored yet.
func (g *Game) Hold(d time.Duration) {
	if until := g.now + d.Milliseconds(); g.Clocks.Running != Nobody && !g.pastDeadline() && g.Clocks.Deadline < until {
		g.HoldTime, g.changed = until, true
	}
}

func (g *Game) timeOut() {
	c := g.Clocks.Running
	seat := g.seat(c)
	seat.Timeouts++
	g.Overdue = new(millis(g.now - max(g.Clocks.Deadline, g.HoldTime)))
	if g.Settings.OnTimeout != matchv1.TimeoutAction_TIMEOUT_ACTION_CPU_PLAYS || seat.Timeouts >= losingTimeouts {
		g.forfeit(c, "T", matchv1.ResultReason_RESULT_REASON_TIMEOUT)
		return
	}
	g.stopClock()
	g.StandIn = true
	g.announceWithClocks(&stored.Event{Color: c, Kind: &stored.Event_TimedOut{TimedOut: seat.Timeouts}})
}
