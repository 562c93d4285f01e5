package tourney

import (
	"cmp"
	"time"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/pkg/tournament"
)

// exported returns the tournament to export, with the entries' details only for a director.
func (t *Tournament) exported(viewer auth.Caller) *tournament.Tournament {
	whole := t.library(t.announced())
	if !t.DirectedBy(viewer) {
		for i, p := range whole.Players {
			whole.Players[i] = tournament.Player{Name: p.Name, Rank: p.Rank, Rating: p.Rating}
		}
	}
	return whole
}

// CSV returns the wall list for a spreadsheet.
func (t *Tournament) CSV(viewer auth.Caller) []byte { return t.exported(viewer).CSV() }

// EGF returns the wall list as the European Go Federation's table.
func (t *Tournament) EGF(viewer auth.Caller) []byte {
	event := tournament.Event{Name: t.Name, Location: t.Location, Komi: float64(t.komi(nil)), Time: tournament.AdjustedTime(t.control())}
	online := !t.needsDirector()
	for _, g := range t.games() {
		online = online || !g.OverTheBoard
	}
	// The federation rates only whole games on the full board.
	if cmp.Or(t.Options.GetBoardSize(), 19) == 19 && t.Options.GetStartPosition() == nil {
		event.Class = tournament.Class(t.control(), online)
	}
	if rounds := t.announced(); len(rounds) > 0 {
		event.First, event.Last = time.UnixMilli(rounds[0].StartTime).UTC(), time.UnixMilli(cmp.Or(t.FinishTime, t.now)).UTC()
	}
	return t.exported(viewer).EGF(event)
}
