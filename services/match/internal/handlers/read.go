package handlers

import (
	"context"

	"google.golang.org/genproto/googleapis/api/httpbody"

	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/stored"
	"github.com/tengen-go/tengen/services/match/internal/view"
)

// GetMatch reads a match.
func (h *Matches) GetMatch(ctx context.Context, req *matchv1.GetMatchRequest) (*matchv1.MatchResponse, error) {
	_, v, err := h.read(ctx, req)
	if err != nil {
		return nil, err
	}
	return respond(v), nil
}

// ListLegalMoves lists where the side to move may play: nowhere, outside play.
func (h *Matches) ListLegalMoves(ctx context.Context, req *matchv1.ListLegalMovesRequest) (*matchv1.ListLegalMovesResponse, error) {
	g, _, err := h.read(ctx, req)
	if err != nil || g.Phase != game.Playing {
		return &matchv1.ListLegalMovesResponse{}, err
	}
	points, _, err := h.Referee.LegalMoves(ctx, g)
	return &matchv1.ListLegalMovesResponse{Points: points}, err
}

// GetPosition gives the position after any move.
func (h *Matches) GetPosition(ctx context.Context, req *matchv1.GetPositionRequest) (*matchv1.GetPositionResponse, error) {
	position, err := h.position(ctx, req, req.MoveNumber)
	return &matchv1.GetPositionResponse{Position: position}, err
}

// GetPicture draws the position after any move.
func (h *Matches) GetPicture(ctx context.Context, req *matchv1.GetPictureRequest) (*httpbody.HttpBody, error) {
	position, err := h.position(ctx, req, req.MoveNumber)
	if err != nil {
		return nil, err
	}
	return h.Referee.Rules.DrawBoard(ctx, &rulesv1.DrawBoardRequest{Board: position.GetBoard(), LastMove: position.GetLastMove()})
}

func (h *Matches) position(ctx context.Context, req request, number *int32) (*matchv1.MatchPosition, error) {
	g, v, err := h.read(ctx, req)
	switch {
	case err != nil:
		return nil, err
	case number == nil || *number == g.Position.GetMoveCount():
		return v.Position(g.Position), nil
	case *number > g.Position.GetMoveCount():
		return nil, fault.BadField("moveNumber", "match.moveNumber", "must be at most {.max}, the number of moves played",
			"max", g.Position.GetMoveCount())
	}
	line, err := h.Referee.Matches.Line(ctx, g.Match)
	if err != nil {
		return nil, err
	}
	position, err := h.Referee.PositionAfter(ctx, g.Match, line, *number)
	if err != nil {
		return nil, err
	}
	return v.Position(position), nil
}

// ExportSgf gives the game so far as an SGF file.
func (h *Matches) ExportSgf(ctx context.Context, req *matchv1.ExportSgfRequest) (*httpbody.HttpBody, error) {
	g, v, err := h.readWithChat(ctx, req)
	if err != nil {
		return nil, err
	}
	return h.sgf(ctx, g.Match, v)
}

func (h *Matches) sgf(ctx context.Context, m *stored.Match, v view.Viewer) (*httpbody.HttpBody, error) {
	log, err := h.Referee.Matches.PublicLog(ctx, m)
	if err == nil {
		v, err = h.withNames(ctx, v, nil)
	}
	if err != nil {
		return nil, err
	}
	record := v.Record(log)
	if err := h.addTournament(ctx, m, record); err != nil {
		return nil, err
	}
	return h.Referee.Rules.WriteRecord(ctx, &rulesv1.WriteRecordRequest{Record: record})
}
