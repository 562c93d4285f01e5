package handlers

import (
	"context"

	"github.com/tengen-go/tengen/internal/auth"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/referee"
)

// PlayMove puts a stone or passes.
func (h *Matches) PlayMove(ctx context.Context, req *matchv1.PlayMoveRequest) (*matchv1.MatchResponse, error) {
	return h.answer(ctx, req, h.moveCommand(ctx, req))
}

// PlayMoveShort is PlayMove without the match in its answer.
func (h *Matches) PlayMoveShort(ctx context.Context, req *matchv1.PlayMoveRequest) (*matchv1.PlayMoveShortResponse, error) {
	g, _, err := h.do(ctx, req, h.moveCommand(ctx, req))
	if err != nil {
		return nil, err
	}
	return &matchv1.PlayMoveShortResponse{Version: g.Seq, MoveCount: g.Position.GetMoveCount(), Phase: g.Phase}, nil
}

func (h *Matches) moveCommand(ctx context.Context, req *matchv1.PlayMoveRequest) referee.Command {
	move := h.Referee.Move(req.GetPoint())
	play := playerCommand(ctx, req, func(ctx context.Context, g *game.Game, c game.Color) (referee.Decision, error) {
		if err := g.CheckTurn(c, req.MoveNumber); err != nil {
			return nil, err
		}
		return move(ctx, g)
	})
	play.Optimistic = true
	play.Refused = func(g *game.Game, why *fault.Error) {
		g.Refused(game.ColorOf(g.Match, auth.From(ctx).ID), req.GetPoint(), why)
	}
	return play
}

// PlanMoves sets the caller's conditional moves.
func (h *Matches) PlanMoves(ctx context.Context, req *matchv1.PlanMovesRequest) (*matchv1.MatchResponse, error) {
	return h.answer(ctx, req, playerCommand(ctx, req, func(ctx context.Context, g *game.Game, c game.Color) (referee.Decision, error) {
		return h.Referee.Plan(ctx, g, c, req)
	}))
}

// Resign gives up the game.
func (h *Matches) Resign(ctx context.Context, req *matchv1.ResignRequest) (*matchv1.MatchResponse, error) {
	return h.act(ctx, req, decide((*game.Game).Resign))
}

// ClaimWin ends the game against an opponent who has gone.
func (h *Matches) ClaimWin(ctx context.Context, req *matchv1.ClaimWinRequest) (*matchv1.MatchResponse, error) {
	return h.act(ctx, req, h.Referee.Claim)
}

// Adjudicate asks for the server's count.
func (h *Matches) Adjudicate(ctx context.Context, req *matchv1.AdjudicateRequest) (*matchv1.MatchResponse, error) {
	return h.act(ctx, req, h.Referee.Adjudicate())
}

// Mark changes the marking of dead stones.
func (h *Matches) Mark(ctx context.Context, req *matchv1.MarkRequest) (*matchv1.MatchResponse, error) {
	return h.act(ctx, req, func(ctx context.Context, g *game.Game, c game.Color) (referee.Decision, error) {
		return h.Referee.Mark(ctx, g, c, req)
	})
}

// Confirm agrees to the marking.
func (h *Matches) Confirm(ctx context.Context, req *matchv1.ConfirmRequest) (*matchv1.MatchResponse, error) {
	return h.act(ctx, req, decide(func(g *game.Game, c game.Color) error { return g.Confirm(c, req.GetMarkingVersion()) }))
}

// Resume disagrees with the marking.
func (h *Matches) Resume(ctx context.Context, req *matchv1.ResumeRequest) (*matchv1.MatchResponse, error) {
	return h.act(ctx, req, decide((*game.Game).Disagree))
}

// RequestUndo asks to take moves back.
func (h *Matches) RequestUndo(ctx context.Context, req *matchv1.RequestUndoRequest) (*matchv1.MatchResponse, error) {
	return h.act(ctx, req, func(ctx context.Context, g *game.Game, c game.Color) (referee.Decision, error) {
		return h.Referee.RequestUndo(ctx, g, c, req.GetMoveNumber())
	})
}

// AnswerUndo answers the opponent's request.
func (h *Matches) AnswerUndo(ctx context.Context, req *matchv1.AnswerUndoRequest) (*matchv1.MatchResponse, error) {
	return h.act(ctx, req, func(ctx context.Context, g *game.Game, c game.Color) (referee.Decision, error) {
		if err := g.CheckUndoAnswer(c, req.MoveNumber); err != nil {
			return nil, err
		}
		if req.GetAccept() {
			return h.Referee.GrantUndo(ctx, g)
		}
		return referee.Change((*game.Game).DeclineUndo), nil
	})
}

// Pause asks for a pause, or agrees to one.
func (h *Matches) Pause(ctx context.Context, req *matchv1.PauseRequest) (*matchv1.MatchResponse, error) {
	return h.act(ctx, req, decide((*game.Game).AskPause))
}

// Unpause drops a request to pause, or asks to play on.
func (h *Matches) Unpause(ctx context.Context, req *matchv1.UnpauseRequest) (*matchv1.MatchResponse, error) {
	return h.act(ctx, req, decide((*game.Game).Unpause))
}

// UpdateSeat changes the caller's own settings.
func (h *Matches) UpdateSeat(ctx context.Context, req *matchv1.UpdateSeatRequest) (*matchv1.MatchResponse, error) {
	return h.answer(ctx, req, playerCommand(ctx, req, decide(func(g *game.Game, c game.Color) error {
		if level := req.GetLogLevel(); level != matchv1.LogLevel_LOG_LEVEL_UNSPECIFIED {
			g.SetDetailed(c, level == matchv1.LogLevel_LOG_LEVEL_DETAILED)
		}
		if req.Muted != nil {
			g.Mute(c, req.GetMuted())
		}
		if req.GetChatRead() {
			g.ReadChat(c)
		}
		return nil
	})))
}

// AddNote adds to the caller's detailed log.
func (h *Matches) AddNote(ctx context.Context, req *matchv1.AddNoteRequest) (*matchv1.MatchResponse, error) {
	return h.answer(ctx, req, playerCommand(ctx, req, decide(func(g *game.Game, c game.Color) error { return g.Note(c, req.GetText()) })))
}

// SendMessage sends a line of chat.
func (h *Matches) SendMessage(ctx context.Context, req *matchv1.SendMessageRequest) (*matchv1.MatchResponse, error) {
	caller, say := auth.From(ctx), command(ctx, req)
	say.Prepare = h.Referee.Say(caller.ID, req.GetText())
	return h.answer(ctx, req, say)
}
