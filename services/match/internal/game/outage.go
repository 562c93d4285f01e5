package game

import (
	"time"

	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// Downtime is the length of all of a deployment's outages so far.
type Downtime struct {
	// Gateway is for players who call through a gateway, and Direct for those who
	// call the services by gRPC, whom the gateways' outages do not stop.
	Gateway, Direct time.Duration
}

func route(direct bool) stored.Route {
	if direct {
		return stored.Route_ROUTE_DIRECT
	}
	return stored.Route_ROUTE_GATEWAY
}

// ChangesRoute reports whether a player's call came another way than their last.
func (g *Game) ChangesRoute(accountID string, direct bool) bool {
	seat := g.seat(ColorOf(g.Match, accountID))
	return seat != nil && seat.Route != route(direct) && g.UnderWay()
}

// NoteRoute remembers how a player's call came, and reports whether that is new.
// It does not by itself make the match be stored.
func (g *Game) NoteRoute(accountID string, direct bool) bool {
	changes := g.ChangesRoute(accountID, direct)
	if changes {
		g.seat(ColorOf(g.Match, accountID)).Route = route(direct)
	}
	return changes
}

// Direct reports whether the match can go on with no gateway: a player has called
// without one, and neither's last call came through one.
func (g *Game) Direct() bool {
	black, white := g.Black.GetRoute(), g.White.GetRoute()
	return max(black, white) == stored.Route_ROUTE_DIRECT && black != stored.Route_ROUTE_GATEWAY && white != stored.Route_ROUTE_GATEWAY
}

// lost returns the length of the match's outages since its last change.
func (g *Game) lost(d Downtime) int64 {
	if g.Direct() {
		return max(0, d.Direct.Milliseconds()-g.DirectDowntime)
	}
	return max(0, d.Gateway.Milliseconds()-g.Downtime)
}

// SetDowntime makes the outages so far the ones that the match has accounted for.
func (g *Game) SetDowntime(d Downtime) {
	g.Downtime, g.DirectDowntime = d.Gateway.Milliseconds(), d.Direct.Milliseconds()
}

// MissedDeadline returns a deadline that the command came after, even with the
// known outages given back. Before [Game.CatchUp] may act on it, the server must
// be known to have been up then.
func (g *Game) MissedDeadline(d Downtime) (time.Time, bool) {
	if !g.UnderWay() || g.Counting.GetAdjudicating() {
		return time.Time{}, false
	}
	for _, t := range []int64{g.Clocks.Deadline, g.noShowTime(Black), g.noShowTime(White)} {
		if due := t + g.lost(d); t != 0 && g.past(due) {
			return time.UnixMilli(g.CreateTime + due), true
		}
	}
	return time.Time{}, false
}

// ShowGivenBack moves the clocks past the outages so far, with no event. It is for
// a match that will be shown and not stored.
func (g *Game) ShowGivenBack(d Downtime) { g.shiftClocks(g.lost(d)) }

// later returns a time moved past an outage. Outages are measured coarsely, and
// may seem to reach back before it.
func (g *Game) later(t, lost int64) int64 { return min(t+lost, max(g.now, t)) }

// shiftClocks reports whether there was a deadline to move.
func (g *Game) shiftClocks(lost int64) bool {
	clocks := g.Clocks
	if !g.UnderWay() || g.Counting.GetAdjudicating() {
		return false
	}
	shift := g.later(clocks.StartTime, lost) - clocks.StartTime
	if clocks.StartTime += shift; clocks.Deadline != 0 {
		clocks.Deadline += shift
	}
	return clocks.Deadline != 0
}

// giveBack moves every time that counts against a player past an outage.
func (g *Game) giveBack(lost int64) {
	if g.shiftClocks(lost) {
		g.announceWithClocks(&stored.Event{Kind: &stored.Event_ClockAdjusted{}})
	}
	if g.Arrangement != nil && g.UnderWay() {
		g.StartTime = g.later(g.StartTime, lost)
	}
	for c, seat := range g.seats() {
		if seat.ActTime != 0 {
			seat.ActTime = g.later(seat.ActTime, lost)
		}
		if seat.LeaveTime == 0 {
			continue
		}
		seat.LeaveTime, g.changed = g.later(seat.LeaveTime, lost), true
		if ClaimTime(g.Match, c) != 0 {
			g.announcePresence(c)
		}
	}
}
