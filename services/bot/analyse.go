package bot

import (
	"context"
	"errors"

	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/review"
)

func (h handlers) Analyse(ctx context.Context, req *botv1.AnalyseRequest) (*botv1.AnalyseResponse, error) {
	game, err := readGame(req.GetGame())
	if err != nil {
		return nil, err
	}
	points := make([]goban.Point, len(req.GetPoints()))
	for i, text := range req.GetPoints() {
		if points[i], err = wire.ReadPoint(&game.Start.Board, text); err != nil {
			return nil, err
		}
	}
	a, err := h.reviewer.Analyse(ctx, game, points)
	if bad, illegal := errors.AsType[*review.PointError](err); illegal {
		if errors.Is(bad.Err, review.ErrRepeats) {
			return nil, fault.Refused(apiv1.Reason_SUPERKO, "analysis.superko", "{.point} repeats an earlier position, which superko forbids.", "point", bad.Point)
		}
		return nil, wire.MoveRefusal(bad.Point, bad.Err)
	} else if err != nil {
		return nil, reviewRefusal(game, err)
	}
	return &botv1.AnalyseResponse{Analysis: &botv1.Analysis{
		Engine: a.Engine, ToMove: wire.Color(a.ToMove), BlackLead: a.Candidates[0].BlackLead,
		Candidates: candidates(a.Candidates), Judged: candidates(a.Judged), Ownership: ownerRows(&game.Start.Board, &a.Owners),
	}}, nil
}

func candidates(all []review.Candidate) []*botv1.Candidate {
	messages := make([]*botv1.Candidate, len(all))
	for i, c := range all {
		messages[i] = &botv1.Candidate{Point: c.Line[0].String(), BlackLead: c.BlackLead, Loss: c.Loss, Line: wire.Points(c.Line)}
	}
	return messages
}
