package game

import (
	"time"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

const (
	// stallingPasses is how many passes in a row show that the opponent is stalling.
	stallingPasses = 3
	// countingPatience is how long a player who has confirmed must wait for one who
	// is away, in a game with no clock.
	countingPatience = 5 * time.Minute
)

// CheckAdjudication refuses a side that may not ask for the server's count now.
func (g *Game) CheckAdjudication(c Color) error {
	const reason = apiv1.Reason_CANNOT_ADJUDICATE
	switch from := g.adjudicationTime(c); {
	case !g.UnderWay():
		return g.wrongPhase()
	case g.halted():
		return g.needPlay()
	case g.Stalled(c):
		return nil
	case g.Phase == Playing && !g.awaitsReturn(c):
		return fault.Refused(reason, "adjudicate.tooFewPasses",
			"You may ask for the server's count once you have passed {.passes} times running while your opponent played on.",
			"passes", stallingPasses)
	case g.timed():
		return fault.Refused(reason, "adjudicate.timed", "The server settles this game by itself when the time for counting ends.")
	case !g.awaitsReturn(c):
		return fault.Refused(reason, "adjudicate.confirmFirst", "Confirm the marking first.")
	case from == 0:
		return fault.Refused(reason, "claim.opponentPresent", "Your opponent has not left.")
	case g.arrived < from:
		return fault.Refused(reason, "claim.tooSoon", "Your opponent has {duration .seconds} more to come back.", "seconds", g.timeUntil(from))
	}
	return nil
}

// Stalled reports whether the side's last moves were all passes.
func (g *Game) Stalled(c Color) bool {
	passes := 0
	for _, move := range g.RecentMoves {
		switch {
		case move.GetColor() != c:
		case move.GetPoint() == Pass:
			passes++
		default:
			passes = 0
		}
	}
	return g.Phase == Playing && !g.halted() && passes >= stallingPasses
}

// awaitsReturn reports whether a game with no clock was played out, and waits for
// the side's opponent alone: to confirm, or to make their first move after counting.
func (g *Game) awaitsReturn(c Color) bool {
	switch {
	case g.timed() || g.halted():
		return false
	case g.Phase == Scoring:
		return *g.confirmed(c)
	default:
		return g.Phase == Playing && g.Position.ToMove != c && g.playedOut(Opponent(c))
	}
}

// adjudicationTime returns when the side may stop waiting for the opponent's
// return, or 0. An opponent who uses no stream is away from their last call.
func (g *Game) adjudicationTime(c Color) int64 {
	other := g.seat(Opponent(c))
	if !g.awaitsReturn(c) || other.Cpu || len(other.Streams) > 0 {
		return 0
	}
	since := other.LeaveTime
	if since == 0 || g.Phase == Playing {
		since = max(since, g.Clocks.StartTime, other.ActTime)
	}
	return since + countingPatience.Milliseconds()
}

// Adjudicate ends the game by the server's count, after [Game.CheckAdjudication].
// A side that is [Game.Stalled] needs the bot's judgement of the board.
func (g *Game) Adjudicate(c Color, judgement Proposal) error {
	if !g.Stalled(c) {
		g.settleByJudgement()
		return nil
	}
	counting := newCounting(judgement)
	switch {
	case !judgement.Settled:
		return fault.Refused(apiv1.Reason_CANNOT_ADJUDICATE, "adjudicate.unsettled",
			"The position is not settled: a border is open, or a group's life is in doubt.")
	case lead(counting.Judgement, c) <= 0:
		return fault.Refused(apiv1.Reason_CANNOT_ADJUDICATE, "adjudicate.notAhead", "You are not ahead by the server's count.")
	}
	g.settleNow(counting)
	return nil
}
