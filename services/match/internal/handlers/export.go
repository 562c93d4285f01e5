package handlers

import (
	"context"
	"math"

	"github.com/tengen-go/tengen/internal/account"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/matchstore"
	"github.com/tengen-go/tengen/services/match/internal/stored"
	"github.com/tengen-go/tengen/services/match/internal/view"
)

// ExportMatch gives a match as one of its players may keep it.
func (h *Control) ExportMatch(ctx context.Context, req *matchv1.ExportMatchRequest) (*matchv1.ExportMatchResponse, error) {
	m, err := h.Referee.Matches.Get(ctx, req.GetId())
	if err != nil {
		return nil, err
	}
	v, err := view.Of(m, req.GetAccountId(), "")
	if err == nil {
		v.Blocked, err = account.Blocks(ctx, h.Referee.Matches.Store, req.GetAccountId())
	}
	if err != nil {
		return nil, err
	}
	file, err := h.Matches.sgf(ctx, m, v)
	if err != nil {
		return nil, err
	}
	entries, err := h.wholeLogs(ctx, m, v.Logs(game.BlackLog, game.WhiteLog)...)
	answer := &matchv1.ExportMatchResponse{Sgf: string(file.GetData())}
	for _, entry := range entries {
		answer.PrivateLog = append(answer.PrivateLog, v.LogEntry(entry))
	}
	return answer, err
}

// ListSpectatorChat lists what an account has said as a spectator.
func (h *Control) ListSpectatorChat(ctx context.Context, req *matchv1.ListSpectatorChatRequest) (*matchv1.ListSpectatorChatResponse, error) {
	ids, err := h.Referee.Matches.Spectated(ctx, req.GetAccountId(), req.GetAfter(), spectatedBatch)
	if err != nil {
		return nil, err
	}
	answer := &matchv1.ListSpectatorChatResponse{}
	if len(ids) == spectatedBatch {
		answer.Next = ids[len(ids)-1]
	}
	matches, err := h.Referee.Matches.GetMany(ctx, ids)
	for _, m := range matches {
		entries, err := h.wholeLogs(ctx, m, game.SpectatorLog)
		if err != nil {
			return nil, err
		}
		chat := &matchv1.SpectatorChat{MatchId: m.GetId()}
		for _, entry := range entries {
			if entry.Event.GetChat().GetSenderId() == req.GetAccountId() {
				chat.Messages = append(chat.Messages, view.Spectator(m).Message(entry))
			}
		}
		answer.Chat = append(answer.Chat, chat)
	}
	return answer, err
}

// ListAskedReviews lists the reviews that an account has asked for.
func (h *Control) ListAskedReviews(ctx context.Context, req *matchv1.ListAskedReviewsRequest) (*matchv1.ListAskedReviewsResponse, error) {
	ids, err := h.Matches.Reviews.IDs(ctx, req.GetAccountId())
	return &matchv1.ListAskedReviewsResponse{ReviewIds: ids}, err
}

func (h *Control) wholeLogs(ctx context.Context, m *stored.Match, logs ...game.Log) ([]game.Entry, error) {
	return h.Referee.Matches.Read(ctx, &stored.Notice{Match: m}, logs, &matchstore.Cursor{}, math.MaxInt32)
}
