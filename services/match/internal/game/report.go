package game

import "github.com/tengen-go/tengen/pkg/timecontrol"

// report marks the match as one whose latest event has effects on the lobby's
// entities, such as ratings and players' lists.
func (g *Game) report() { g.UnreportedSeq = g.Seq }

// reportTurn reports a new turn, if a player may need to be called to it.
func (g *Game) reportTurn() {
	if g.byCorrespondence() {
		g.report()
	}
}

func (g *Game) byCorrespondence() bool { return g.control().Speed() == timecontrol.Correspondence }

// Acknowledge clears the mark, unless something to report came after version.
func (g *Game) Acknowledge(version int32) {
	if g.UnreportedSeq != 0 && g.UnreportedSeq <= version {
		g.UnreportedSeq = 0
		g.changed = true
		for _, seat := range g.seats() {
			seat.AutoVacationTime = 0
		}
	}
}
