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
		return nil, fault.BadField("handicap", "options.range", "must be from {.min} to {.max}, not {.value}",
			"max", maxHandicap, "value", handicap, "min", 0)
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
		err = fault.BadField("freeHandicap", "options.freeHandicapOnEmptyBoard", "starts on an empty board, so it cannot go with a position")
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
		return fault.BadField(field, "options.komi", "must be whole or half points from -{.max} to {.max}, not {.value}",
			"max", maxKomi, "value", komi)
	}
	return nil
}

func playable(size int) bool { return minSize <= size && size <= goban.MaxSize }

func usualStart(size, handicap int) (goban.Board, goban.Color, error) {
	if !playable(size) {
		return goban.Board{}, goban.Empty, fault.BadField("boardSize", "options.range", "must be from {.min} to {.max}, not {.value}",
			"min", minSize, "max", goban.MaxSize, "value", size)
	}
	stones, err := goban.HandicapPoints(size, handicap)
	if err != nil {
		return goban.Board{}, goban.Empty, fault.BadField("handicap", "options.noHandicapPoints",
			"{.size}×{.size} has no standard points for {.stones} stones; take fewer, or a free handicap", "size", size, "stones", handicap)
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
		err = fault.BadField("handicap", "options.freeHandicapRange",
			"must be from 2 to {.max} for a free handicap on {.size}×{.size}, not {.value}", "max", most, "size", size, "value", handicap)
	}
	return board, toMove, err
}

func givenStart(position *gamev1.Position, wantedSize int) (goban.Board, goban.Color, error) {
	board, toMove, err := wire.ReadPosition(position)
	switch size := board.Size(); {
	case err != nil:
	case !playable(size):
		err = fault.Refused(apiv1.Reason_BAD_POSITION, "options.positionSize", "The position is {.size}×{.size}; games are played on 5×5 to 19×19.",
			"size", size)
	case wantedSize != 0 && wantedSize != size:
		err = fault.BadField("boardSize", "options.sizeOfPosition", "is {.value}, but the position is {.size}×{.size}",
			"value", wantedSize, "size", size)
	}
	return board, toMove, err
}
