package game

import (
	"time"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/timecontrol"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

const (
	// How long after a player left the opponent may claim.
	blitzGrace = 30 * time.Second
	liveGrace  = 2 * time.Minute
	// abandonAfter is how long a game with no clock waits for a move.
	abandonAfter = 30 * 24 * time.Hour
)

// grace returns how long m waits for a player who has left, or 0 if that is for ever.
func grace(m *stored.Match) time.Duration {
	switch Control(m.GetOptions()).Speed() {
	case timecontrol.Blitz:
		return blitzGrace
	case timecontrol.Live:
		return liveGrace
	default:
		return 0
	}
}

// ClaimTime returns when the opponent of a side that is away may claim, or 0.
func ClaimTime(m *stored.Match, c Color) int64 {
	if seat := SeatOf(m, c); seat.GetAway() && grace(m) != 0 {
		return seat.LeaveTime + grace(m).Milliseconds()
	}
	return 0
}

// abandonTime returns when a game with no clock has waited too long, or 0.
func (g *Game) abandonTime() int64 {
	if !g.UnderWay() || g.timed() || g.halted() || g.Counting.GetAdjudicating() {
		return 0
	}
	return g.Clocks.StartTime + abandonAfter.Milliseconds()
}

// claimTime returns when the side may claim, or 0.
func (g *Game) claimTime(c Color) int64 {
	switch {
	case !g.UnderWay() || g.halted() || g.CPU() != Nobody:
		return 0
	case g.timed():
		return ClaimTime(g.Match, Opponent(c))
	case g.Phase == Playing && g.Position.ToMove == c:
		return 0
	default:
		return g.abandonTime()
	}
}

// Claim ends the game against the side's opponent, who has gone or never came.
func (g *Game) Claim(c Color) error {
	switch from := g.claimTime(c); {
	case !g.UnderWay():
		return g.wrongPhase()
	case g.halted():
		return g.needPlay()
	case from != 0 && g.arrived >= from:
		g.forfeit(Opponent(c), matchv1.ResultReason_RESULT_REASON_ABSENCE)
		return nil
	case from != 0 && !g.timed():
		return fault.Refused(apiv1.Reason_OPPONENT_PRESENT, "claim.untimed", "A game with no clock can be claimed after 30 days without a move.")
	case from != 0:
		return fault.Refused(apiv1.Reason_OPPONENT_PRESENT, "claim.tooSoon", "Your opponent has {duration .seconds} more to come back.",
			"seconds", g.timeUntil(from))
	case g.seat(Opponent(c)).Away:
		return fault.Refused(apiv1.Reason_OPPONENT_PRESENT, "claim.slowGame", "Leaving loses only a blitz or live game.")
	default:
		return fault.Refused(apiv1.Reason_OPPONENT_PRESENT, "claim.opponentPresent", "Your opponent has not left.")
	}
}

func (g *Game) timeUntil(t int64) time.Duration {
	return millis(t - g.arrived + 999).Truncate(time.Second)
}

// abandon ends a game that a player has left to the CPU.
func (g *Game) abandon() {
	if g.playedOut(Opponent(g.CPU())) {
		g.settleByJudgement()
	} else {
		g.void(matchv1.ResultReason_RESULT_REASON_ABANDONED)
	}
}
