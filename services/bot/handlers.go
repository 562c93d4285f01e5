package bot

import (
	"context"

	"github.com/tengen-go/tengen/internal/wire"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/engine"
)

type handlers struct {
	botv1.UnimplementedBotServiceServer
	*Service
}

func (h handlers) ChooseMove(ctx context.Context, req *botv1.ChooseMoveRequest) (*botv1.ChooseMoveResponse, error) {
	turn, err := readTurn(req)
	if err == nil {
		err = h.checkAssistance(ctx, req.GetSituation())
	}
	if err != nil {
		return nil, err
	}
	var move goban.Point
	if left := int(req.GetHandicapStonesLeft()); left != 0 {
		move, err = handicapStone(&turn.Position, left)
	} else {
		move, err = h.move(ctx, turn)
	}
	if err != nil {
		return nil, err
	}
	return &botv1.ChooseMoveResponse{Point: move.String(), Resign: move == engine.Resign}, nil
}

func (h handlers) Judge(ctx context.Context, req *botv1.JudgeRequest) (*botv1.JudgeResponse, error) {
	pos, err := readSituation(req.GetSituation())
	if err == nil {
		err = h.checkAssistance(ctx, req.GetSituation())
	}
	if err != nil {
		return nil, err
	}
	judgement, err := h.pool.Judge(ctx, &pos.Board, pos.Territory())
	if err != nil {
		return nil, err
	}
	return &botv1.JudgeResponse{
		DeadStones: wire.Points(judgement.Dead), UnsealedPoints: wire.Points(judgement.Unsealed), Settled: judgement.Settled,
	}, nil
}

func (h handlers) Estimate(ctx context.Context, req *botv1.EstimateRequest) (*botv1.EstimateResponse, error) {
	pos, err := readSituation(req.GetSituation())
	if err == nil {
		err = h.checkAssistance(ctx, req.GetSituation())
	}
	if err != nil {
		return nil, err
	}
	estimate, err := h.pool.Estimate(ctx, pos)
	if err != nil {
		return nil, err
	}
	return &botv1.EstimateResponse{Estimate: &botv1.Estimate{
		BlackLead:      estimate.BlackLead,
		BlackWinChance: estimate.BlackWins,
		Ownership:      ownerRows(&pos.Board, &estimate.Owners),
	}}, nil
}

func ownerRows(b *goban.Board, owners *[goban.PointLimit]goban.Color) []string {
	rows := make([]string, b.Size())
	for p := range b.Points() {
		rows[b.Size()-1-p.Y()] += [...]string{goban.Empty: ".", goban.Black: "B", goban.White: "W"}[owners[p]]
	}
	return rows
}
