package game

import (
	"time"

	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// keptOnClock is what a vacation that starts by itself leaves on the clock, so that the player
// does not lose the moment that they end it. Every vacation costs at least that much of
// the allowance.
const keptOnClock = time.Hour

// VacationCandidate returns the account, if any, whose time is up in a game where a
// vacation could keep it from losing. If its player has chosen that, set
// [Game.AutoVacationEnd] before [Game.CatchUp]. A game that would only be aborted, a turn
// that the CPU would play and a game against the CPU are not worth a player's allowance.
func (g *Game) VacationCandidate() string {
	c := g.Clocks.GetRunning()
	if c == Nobody || !g.past(g.Clocks.Deadline) || !g.hasVacations() || g.CPU() != Nobody {
		return ""
	}
	if g.forfeitOutcome(c) == matchv1.ClaimOutcome_CLAIM_OUTCOME_ABORT || g.cpuStandsIn(g.seat(c).Timeouts+1) {
		return ""
	}
	return g.seat(c).Id
}

// startAutoVacation stops the running clock an hour short of its deadline, if its player
// has a vacation to take, and reports whether it did. The lobby then charges the account.
func (g *Game) startAutoVacation() bool {
	if !g.AutoVacationEnd.After(g.Now()) {
		return false
	}
	c, clocks := g.Clocks.Running, g.Clocks
	setLeft(clocks, c, g.control().Spend(Left(clocks, c), max(0, millis(clocks.Deadline-clocks.StartTime)-keptOnClock)))
	clocks.Running = Nobody
	g.changeVacation(c, g.AutoVacationEnd.UnixMilli()-g.CreateTime, true)
	g.seat(c).AutoVacationTime = g.now
	g.report()
	return true
}
