package game

import (
	"google.golang.org/protobuf/proto"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// maxUndoRequests is how often a player may ask before the next move.
const maxUndoRequests = 3

// undoableMove returns the number of the side's latest move if it may ask to take
// that back, or else 0.
func (g *Game) undoableMove(c Color) int32 {
	seat := g.seat(c)
	exhausted := seat.UndoRequests >= maxUndoRequests || seat.Remarks >= maxRemarks || g.MovesUndone+1 >= maxMovesUndone
	if g.Phase != Playing || g.halted() || g.Options.Rated || exhausted {
		return 0
	}
	number, _ := g.LastMove(c)
	return number
}

// CheckUndo refuses a request to take back the side's move of that number, and
// all after it, if it could not be granted.
func (g *Game) CheckUndo(c Color, number int32, line Line) error {
	if err := g.needPlay(); err != nil {
		return err
	}
	switch {
	case g.Options.Rated:
		return fault.Refused(apiv1.Reason_RATED_MATCH, "undo.rated", "A rated game has no undo.")
	case number < 1 || number > g.Position.MoveCount:
		return fault.Refused(apiv1.Reason_STALE_MOVE, "undo.noSuchMove",
			"There is no move {.number} to take back; {.played} {if one .played}has{else}have{end} been played.",
			"number", number, "played", g.Position.MoveCount)
	case line[number-1].Color != c:
		return fault.BadField("moveNumber", "undo.opponentsMove", "move {.number} is your opponent's; name one of your own", "number", number)
	case number <= g.ResumedAfter:
		return fault.BadField("moveNumber", "undo.beforeCounting", "move {.number} was played before counting, and cannot be taken back",
			"number", number)
	case g.MovesUndone+g.Position.MoveCount-number >= maxMovesUndone:
		return fault.LimitReached("limit.movesUndone", "No more than {.max} moves may be taken back in one game.", "max", maxMovesUndone)
	}
	return nil
}

// RequestUndo asks to take moves back, after [Game.CheckUndo].
func (g *Game) RequestUndo(c Color, number int32) error {
	request, seat := &stored.UndoRequest{Color: c, MoveNumber: number}, g.seat(c)
	switch {
	case proto.Equal(request, g.UndoRequest):
		return nil
	case seat.UndoRequests >= maxUndoRequests:
		return fault.LimitReached("limit.undoRequests", "You have asked for an undo {.max} times since the last move.", "max", maxUndoRequests)
	}
	if err := g.chargeLogQuota(c); err != nil {
		return err
	}
	seat.UndoRequests++
	g.UndoRequest = request
	g.announce(&stored.Event{Color: c, Kind: &stored.Event_UndoRequested{UndoRequested: number}})
	return nil
}

// CheckUndoAnswer refuses an answer unless the side's opponent has a request
// waiting, for the move of that number if one is given.
func (g *Game) CheckUndoAnswer(c Color, number *int32) error {
	if err := g.needPlay(); err != nil {
		return err
	}
	if g.UndoRequest.GetColor() != Opponent(c) {
		return fault.Refused(apiv1.Reason_NO_UNDO_REQUEST, "undo.noRequest",
			"Your opponent has no undo request waiting; a request lapses when play goes on.")
	}
	if asked := g.UndoRequest.MoveNumber; number != nil && *number != asked {
		return fault.Refused(apiv1.Reason_STALE_MOVE, "undo.otherMove", "Your opponent now asks to take back move {.number}, not {.given}.",
			"number", asked, "given", *number)
	}
	return nil
}

// DeclineUndo drops the waiting request.
func (g *Game) DeclineUndo() {
	request := g.UndoRequest
	g.UndoRequest = nil
	g.announce(&stored.Event{Color: request.Color, Kind: &stored.Event_UndoDeclined{UndoDeclined: request.MoveNumber}})
}

// GrantUndo goes back to an earlier position of the line. It needs the hash of the
// start and of the position after each move of the line.
func (g *Game) GrantUndo(line Line, to *stored.Position, hashes [][]byte) {
	g.forgetPositions(line, to.MoveCount, hashes)
	g.MovesUndone += g.Position.MoveCount - to.MoveCount
	g.Position, g.RecentMoves = to, nil
	for _, turn := range line[g.ResumedAfter:to.MoveCount] {
		g.RecentMoves = lastFew(append(g.RecentMoves, &stored.Move{Color: turn.Color, Point: turn.Point}))
	}
	if before := line[to.MoveCount].Before; before != nil {
		g.Clocks = proto.CloneOf(before)
	}
	g.Black.UndoRequests, g.White.UndoRequests = 0, 0
	g.dropPlans()
	g.beginTurn()
	g.announceWithClocks(&stored.Event{Kind: &stored.Event_Undone{Undone: proto.CloneOf(to)}})
	g.reportTurn()
}
