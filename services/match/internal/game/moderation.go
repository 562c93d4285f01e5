package game

import (
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// Forget takes a deleted account out of the match, ending it if need be.
func (g *Game) Forget(accountID string, guest bool) {
	c := ColorOf(g.Match, accountID)
	if c == Nobody {
		return
	}
	switch {
	case g.Phase == Open:
		g.withdraw(c)
	case g.UnderWay():
		g.announce(&stored.Event{Color: c, Kind: &stored.Event_Renamed{}})
		g.lose(c, "R", matchv1.ResultReason_RESULT_REASON_RESIGNATION)
	}
	seat := g.seat(c)
	seat.Guest, seat.Rank, g.changed = guest, "", true
	g.discardIfUnwanted(c)
}

// Exclude ends the match of a suspended account as if it had left.
func (g *Game) Exclude(accountID string) {
	switch c := ColorOf(g.Match, accountID); {
	case c == Nobody:
	case g.Phase == Open:
		g.withdraw(c)
	case g.UnderWay():
		g.forfeit(c, matchv1.ResultReason_RESULT_REASON_MODERATOR)
	}
}

// withdraw ends a match that has not begun, and that the side will not come to.
func (g *Game) withdraw(c Color) {
	if g.Arrangement != nil {
		g.lose(c, "F", matchv1.ResultReason_RESULT_REASON_NO_SHOW)
	} else {
		g.void(matchv1.ResultReason_RESULT_REASON_CANCELLED)
	}
}

// AnnounceRename tells the watchers of a game under way that a player got a new name at
// a time. Doing it again changes nothing.
func (g *Game) AnnounceRename(accountID string, at int64) {
	if c := ColorOf(g.Match, accountID); c != Nobody && g.UnderWay() && g.seat(c).RenamedMs < at {
		g.seat(c).RenamedMs = at
		g.announce(&stored.Event{Color: c, Kind: &stored.Event_Renamed{}})
	}
}

// End is a moderator's end to the match. Doing it again changes nothing.
func (g *Game) End(winner Color) error {
	const reason, cancelled = matchv1.ResultReason_RESULT_REASON_MODERATOR, matchv1.ResultReason_RESULT_REASON_CANCELLED
	switch ended := g.Result.GetReason(); {
	case (ended == reason || ended == cancelled) && g.Result.GetWinner() == winner:
	case g.Phase == Open && g.Arrangement != nil && winner == Nobody:
		g.void(cancelled)
	case g.Phase == Finished, winner != Nobody && !g.full():
		return g.wrongPhase()
	case winner == Nobody:
		g.void(reason)
	default:
		g.lose(Opponent(winner), "F", reason)
	}
	return nil
}

// Annul makes a finished game count for nothing. Doing it again changes nothing.
func (g *Game) Annul() error {
	switch {
	case g.Phase != Finished:
		return g.wrongPhase()
	case !g.full():
		return fault.Refused(apiv1.Reason_WRONG_STATE, "moderation.neverBegan", "The match never began, so there is nothing to annul.")
	case !g.Annulled:
		g.Annulled = true
		g.announce(&stored.Event{Kind: &stored.Event_Annulled{}})
		g.report()
	}
	return nil
}

// Erase removes the text of a line of chat, and reports whether it had any.
func Erase(chat *stored.Chat) bool {
	had := !chat.Removed
	chat.Text, chat.Removed = "", true
	return had
}

// EraseIfBy removes the text of a line of chat if an account wrote it, and reports
// whether the line changed.
func (g *Game) EraseIfBy(e *stored.Event, accountID string) bool {
	return (e.GetChat().SenderId == accountID || g.seat(e.GetColor()).GetId() == accountID) && Erase(e.GetChat())
}

// RewriteChat replaces stored logs, and tells their readers which lines of chat
// were erased.
func (g *Game) RewriteChat(logs map[string][][]byte, removed map[Log][]string) {
	g.Rewritten, g.changed = logs, g.changed || len(logs) > 0
	removal := func(l Log) *stored.Event {
		return &stored.Event{Kind: &stored.Event_MessageRemoved{MessageRemoved: &stored.Texts{Values: removed[l]}}}
	}
	if len(removed[PublicLog]) > 0 {
		g.announce(removal(PublicLog))
	}
	if len(removed[SpectatorLog]) > 0 {
		g.appendPrivate(Nobody, removal(SpectatorLog))
	}
}
