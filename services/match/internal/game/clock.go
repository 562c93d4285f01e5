package game

import (
	"time"

	"github.com/tengen-go/tengen/internal/wire"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/timecontrol"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// losingTimeouts is how many timeouts in a row lose, when the CPU stands in.
const losingTimeouts = 3

// Control returns the time control of a match's settings.
func Control(s *matchv1.Settings) timecontrol.Control {
	control, _ := wire.ReadTimeControl(s.GetTimeControl()) // It was checked when the match was made.
	return control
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
func StartingClocks(s *matchv1.Settings) *stored.Clocks {
	clocks := &stored.Clocks{}
	if control := Control(s); control.System != timecontrol.None {
		setLeft(clocks, Black, control.Start())
		setLeft(clocks, White, control.Start())
	}
	return clocks
}

func millis(n int64) time.Duration { return time.Duration(n) * time.Millisecond }

func (g *Game) control() timecontrol.Control { return Control(g.Options) }

func (g *Game) timed() bool { return g.control().System != timecontrol.None }

// atTheBoard reports whether the players are meant to sit through the game.
func (g *Game) atTheBoard() bool { return g.control().Speed() <= timecontrol.Live }

// startClock starts the clock of the side to move. The CPU has none: a slow or
// absent bot is the server's fault, and must not decide a game. Nor has a player
// on vacation.
func (g *Game) startClock() {
	c, clocks := g.Position.ToMove, g.Clocks
	clocks.Running, clocks.StartTime, clocks.Deadline = Nobody, g.now, 0
	if g.timed() && !g.seat(c).Cpu && g.seat(c).VacationEnd == 0 && g.PendingForfeit == nil {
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
	case g.seat(c).VacationEnd != 0:
		left, _ := g.control().Move(Left(g.Clocks, c), 0)
		setLeft(g.Clocks, c, left)
	}
	return g.elapsed()
}

// TimeToDeadline returns how long the running clock has left, if one is running.
func (g *Game) TimeToDeadline() (time.Duration, bool) {
	return millis(g.Clocks.Deadline - g.now), g.Clocks.Running != Nobody
}

// warningTime returns when a fifth of the turn's time is left in a correspondence
// game, or 0.
func (g *Game) warningTime() int64 {
	if g.Clocks.Running == Nobody || g.DeadlineNear || !g.byCorrespondence() {
		return 0
	}
	return g.Clocks.Deadline - (g.Clocks.Deadline-g.Clocks.StartTime)/5
}

func (g *Game) timeOut() {
	if g.startAutoVacation() {
		return
	}
	c := g.Clocks.Running
	g.seat(c).Timeouts++
	g.Overdue = new(millis(g.now - g.Clocks.Deadline))
	g.forfeit(c, matchv1.ResultReason_RESULT_REASON_TIMEOUT)
}

// cpuStandsIn reports whether a side's timeout, the last of so many in a row, costs it only
// this turn.
func (g *Game) cpuStandsIn(timeouts int32) bool {
	return g.Options.OnTimeout == matchv1.TimeoutAction_TIMEOUT_ACTION_CPU_PLAYS && timeouts < losingTimeouts
}

func (g *Game) standIn(c Color) {
	g.stopClock()
	g.StandIn, g.BotRetryTime = true, 0
	g.Turn++
	g.announceWithClocks(&stored.Event{Color: c, Kind: &stored.Event_TimedOut{TimedOut: g.seat(c).Timeouts}})
}
