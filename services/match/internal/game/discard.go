package game

import "time"

// discardAfter lets those who were watching see the end.
const discardAfter = 5 * time.Second

// discardIfUnwanted marks a finished match for deletion if a deleted guest was the
// only person in it: a game with the CPU, or an offer that no one took.
func (g *Game) discardIfUnwanted(deleted Color) {
	other := g.seat(Opponent(deleted))
	alone := (other == nil || other.Cpu) && g.SpectatorSeq == 0 && g.Arrangement == nil
	if alone && g.seat(deleted).Guest && g.DiscardTime == 0 {
		g.DiscardTime = g.now + discardAfter.Milliseconds()
	}
}

// discardTime returns when the match is to be deleted, or 0. The lobby has its result first.
func (g *Game) discardTime() int64 {
	if g.UnreportedSeq != 0 {
		return 0
	}
	return g.DiscardTime
}

// MustDiscard reports whether it is time to delete the match.
func (g *Game) MustDiscard() bool { return g.past(g.discardTime()) }

// DropOwnLog empties a side's detailed log, given what is to replace the stored logs.
func (g *Game) DropOwnLog(c Color, logs map[string][][]byte) {
	seat := g.seat(c)
	seat.PrivateSeq, seat.DetailedLog = 0, false
	if Packed(g.Match) {
		g.PackedLengths[OwnLog(c)] = 0
	}
	g.Rewritten, g.changed = logs, true
}
