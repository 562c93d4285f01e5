package game

import (
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// SetVacation stops an account's clock until a time, or starts it again if that
// is nil or past. Only a correspondence game has vacations.
func (g *Game) SetVacation(accountID string, until *timestamppb.Timestamp) {
	c := ColorOf(g.Match, accountID)
	if c == Nobody || g.Phase == Finished || !g.byCorrespondence() || g.Options.NoVacation {
		return
	}
	end := until.AsTime().UnixMilli() - g.CreateTime
	if end <= g.now {
		end = 0
	}
	if end != g.seat(c).VacationEnd {
		g.changeVacation(c, end)
	}
}

func (g *Game) changeVacation(c Color, end int64) {
	g.seat(c).VacationEnd = end
	if g.Phase == Playing && g.Position.ToMove == c && !g.paused() && !g.StandIn {
		g.stopClock()
		g.startClock()
	}
	g.announceWithClocks(&stored.Event{Color: c, Kind: &stored.Event_Vacation{Vacation: end}})
}

func (g *Game) endVacations() {
	for c, seat := range g.seats() {
		if g.past(seat.VacationEnd) {
			g.changeVacation(c, 0)
		}
	}
}
