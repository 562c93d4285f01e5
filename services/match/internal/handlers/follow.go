package handlers

import (
	"context"
	"math"
	"time"

	"google.golang.org/grpc"

	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/matchstore"
	"github.com/tengen-go/tengen/services/match/internal/view"
)

// FollowMatchAndChat sends the match now and after each public change or change of the
// account's unread chat, with the new chat, until the match has finished.
func (h *Control) FollowMatchAndChat(req *matchv1.FollowMatchAndChatRequest, stream grpc.ServerStreamingServer[matchv1.FollowMatchAndChatResponse]) error {
	ctx := stream.Context()
	changes, err := h.Referee.Matches.Follow(ctx, req.GetId())
	if err != nil {
		return err
	}
	first, err := h.Referee.Matches.Get(ctx, req.GetId())
	var sentUnread int32
	for update, sent := matchstore.UpdateOf(first), int32(-1); err == nil; update, err = changes.Next(ctx, update.GetMatch()) {
		m := update.GetMatch()
		unread := game.UnreadChat(m, game.ColorOf(m, req.GetAccountId()))
		if m != nil && m.GetSeq() == sent && unread == sentUnread {
			continue
		}
		answer, err := h.withChat(ctx, req.GetAccountId(), update, max(sent, first.GetSeq()))
		if err != nil {
			return err
		}
		if err := stream.Send(answer); err != nil || m.GetPhase() == game.Finished {
			return err
		}
		sent, sentUnread = m.GetSeq(), unread
	}
	return err
}

// withChat returns a match as an account sees it, with the chat that follows an event.
func (h *Control) withChat(ctx context.Context, accountID string, update *matchstore.Update, after int32) (*matchv1.FollowMatchAndChatResponse, error) {
	v, err := view.Of(update.GetMatch(), accountID, "")
	if err != nil {
		return nil, err
	}
	entries, err := h.Referee.Matches.Read(ctx, update.Notice, []game.Log{game.PublicLog}, &matchstore.Cursor{game.PublicLog: after}, math.MaxInt32)
	if err != nil {
		return nil, err
	}
	if v.Blocked, err = blockedIfChat(ctx, h.Referee.Matches, accountID, entries); err != nil {
		return nil, err
	}
	answer := &matchv1.FollowMatchAndChatResponse{Match: v.Match(time.Now())}
	for _, entry := range entries {
		answer.Renamed = answer.Renamed || entry.Event.GetRenamed() != nil
		if entry.Event.GetChat() == nil {
			continue
		}
		if message := v.Message(entry); !message.GetMuted() {
			answer.Messages = append(answer.Messages, message)
		}
	}
	return answer, nil
}
