package rules

import (
	"context"
	"math"

	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/goban"
)

const (
	minSize     = 5
	maxHandicap = 9
	maxKomi     = 150
)

func (server) Setup(_ context.Context, req *rulesv1.SetupRequest) (*rulesv1.SetupResponse, error) {
	rules, err := wire.CheckRules("rules", req.GetRules())
	if err != nil {
		return nil, err
	}
	size, handicap := int(req.GetBoardSize()), int(req.GetHandicap())
	if handicap < 0 || handicap > maxHandicap {
		return nil, fault.Invalid("handicap", "must be from 0 to %d, not %d", maxHandicap, handicap)
	}
	komi := float32(rules.Komi)
	switch {
	case req.Komi != nil:
		komi = req.GetKomi()
	case handicap > 0:
		komi = float32(rules.HandicapKomi)
	}
	if err := checkKomi("komi", komi); err != nil {
		return nil, err
	}
	var board goban.Board
	var toMove goban.Color
	switch {
	case req.GetPosition() != nil && req.GetFreeHandicap():
		err = fault.Invalid("freeHandicap", "starts on an empty board, so it cannot go with a position")
	case req.GetPosition() != nil:
		board, toMove, err = givenStart(req.GetPosition(), size)
	case req.GetFreeHandicap():
		board, toMove, err = freeStart(size, handicap)
	default:
		board, toMove, err = usualStart(size, handicap)
	}
	if err != nil {
		return nil, err
	}
	return &rulesv1.SetupResponse{Position: wire.Position(&board, toMove), Komi: komi, Hash: hash(&board)}, nil
}

func checkKomi(field string, komi float32) error {
	if halves := 2 * float64(komi); halves != math.Trunc(halves) || math.Abs(halves) > 2*maxKomi {
		return fault.Invalid(field, "must be whole or half points from -%d to %d, not %v", maxKomi, maxKomi, komi)
	}
	return nil
}

func playable(size int) bool { return minSize <= size && size <= goban.MaxSize }

func usualStart(size, handicap int) (goban.Board, goban.Color, error) {
	if !playable(size) {
		return goban.Board{}, goban.Empty, fault.Invalid("boardSize", "must be from %d to %d, not %d", minSize, goban.MaxSize, size)
	}
	stones, err := goban.HandicapPoints(size, handicap)
	if err != nil {
		return goban.Board{}, goban.Empty, fault.Invalid("handicap",
			"%d×%d has no standard points for %d stones; take fewer, or a free handicap", size, size, handicap)
	}
	board, err := goban.FromStones(size, stones, nil)
	if len(stones) > 0 {
		return board, goban.White, err
	}
	return board, goban.Black, err
}

// freeStart is the empty board on which Black is to place a handicap. The
// stones may cover a quarter of it, which leaves White room to play.
func freeStart(size, handicap int) (goban.Board, goban.Color, error) {
	board, toMove, err := usualStart(size, 0)
	if most := min(maxHandicap, size*size/4); err == nil && (handicap < 2 || handicap > most) {
		err = fault.Invalid("handicap", "must be from 2 to %d for a free handicap on %d×%d, not %d", most, size, size, handicap)
	}
	return board, toMove, err
}

func givenStart(position *gamev1.Position, wantedSize int) (goban.Board, goban.Color, error) {
	board, toMove, err := wire.ReadPosition(position)
	switch size := board.Size(); {
	case err != nil:
	case !playable(size):
		err = fault.New(apiv1.Reason_BAD_POSITION, "The position is %d×%d; games are played on 5×5 to 19×19.", size, size)
	case wantedSize != 0 && wantedSize != size:
		err = fault.Invalid("boardSize", "is %d, but the position is %d×%d", wantedSize, size, size)
	}
	return board, toMove, err
}
