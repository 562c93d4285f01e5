package game

import "github.com/tengen-go/tengen/services/match/internal/stored"

// UnreadChat returns how many of the opponent's lines the side has yet to read. A
// side that has muted them has none to read.
func UnreadChat(m *stored.Match, c Color) int32 {
	if SeatOf(m, c).GetMuted() {
		return 0
	}
	return SeatOf(m, Opponent(c)).GetUnreadLines()
}

// ReadChat marks all of the opponent's chat so far as read by the side.
func (g *Game) ReadChat(c Color) {
	if writer := g.seat(Opponent(c)); writer.GetUnreadLines() > 0 {
		writer.UnreadLines, writer.FirstUnreadSeq, g.changed = 0, 0, true
	}
}

// countUnread counts the newest public event, a line of the side's, as unread. The
// writer is taken to have read what came before it.
func (g *Game) countUnread(c Color) {
	g.ReadChat(c)
	writer := g.seat(c)
	if writer.UnreadLines++; writer.UnreadLines == 1 {
		writer.FirstUnreadSeq = g.Seq
	}
}

// DropUnread stops counting a line of chat that has been removed, if it was unread.
func (g *Game) DropUnread(line Entry) {
	writer := g.seat(line.Event.GetColor())
	if line.Log == PublicLog && writer.GetUnreadLines() > 0 && line.Seq >= writer.FirstUnreadSeq {
		writer.UnreadLines--
	}
}
