package game

import (
	"google.golang.org/protobuf/proto"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// maxUndoRequests is how often a player may ask before the next move.
const maxUndoRequests = 3

// RequestUndo asks to take back the side's move of that number, and all after it.
func (g *Game) RequestUndo(c Color, number int32, line Line) error {
	if err := g.need(Playing); err != nil {
		return err
	}
	request, seat := &stored.UndoRequest{Color: c, MoveNumber: number}, g.seat(c)
	switch {
	case g.Settings.Rated:
		return fault.New(apiv1.Reason_RATED_MATCH, "A rated game has no undo.")
	case number < 1 || number > g.Position.MoveCount:
		return fault.New(apiv1.Reason_STALE_MOVE, "There is no move %d to take back; %d have been played.", number, g.Position.MoveCount)
	case line[number-1].Color != c:
		return fault.Invalid("moveNumber", "move %d is your opponent's; name one of your own", number)
	case number <= g.ResumedAfter:
		return fault.Invalid("moveNumber", "move %d was played before counting, and cannot be taken back", number)
	case proto.Equal(request, g.UndoRequest):
		return nil
	case seat.UndoRequests >= maxUndoRequests:
		return fault.New(apiv1.Reason_LIMIT_REACHED, "You have asked for an undo %d times since the last move.", maxUndoRequests)
	}
	if err := g.spendRemark(c); err != nil {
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
	if err := g.need(Playing); err != nil {
		return err
	}
	if g.UndoRequest.GetColor() != Opponent(c) {
		return fault.New(apiv1.Reason_NO_UNDO_REQUEST, "Your opponent has no undo request waiting; a request lapses when play goes on.")
	}
	if asked := g.UndoRequest.MoveNumber; number != nil && *number != asked {
		return fault.New(apiv1.Reason_STALE_MOVE, "Your opponent now asks to take back move %d, not %d.", asked, *number)
	}
	return nil
}

// DeclineUndo drops the waiting request.
func (g *Game) DeclineUndo() {
	request := g.UndoRequest
	g.UndoRequest = nil
	g.announce(&stored.Event{Color: request.Color, Kind: &stored.Event_UndoDeclined{UndoDeclined: request.MoveNumber}})
}

// GrantUndo goes back to an earlier position of the line. Under a superko rule
// it needs the hash of the start and of the position after each move of the line.
func (g *Game) GrantUndo(line Line, to *stored.Position, hashes [][]byte) {
	g.forgetPositions(line, int(to.MoveCount), hashes)
	g.Position, g.RecentMoves = to, nil
	for _, turn := range line[g.ResumedAfter:to.MoveCount] {
		g.RecentMoves = lastFew(append(g.RecentMoves, &stored.Move{Color: turn.Color, Point: turn.Point}))
	}
	if before := line[to.MoveCount].Before; before != nil {
		g.Clocks = proto.CloneOf(before)
	}
	g.Black.UndoRequests, g.White.UndoRequests = 0, 0
	g.beginTurn()
	g.announceWithClocks(&stored.Event{Kind: &stored.Event_Undone{Undone: proto.CloneOf(to)}})
}

// forgetPositions frees the positions that only the moves after the first kept
// ones led to. A pass repeats a position, so one may be on both sides of the cut.
func (g *Game) forgetPositions(line Line, kept int, hashes [][]byte) {
	stays := map[string]bool{}
	for i, hash := range hashes {
		toMove := g.Settings.Start.GetToMove()
		if i > 0 {
			toMove = Opponent(line[i-1].Color)
		}
		if key := g.PositionKey(hash, toMove); i <= kept {
			stays[key] = true
		} else if !stays[key] {
			g.Unseen = append(g.Unseen, key)
		}
	}
}
