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
	switch {
	case g.Phase == Open && g.arrived >= g.ExpireTime:
		g.void(matchv1.ResultReason_RESULT_REASON_EXPIRED)
	case g.Phase == Playing && g.pastDeadline() && g.now >= g.HoldTime:
		g.timeOut()
	case g.Phase == Scoring && g.pastDeadline():
		g.adjudicate()
	}
	g.noticeAbsence()
}

// giveBack moves every time that counts against a player past an outage.
func (g *Game) giveBack(lost int64) {
	if clocks := g.Clocks; clocks.Deadline != 0 && !g.Counting.GetAdjudicating() {
		// Outages are measured coarsely, and may seem to reach back before the turn.
		shift := min(lost, g.now-clocks.StartTime)
		clocks.StartTime += shift
		clocks.Deadline += shift
		g.announceWithClocks(&stored.Event{Kind: &stored.Event_ClockAdjusted{}})
	}
	for c, seat := range g.seats() {
		if seat.LeaveTime == 0 {
			continue
		}
		seat.LeaveTime, g.changed = min(seat.LeaveTime+lost, max(g.now, 1)), true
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
	}
	if g.Clocks.Deadline != 0 && !g.Counting.GetAdjudicating() {
		consider(max(g.Clocks.Deadline, g.HoldTime))
	}
	if g.Chore() != NoChore {
		consider(g.ChoreTime)
	}
	for _, seat := range g.seats() {
		consider(g.presenceDue(seat))
	}
	consider(g.packTime())
	return time.UnixMilli(g.CreateTime + next), next != 0
}
