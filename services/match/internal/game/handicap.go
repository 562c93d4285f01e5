package game

import (
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// placements returns how many of m's first moves are free handicap stones.
func placements(m *stored.Match) int32 {
	if !m.GetOptions().GetFreeHandicap() {
		return 0
	}
	return m.GetOptions().GetHandicap()
}

// HandicapStonesLeft returns how many stones Black has yet to place in m, after
// so many moves.
func HandicapStonesLeft(m *stored.Match, moveCount int32) int32 {
	return max(0, placements(m)-moveCount)
}

func (g *Game) placing() bool { return HandicapStonesLeft(g.Match, g.Position.MoveCount) > 0 }

// bothMoved reports whether each side has made a move, handicap stones aside.
func (g *Game) bothMoved() bool { return g.Position.MoveCount-placements(g.Match) >= 2 }

// firstTurn reports whether the side to move has done nothing on the board yet.
func (g *Game) firstTurn() bool {
	n := g.Position.MoveCount
	return n == 0 || n == max(1, placements(g.Match))
}

// sideAfter returns who moves after the line's first n moves, unless play
// resumed there.
func (g *Game) sideAfter(line Line, n int32) Color {
	switch {
	case n == 0:
		return g.Start.GetToMove()
	case HandicapStonesLeft(g.Match, n) > 0:
		return Black
	default:
		return Opponent(line[n-1].Color)
	}
}

// AfterHandicap returns m's first position with the free handicap stones of the
// line on it, and how many of the line's moves those are.
func AfterHandicap(m *stored.Match, line Line) (*gamev1.Position, int) {
	start, placed := Position(m, m.GetStart()), min(len(line), int(placements(m)))
	rows := start.GetBoard().GetRows()
	for _, turn := range line[:placed] {
		p, _ := goban.ParsePoint(turn.Point) // The rules service spelled it.
		row := &rows[len(rows)-1-p.Y()]
		*row = (*row)[:p.X()] + "X" + (*row)[p.X()+1:]
	}
	if placed > 0 && placed == int(placements(m)) {
		start.ToMove = White
	}
	return start, placed
}
