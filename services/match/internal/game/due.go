package game

import (
	"time"

	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// CatchUp does whatever time alone has brought about. It comes before every
// command, so that a late wake-up changes no outcome. Downtime is the length of
// all the deployment's outages so far.
func (g *Game) CatchUp(downtime time.Duration) {
	lost := downtime.Milliseconds() - g.Downtime
	g.Downtime += lost
	g.dropOldChat()
	if lost > 0 && g.Phase != Finished {
		g.giveBack(lost)
	}
	g.noticeAbsence()
	switch late := g.lateComer(); {
	case g.Phase == Open && g.full():
		g.startIfDue()
	case g.Phase == Open && g.past(g.ExpireTime):
		g.void(matchv1.ResultReason_RESULT_REASON_EXPIRED)
	case late != Nobody:
		g.noShow(late)
	case g.Phase == Playing && g.past(g.Clocks.Deadline):
		g.timeOut()
	case g.Phase == Scoring && g.past(g.Clocks.Deadline):
		g.settleByJudgement()
	case g.CPU() != Nobody && g.past(g.abandonTime()):
		g.abandon()
	case g.past(g.warningTime()):
		g.DeadlineNear = true
		g.announce(&stored.Event{Color: g.Position.ToMove, Kind: &stored.Event_DeadlineNear{}})
		g.report()
	}
}

// past reports whether t is a time, and the command arrived at it or later.
func (g *Game) past(t int64) bool { return t != 0 && g.arrived >= t }

// giveBack moves every time that counts against a player past an outage.
func (g *Game) giveBack(lost int64) {
	// Outages are measured coarsely, and may seem to reach back before a time.
	later := func(t int64) int64 { return min(t+lost, max(g.now, t)) }
	if clocks := g.Clocks; g.UnderWay() && !g.Counting.GetAdjudicating() {
		shift := later(clocks.StartTime) - clocks.StartTime
		clocks.StartTime += shift
		if clocks.Deadline != 0 {
			clocks.Deadline += shift
			g.announceWithClocks(&stored.Event{Kind: &stored.Event_ClockAdjusted{}})
		}
	}
	if g.Arrangement != nil && g.UnderWay() {
		g.StartTime = later(g.StartTime)
	}
	for c, seat := range g.seats() {
		if seat.ActTime != 0 {
			seat.ActTime = later(seat.ActTime)
		}
		if seat.LeaveTime == 0 {
			continue
		}
		seat.LeaveTime, g.changed = later(seat.LeaveTime), true
		if ClaimTime(g.Match, c) != 0 {
			g.announcePresence(c)
		}
	}
}

// NextWake returns when something may next be due, and whether anything may.
func (g *Game) NextWake() (time.Time, bool) {
	var next int64
	consider := func(t int64) {
		if t != 0 && (next == 0 || t < next) {
			next = t
		}
	}
	if g.Phase == Open {
		consider(g.ExpireTime)
		consider(g.StartTime)
	}
	if !g.Counting.GetAdjudicating() {
		consider(g.Clocks.Deadline)
	}
	if g.BotTask() != NoTask {
		consider(g.ChoreTime)
	}
	if g.CPU() != Nobody {
		consider(g.abandonTime())
	}
	for c, seat := range g.seats() {
		consider(g.presenceDue(seat))
		consider(g.noShowTime(c))
	}
	consider(g.warningTime())
	consider(g.packTime())
	return time.UnixMilli(g.CreateTime + next), next != 0
}
