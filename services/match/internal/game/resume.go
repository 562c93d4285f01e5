package game

import (
	"cmp"
	"slices"

	"google.golang.org/protobuf/proto"

	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// maxResumptions makes a dispute end.
const maxResumptions = 3

// Disagree resumes play, or has the server settle the game if it may not resume.
func (g *Game) Disagree(c Color) error {
	if err := g.need(Scoring); err != nil {
		return err
	}
	g.disagree(c)
	return nil
}

func (g *Game) mayResume() bool {
	return g.Phase == Scoring && g.Counting.ResumptionsLeft > 0 && !g.Counting.Adjudicating
}

func (g *Game) disagree(c Color) {
	if !g.mayResume() {
		g.settleByJudgement()
		return
	}
	g.Resumptions++
	g.ResumedAfter = g.Position.MoveCount
	g.Resumption = &stored.Resumption{
		Color: c, Reason: matchv1.ResumptionReason_RESUMPTION_REASON_PLAYER_DISAGREED,
		MoveCount: g.ResumedAfter, ResumptionsLeft: maxResumptions - g.Resumptions,
	}
	if c == g.CPU() {
		g.Resumption.Reason = matchv1.ResumptionReason_RESUMPTION_REASON_CPU_REJECTED_MARKING
		marked, judged := g.Counting.Marking.GetDeadStones(), g.Counting.Judgement.GetDeadStones()
		g.Resumption.DisputedStones = Differing(marked, judged)
	}
	g.Position.ToMove = Opponent(c)
	g.Counted = append(g.Counted, proto.CloneOf(g.Position))
	g.Phase, g.Interrupted, g.Counting, g.RecentMoves = Playing, g.Counting, nil, nil
	g.beginTurn()
	g.announceWithClocks(&stored.Event{Color: c, Kind: &stored.Event_Resumed{}, Resumption: g.Resumption})
	g.reportTurn()
}

// DisputedByCPU returns the stones over which the CPU last had play resume, if it is to move.
func (g *Game) DisputedByCPU() []string {
	if g.Position.ToMove != g.CPU() {
		return nil
	}
	return g.Resumption.GetDisputedStones()
}

// Differing returns the points that are in just one of two markings.
func Differing(a, b []string) []string { return slices.Concat(Without(a, b), Without(b, a)) }

// Without returns the points that are not among the others.
func Without(points, others []string) []string {
	return slices.DeleteFunc(slices.Clone(points), func(p string) bool { return slices.Contains(others, p) })
}

// playedOut reports whether the side's last word was a finished board: the game
// is being counted, or has resumed and the side has not moved since. Leaving then
// forfeits nothing.
func (g *Game) playedOut(c Color) bool {
	moved, _ := g.LastMove(c)
	return g.Phase == Scoring || g.Resumptions > 0 && moved == 0
}

// settleByJudgement ends a game that was played out by the server's judgement, as
// soon as there is one. Until then the players may still agree.
func (g *Game) settleByJudgement() {
	if g.Phase == Playing {
		g.returnToCounting()
	} else if !g.Counting.Adjudicating {
		g.Counting.Adjudicating, g.changed = true, true
		g.proceed()
	}
}

// returnToCounting goes back to the position as it was last counted, taking back
// the one move that may have followed it.
func (g *Game) returnToCounting() {
	if last := len(g.Counted) - 1; last >= 0 {
		g.goBackTo(g.Counted[last])
		g.Counted = g.Counted[:last]
	}
	// If the last counting is not kept, as after an undo, the bot has to judge again.
	g.settleNow(cmp.Or(g.Interrupted, &stored.Counting{}))
}

// goBackTo takes back whatever was played after a position.
func (g *Game) goBackTo(position *stored.Position) {
	if position.MoveCount < g.Position.MoveCount {
		g.Position = position
		g.announce(&stored.Event{Kind: &stored.Event_Undone{Undone: proto.CloneOf(position)}})
	}
}

// settleNow stops play, for a counting that only waits for its judgement.
func (g *Game) settleNow(counting *stored.Counting) {
	g.endTurn()
	g.stopClock()
	counting.Adjudicating, counting.ResumptionsLeft = true, 0
	g.Phase, g.Counting, g.Interrupted, g.RecentMoves = Scoring, counting, nil, nil
	g.announceCounting()
}
