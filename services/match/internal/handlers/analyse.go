package handlers

import (
	"context"

	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// AnalysePosition gives the bot's view of any position but that of a live game.
func (h *Reviews) AnalysePosition(ctx context.Context, req *matchv1.AnalysePositionRequest) (*matchv1.AnalysePositionResponse, error) {
	if err := h.Matches.Referee.Live.CheckPosition(ctx, req.GetPosition().GetBoard(), req.GetMoves()...); err != nil {
		return nil, err
	}
	answer, err := h.Matches.Referee.Bot.Analyse(ctx, &botv1.AnalyseRequest{
		Game:   &botv1.ReviewRequest{Start: req.GetPosition(), Terms: req.GetTerms(), KoRule: req.GetKoRule(), Moves: req.GetMoves()},
		Points: req.GetPoints(),
	})
	return &matchv1.AnalysePositionResponse{Analysis: answer.GetAnalysis()}, err
}

// CheckAssistance tells the bot whether it may help a key's holder with a board.
func (h *Control) CheckAssistance(ctx context.Context, req *matchv1.CheckAssistanceRequest) (*matchv1.CheckAssistanceResponse, error) {
	return &matchv1.CheckAssistanceResponse{}, h.Referee.Live.CheckPosition(ctx, req.GetBoard())
}
