package game

import (
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// Line is the moves of a game that were not taken back.
type Line []Turn

// Turn is a move of a [Line].
type Turn struct {
	Color Color
	Point string
	// Before and After are the clocks as the turn began and ended, if it was timed.
	Before, After *stored.Clocks
}

// LineOf works the line out from a match's public log.
func LineOf(log []Entry) Line {
	var line Line
	var clocks *stored.Clocks
	for _, entry := range log {
		e := entry.Event
		switch kind := e.GetKind().(type) {
		case *stored.Event_Move:
			line = append(line, Turn{Color: e.GetColor(), Point: kind.Move.GetPoint(), Before: clocks, After: e.GetClocks()})
		case *stored.Event_Undone:
			line = line[:kind.Undone.GetMoveCount()]
		case *stored.Event_Started, *stored.Event_Resumed:
		default:
			continue
		}
		clocks = e.GetClocks()
	}
	return line
}

// Moves returns the line as the rules service and the bot take it.
func (l Line) Moves() []*gamev1.Move {
	moves := make([]*gamev1.Move, len(l))
	for i, turn := range l {
		moves[i] = &gamev1.Move{Color: turn.Color, Point: turn.Point}
	}
	return moves
}

// PositionBefore returns the position in which l[n] was played, given the rules
// service's replay of l[:n] from the start.
func (l Line) PositionBefore(n int32, start *stored.Position, replay *rulesv1.ReplayResponse) *stored.Position {
	p := setPosition(&stored.Position{
		MoveCount:     n,
		BlackCaptures: start.GetBlackCaptures() + replay.GetBlackCaptures(),
		WhiteCaptures: start.GetWhiteCaptures() + replay.GetWhiteCaptures(),
	}, replay.GetPosition())
	// After a resumption the colours need not alternate.
	p.ToMove = l[n].Color
	if n > 0 {
		p.LastMove = l[n-1].Point
	}
	return p
}
