package game

import (
	"google.golang.org/protobuf/proto"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// Pass is how the API spells a pass.
const Pass = "pass"

// recentMoves is how many moves the bot is told of.
const recentMoves = 8

// CheckTurn refuses a move unless the side may make one now, and it would get
// the number, if one is given.
func (g *Game) CheckTurn(c Color, number *int32) error {
	if err := g.needPlay(); err != nil {
		return err
	}
	switch next := g.Position.MoveCount + 1; {
	case number != nil && *number != next:
		return staleMove(next, *number)
	case c != g.Position.ToMove:
		return fault.Refused(apiv1.Reason_NOT_YOUR_TURN, "move.notYourTurn", "It is {term .color}'s turn.", "color", g.Position.ToMove)
	case g.StandIn:
		return fault.Refused(apiv1.Reason_TIME_UP, "move.timeUp", "Your time for this turn ran out, and the CPU is playing it.")
	}
	return nil
}

func staleMove(next, given int32) error {
	return fault.Refused(apiv1.Reason_STALE_MOVE, "move.stale", "The next move is number {.next}, not {.given}; read the match again.",
		"next", next, "given", given)
}

// PlayRequest returns what to ask the rules service before [Game.Play].
func (g *Game) PlayRequest(point string) *rulesv1.PlayRequest {
	return &rulesv1.PlayRequest{Position: Position(g.Match, g.Position), Point: point, Rules: g.Options.Rules}
}

// EndsPlay reports whether counting follows a move at the point.
func (g *Game) EndsPlay(point string) bool {
	n := len(g.RecentMoves)
	secondPass := point == Pass && n > 0 && g.RecentMoves[n-1].GetPoint() == Pass
	return secondPass || g.Position.MoveCount+1 >= g.moveLimit()
}

// moveLimit ends a game in which something repeats that no rule forbids.
func (g *Game) moveLimit() int32 { return max(400, 3*g.Options.BoardSize*g.Options.BoardSize) }

// After returns a copy of the game with the move on its board, to ask questions
// about.
func (g *Game) After(played *rulesv1.PlayResponse) *Game {
	after := &Game{Match: proto.CloneOf(g.Match)}
	after.putStone(played)
	return after
}

func (g *Game) putStone(played *rulesv1.PlayResponse) {
	c := g.Position.ToMove
	p := setPosition(g.Position, played.GetPosition())
	p.MoveCount++
	p.LastMove = played.GetPoint()
	if (c == Black) != played.GetSuicide() {
		p.BlackCaptures += int32(len(played.GetCaptured()))
	} else {
		p.WhiteCaptures += int32(len(played.GetCaptured()))
	}
	if g.placing() {
		p.ToMove = Black
	}
	g.RecentMoves = lastFew(append(g.RecentMoves, &stored.Move{Color: c, Point: p.LastMove}))
}

// Play makes a move that the rules service allowed, for the side to move. A move
// that [Game.EndsPlay] needs the marking that counting starts with.
func (g *Game) Play(played *rulesv1.PlayResponse, proposal Proposal) error {
	if played.GetPoint() == Pass && g.placing() {
		return fault.Refused(apiv1.Reason_BAD_POINT, "move.passHandicap", "A handicap stone cannot be passed; choose a point for it.")
	}
	if !g.StandIn {
		g.Acted(g.Position.ToMove)
	}
	g.play(played, proposal, false)
	return nil
}

func (g *Game) play(played *rulesv1.PlayResponse, proposal Proposal, planned bool) {
	c, standIn, passed := g.Position.ToMove, g.StandIn, played.GetPoint() == Pass
	g.dropPlans()
	endsPlay, took := g.EndsPlay(played.GetPoint()), g.chargeMove()
	g.notePass(c, passed)
	g.putStone(played)
	p := g.Position
	g.remember(played.GetHash(), p.ToMove, passed)
	g.Black.UndoRequests, g.White.UndoRequests = 0, 0
	if !standIn {
		g.seat(c).Timeouts = 0
	}
	if p.MoveCount >= g.ResumedAfter+2 {
		g.Interrupted = nil
	}

	g.beginTurn()
	g.awaitFirstMove()
	if endsPlay {
		g.stopClock()
	}
	g.announceWithClocks(&stored.Event{Color: c, Kind: &stored.Event_Move{Move: &stored.Played{
		Point: p.LastMove, Number: p.MoveCount, Captured: played.GetCaptured(), KoPoint: p.KoPoint, StandIn: standIn, Suicide: played.GetSuicide(),
	}}})
	if planned {
		g.detailPlannedMove(c)
	} else if !standIn {
		g.detailMoveTime(c, took)
	}
	g.detailAtari(Opponent(c), played.GetAtari())
	switch {
	case g.inCycle():
		g.void(matchv1.ResultReason_RESULT_REASON_CYCLE)
	case endsPlay:
		g.startCounting(proposal)
	}
	g.reportTurn()
}

// notePass keeps each side's first pass, before a move is put on the board. It forgets
// one that has been taken back.
func (g *Game) notePass(mover Color, passed bool) {
	for _, c := range []Color{Black, White} {
		if !g.HasPassed(c) {
			g.seat(c).FirstPass = 0
		}
	}
	if passed && !g.HasPassed(mover) {
		g.seat(mover).FirstPass = g.Position.MoveCount + 1
	}
}

// HasPassed reports whether a side has made a pass that still stands.
func (g *Game) HasPassed(c Color) bool {
	first := g.seat(c).GetFirstPass()
	return 0 < first && first <= g.Position.MoveCount
}

func lastFew(moves []*stored.Move) []*stored.Move { return moves[max(0, len(moves)-recentMoves):] }

// beginTurn drops all that belonged to the turn before, and starts the clock of
// the side to move.
func (g *Game) beginTurn() {
	g.endTurn()
	g.startClock()
}

func (g *Game) endTurn() {
	g.Turn++
	g.StandIn, g.UndoRequest, g.BotRetryTime, g.Pause, g.DeadlineNear = false, nil, 0, nil, false
}
