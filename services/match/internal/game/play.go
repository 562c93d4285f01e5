package game

import (
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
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
	if err := g.need(Playing); err != nil {
		return err
	}
	switch next := g.Position.MoveCount + 1; {
	case number != nil && *number != next:
		return fault.New(apiv1.Reason_STALE_MOVE, "The next move is number %d, not %d; read the match again.", next, *number)
	case c != g.Position.ToMove:
		return fault.New(apiv1.Reason_NOT_YOUR_TURN, "It is %s's turn.", Name(g.Position.ToMove))
	case g.StandIn:
		return fault.New(apiv1.Reason_TIME_UP, "Your time for this turn ran out, and the CPU is playing it.")
	case g.pastDeadline():
		return fault.New(apiv1.Reason_TIME_UP, "Your time ran out.")
	}
	return nil
}

// Play makes a move that the rules service allowed, for the side to move. If
// [Game.MustCount] afterwards, [Game.StartCounting] has to follow.
func (g *Game) Play(played *rulesv1.PlayResponse) {
	c, standIn := g.Position.ToMove, g.StandIn
	took := g.chargeMove()

	p := setPosition(g.Position, played.GetPosition())
	p.MoveCount++
	p.LastMove = played.GetPoint()
	if c == Black {
		p.BlackCaptures += int32(len(played.GetCaptured()))
	} else {
		p.WhiteCaptures += int32(len(played.GetCaptured()))
	}
	g.RecentMoves = lastFew(append(g.RecentMoves, &stored.Move{Color: c, Point: p.LastMove}))
	g.remember(played.GetHash(), p.ToMove)
	g.Black.UndoRequests, g.White.UndoRequests = 0, 0
	if !standIn {
		g.seat(c).Timeouts = 0
	}

	g.beginTurn()
	if g.MustCount() {
		g.stopClock()
	}
	g.announceWithClocks(&stored.Event{Color: c, Kind: &stored.Event_Move{Move: &stored.Played{
		Point: p.LastMove, Number: p.MoveCount, Captured: played.GetCaptured(), KoPoint: p.KoPoint, StandIn: standIn,
	}}})
	if !standIn {
		g.detailMoveTime(c, took)
	}
	g.detailAtari(Opponent(c), played.GetAtari())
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
	g.StandIn, g.UndoRequest, g.HoldTime, g.ChoreTime = false, nil, 0, 0
}

// MustCount reports whether the last move ended play.
func (g *Game) MustCount() bool {
	n := len(g.RecentMoves)
	twoPasses := n >= 2 && g.RecentMoves[n-1].GetPoint() == Pass && g.RecentMoves[n-2].GetPoint() == Pass
	return g.Phase == Playing && (twoPasses || g.atMoveLimit())
}

// atMoveLimit keeps a cycle that simple ko allows from running for ever.
func (g *Game) atMoveLimit() bool {
	size := g.Settings.BoardSize
	return g.Position.MoveCount >= max(400, 3*size*size)
}
