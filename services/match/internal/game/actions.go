package game

import matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"

// Actions is what a side may do now. It is worked out by the checks that the
// commands themselves make. Times count from the match's creation, and 0 is none.
type Actions struct {
	Move, Pass, PassEndsPlay bool
	// UndoMoveNumber is the side's latest move if it may ask to take that back.
	UndoMoveNumber            int32
	Claim, Adjudicate, Resume bool
	Pause, Unpause, Plan      bool
	ClaimTime, AdjudicateTime int64
	ClaimGives                matchv1.ClaimOutcome
}

// Actions returns what the side may do now.
func (g *Game) Actions(c Color) Actions {
	if !g.UnderWay() {
		return Actions{}
	}
	a := Actions{
		Move: g.Phase == Playing && !g.halted() && g.Position.ToMove == c && !g.StandIn, UndoMoveNumber: g.undoableMove(c),
		ClaimTime: g.claimTime(c), AdjudicateTime: g.adjudicationTime(c), Resume: g.mayResume(),
		Pause: g.mayPause(c), Unpause: g.mayUnpause(c), Plan: g.mayPlan(c),
	}
	a.Pass = a.Move && !g.placing()
	a.PassEndsPlay = a.Pass && g.EndsPlay(Pass)
	if a.ClaimTime != 0 {
		a.Claim, a.ClaimGives = g.arrived >= a.ClaimTime, g.forfeitOutcome(Opponent(c))
	}
	a.Adjudicate = g.Stalled(c) || a.AdjudicateTime != 0 && g.arrived >= a.AdjudicateTime
	return a
}
