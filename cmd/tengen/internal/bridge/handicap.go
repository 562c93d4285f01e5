package bridge

import (
	"context"
	"fmt"
	"slices"

	"github.com/tengen-go/tengen/internal/wire"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/goban"
)

// handicapStone returns the next stone of a free handicap. A match takes them
// one by one, but GTP asks for all at once, so the engine's answer is kept. The
// bridge places those that the engine does not.
func (e *engine) handicapStone(ctx context.Context, m *matchv1.Match) (goban.Point, error) {
	board, err := wire.ReadBoard(m.GetBoard())
	if err == nil && !e.askedForHandicap {
		err = e.askForHandicap(ctx, m)
	}
	if err != nil {
		return goban.NoPoint, err
	}
	if i := slices.IndexFunc(e.handicap, func(p goban.Point) bool { return p != goban.Pass && board.Legal(goban.Black, p) }); i >= 0 {
		return e.handicap[i], nil
	}
	return goban.FreeHandicapPoint(&board, int(m.GetHandicapStonesLeft())), nil
}

func (e *engine) askForHandicap(ctx context.Context, m *matchv1.Match) (err error) {
	e.inStep = false
	if err = e.start(m); err == nil {
		err = e.newGame(ctx, m)
	}
	if err == nil {
		e.handicap, err = e.process.Points(ctx, fmt.Sprint("place_free_handicap ", m.GetHandicap()))
	}
	if refused(err) {
		err = nil
	}
	e.askedForHandicap = err == nil
	return err
}

// opening returns the position that an engine starts from, and the moves after
// it. The stones of a free handicap are moves in the match, but not in GTP.
func opening(m *matchv1.Match, h *history) (start goban.Board, moves []goban.Move, err error) {
	if m.GetStartPosition() != nil {
		start, _, err = wire.ReadPosition(m.GetStartPosition())
		return start, h.moves, err
	}
	start, moves = h.start, h.moves
	if m.GetFreeHandicap() {
		placed := min(len(moves), int(m.GetHandicap()))
		for _, stone := range moves[:placed] {
			if _, err := start.Play(stone.Color, stone.Point); err != nil {
				return start, nil, fmt.Errorf("handicap stone %v: %w", stone.Point, err)
			}
		}
		moves = moves[placed:]
	}
	return start, moves, nil
}
