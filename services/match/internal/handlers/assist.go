package handlers

import (
	"context"

	"github.com/tengen-go/tengen/internal/cpurank"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/match/internal/game"
)

// GetHint suggests a move to a player of a game against the CPU.
func (h *Matches) GetHint(ctx context.Context, req *matchv1.GetHintRequest) (*matchv1.GetHintResponse, error) {
	asked, _, err := h.do(ctx, req, playerCommand(ctx, req, decide(func(g *game.Game, c game.Color) error {
		if err := g.CheckAssistance(); err != nil {
			return err
		}
		return g.CheckTurn(c, nil)
	})))
	if err != nil {
		return nil, err
	}
	choice, err := h.Referee.ChooseMove(ctx, asked, cpurank.Strongest, false)
	if err != nil {
		return nil, err
	}
	_, _, err = h.do(ctx, req, playerCommand(ctx, req, decide(func(g *game.Game, c game.Color) error {
		g.Hinted(c, asked.Position.GetMoveCount()+1, choice.GetPoint())
		return nil
	})))
	return &matchv1.GetHintResponse{Point: choice.GetPoint()}, err
}

// GetEstimate estimates the score for a player of a game against the CPU.
func (h *Matches) GetEstimate(ctx context.Context, req *matchv1.GetEstimateRequest) (*matchv1.GetEstimateResponse, error) {
	g, _, err := h.do(ctx, req, playerCommand(ctx, req, decide(func(g *game.Game, _ game.Color) error { return g.CheckAssistance() })))
	if err != nil {
		return nil, err
	}
	answer, err := h.Referee.Bot.Estimate(ctx, &botv1.EstimateRequest{Situation: g.Situation()})
	return &matchv1.GetEstimateResponse{Estimate: answer.GetEstimate()}, err
}

// GetReview gives the CPU's view of a finished game.
func (h *Matches) GetReview(ctx context.Context, req *matchv1.GetReviewRequest) (*matchv1.GetReviewResponse, error) {
	g, _, err := h.read(ctx, req)
	if err != nil {
		return nil, err
	}
	if err := g.CheckOver(); err != nil {
		return nil, err
	}
	kept, err := h.Referee.Review(ctx, g.Match)
	review := &botv1.Review{BlackLeads: kept.GetBlackLeads()}
	for _, mistake := range kept.GetMistakes() {
		review.Mistakes = append(review.Mistakes, &botv1.Mistake{
			MoveNumber: mistake.GetMoveNumber(), Loss: mistake.GetLoss(), BetterPoint: mistake.GetBetterPoint(),
			Move: &gamev1.Move{Color: mistake.GetMove().GetColor(), Point: mistake.GetMove().GetPoint()},
		})
	}
	return &matchv1.GetReviewResponse{Review: review}, err
}
