package bot

import (
	"context"
	"errors"
	"time"

	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/ruleset"
	"github.com/tengen-go/tengen/services/bot/internal/review"
)

func (h handlers) StreamReview(req *botv1.StreamReviewRequest, stream botv1.BotService_StreamReviewServer) error {
	answer, err := h.review(stream.Context(), req.GetGame(), func(progress float32) {
		// A stream that breaks ends its context, and so the review.
		_ = stream.Send(&botv1.StreamReviewResponse{Progress: progress})
	})
	if err != nil {
		return err
	}
	return stream.Send(answer)
}

func (h handlers) review(ctx context.Context, req *botv1.ReviewRequest, report func(progress float32)) (*botv1.StreamReviewResponse, error) {
	game, err := readGame(req)
	if err != nil {
		return nil, err
	}
	start, moves := game.Start, game.Moves
	r, err := h.reviewer.Review(ctx, game, report)
	if err != nil {
		return nil, reviewRefusal(game, err)
	}

	answer := &botv1.StreamReviewResponse{Progress: 1, Review: &botv1.Review{BlackLeads: r.BlackLeads, Engine: r.Engine}}
	for i := range r.Moves {
		m := &r.Moves[i]
		reviewed := &botv1.ReviewedMove{
			MoveNumber: int32(i + 1), Color: wire.Color(moves[i].Color), Point: moves[i].Point.String(), Captured: wire.Points(m.Captured),
			BlackLead: r.BlackLeads[i+1], Loss: m.Loss, Line: wire.Points(m.Line), Ownership: ownerRows(&start.Board, &m.Owners),
		}
		if len(m.Line) > 0 {
			reviewed.BetterPoint = reviewed.Line[0]
		}
		answer.Moves = append(answer.Moves, reviewed)
	}
	for _, i := range r.Mistakes {
		answer.Review.Mistakes = append(answer.Review.Mistakes, &botv1.Mistake{
			MoveNumber: int32(i + 1), Move: req.GetMoves()[i], Loss: r.Moves[i].Loss, BetterPoint: answer.Moves[i].GetBetterPoint(),
		})
	}
	return answer, nil
}

func readGame(req *botv1.ReviewRequest) (game review.Game, err error) {
	if game.Start, err = readPosition(req.GetStart(), req.GetTerms()); err != nil {
		return game, err
	}
	game.Ko = game.Start.Rules.Set().Ko
	for _, ko := range []ruleset.Ko{ruleset.SimpleKo, ruleset.PositionalSuperko, ruleset.SituationalSuperko} {
		if wire.KoRule(ko) == req.GetKoRule() {
			game.Ko = ko
		}
	}
	game.Moves, err = readMoves(&game.Start.Board, "moves", req.GetMoves())
	return game, err
}

func reviewRefusal(game review.Game, err error) error {
	switch bad, illegal := errors.AsType[*review.MoveError](err); {
	case illegal:
		move := game.Moves[bad.Index]
		return fault.Refused(apiv1.Reason_BAD_POSITION, "review.badMove",
			"Move {.number}, {lower (term .color)} {point .point}, cannot be played: {.cause}.",
			"number", bad.Index+1, "cause", bad.Err, "color", wire.Color(move.Color), "point", move.Point)
	case errors.Is(err, review.ErrBusy):
		return fault.SlowDown(2*time.Second, "review.engineBusy", "The server is busy with other reviews; ask again in a moment.")
	default:
		return err
	}
}
