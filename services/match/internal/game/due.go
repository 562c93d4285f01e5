package game

import (
	"time"

	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// CatchUp does whatever time alone has brought about. It comes before every
// command, so that a late wake-up changes no outcome.
func (g *Game) CatchUp(downtime Downtime) {
	lost := g.lost(downtime)
	g.SetDowntime(downtime)
	g.dropOldChat()
	if lost > 0 && g.Phase != Finished {
		g.giveBack(lost)
	}
	g.noticeAbsence()
	g.endVacations()
	switch late := g.lateComer(); {
	case g.Phase == Open && g.full():
		g.startIfDue()
	case g.Phase == Open && g.past(g.ExpireTime):
		g.void(matchv1.ResultReason_RESULT_REASON_EXPIRED)
	case g.past(g.Pause.GetEndTime()):
		g.endPause()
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
		consider(g.BotRetryTime)
	}
	if g.CPU() != Nobody {
		consider(g.abandonTime())
	}
	for c, seat := range g.seats() {
		consider(g.presenceDue(seat))
		consider(g.noShowTime(c))
		consider(seat.VacationEnd)
	}
	consider(g.warningTime())
	consider(g.Pause.GetEndTime())
	consider(g.packTime())
	consider(g.discardTime())
	return time.UnixMilli(g.CreateTime + next), next != 0
}
