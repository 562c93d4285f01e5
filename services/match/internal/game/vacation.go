package game

import (
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// SetVacation stops an account's clock until a time, or starts it again if that
// is nil or past. Only a correspondence game has vacations.
func (g *Game) SetVacation(accountID string, until *timestamppb.Timestamp) {
	c := ColorOf(g.Match, accountID)
	if c == Nobody || g.Phase == Finished || !g.hasVacations() {
		return
	}
	end := until.AsTime().UnixMilli() - g.CreateTime
	if end <= g.now {
		end = 0
	}
	if end != g.seat(c).VacationEnd {
		g.changeVacation(c, end, false)
	}
}

func (g *Game) hasVacations() bool { return g.byCorrespondence() && !g.Options.NoVacation }

func (g *Game) changeVacation(c Color, end int64, automatic bool) {
	g.seat(c).VacationEnd = end
	if g.Phase == Playing && g.Position.ToMove == c && !g.paused() && !g.StandIn {
		g.stopClock()
		g.startClock()
	}
	g.holdCounting()
	g.announceWithClocks(&stored.Event{Color: c, Kind: &stored.Event_Vacation{Vacation: end}, Automatic: automatic})
}

// holdCounting stops the time for counting while either player is on vacation, and lets
// it run on once neither is.
func (g *Game) holdCounting() {
	switch away := g.Black.GetVacationEnd() != 0 || g.White.GetVacationEnd() != 0; {
	case g.Phase != Scoring || g.Counting.Adjudicating:
	case away && g.Clocks.Deadline != 0:
		g.Counting.TimeLeft, g.Clocks.Deadline = max(g.Clocks.Deadline-g.now, 1), 0
	case !away && g.Counting.TimeLeft != 0:
		g.Counting.TimeLeft, g.Clocks.StartTime, g.Clocks.Deadline = 0, g.now, g.now+g.Counting.TimeLeft
	}
}

func (g *Game) endVacations() {
	for c, seat := range g.seats() {
		if g.past(seat.VacationEnd) {
			g.changeVacation(c, 0, false)
		}
	}
}
