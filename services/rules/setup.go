package rules

import (
	"context"
	"math"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/wire"
)

const (
	maxHandicap  = 9
	handicapKomi = 0.5
	maxKomi      = 150
)

func (server) Setup(_ context.Context, req *rulesv1.SetupRequest) (*rulesv1.SetupResponse, error) {
	if req.GetHandicap() < 0 || req.GetHandicap() > maxHandicap {
		return nil, fault.Invalid("handicap", "must be from 0 to %d, not %d", maxHandicap, req.GetHandicap())
	}
	komi := float32(readRules(req.GetRules()).Komi())
	switch {
	case req.Komi != nil:
		komi = req.GetKomi()
	case req.GetHandicap() > 0:
		komi = handicapKomi
	}
	if err := checkKomi("komi", komi); err != nil {
		return nil, err
	}
	var board goban.Board
	var toMove goban.Color
	var err error
	if req.GetPosition() != nil {
		board, toMove, err = givenStart(req.GetPosition(), int(req.GetBoardSize()))
	} else {
		board, toMove, err = usualStart(int(req.GetBoardSize()), int(req.GetHandicap()))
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

func playable(size int) bool { return size == 9 || size == 13 || size == 19 }

func usualStart(size, handicap int) (goban.Board, goban.Color, error) {
	if !playable(size) {
		return goban.Board{}, goban.Empty, fault.Invalid("boardSize", "must be 9, 13 or 19, not %d", size)
	}
	stones, err := goban.HandicapPoints(size, handicap)
	if err != nil {
		return goban.Board{}, goban.Empty, fault.Invalid("handicap", "%v", err)
	}
	board, err := goban.FromStones(size, stones, nil)
	if len(stones) > 0 {
		return board, goban.White, err
	}
	return board, goban.Black, err
}

func givenStart(position *gamev1.Position, wantedSize int) (goban.Board, goban.Color, error) {
	board, toMove, err := wire.ReadPosition(position)
	switch size := board.Size(); {
	case err != nil:
	case !playable(size):
		err = fault.New(apiv1.Reason_BAD_POSITION, "The position is %d×%d; games are played on 9×9, 13×13 and 19×19.", size, size)
	case wantedSize != 0 && wantedSize != size:
		err = fault.Invalid("boardSize", "is %d, but the position is %d×%d", wantedSize, size, size)
	}
	return board, toMove, err
}
