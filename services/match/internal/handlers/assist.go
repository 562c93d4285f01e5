package handlers

import (
	"context"

	"github.com/tengen-go/tengen/internal/cpurank"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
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
	if err == nil {
		err = h.checkNotLive(ctx, asked)
	}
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
	if err == nil {
		err = h.checkNotLive(ctx, g)
	}
	if err != nil {
		return nil, err
	}
	answer, err := h.Referee.Bot.Estimate(ctx, &botv1.EstimateRequest{Situation: g.Situation()})
	return &matchv1.GetEstimateResponse{Estimate: answer.GetEstimate()}, err
}

// checkNotLive refuses help in a match that has come to the position of a game between people.
func (h *Matches) checkNotLive(ctx context.Context, g *game.Game) error {
	return h.Referee.Live.CheckPosition(ctx, game.Board(g.Match, g.Position))
}
