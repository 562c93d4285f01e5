package handlers

import (
	"context"
	"math"
	"time"

	"google.golang.org/grpc"

	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/records"
	"github.com/tengen-go/tengen/services/match/internal/view"
)

// FollowMatch sends the match after each public change.
func (h *Control) FollowMatch(req *matchv1.FollowMatchRequest, stream grpc.ServerStreamingServer[matchv1.MatchResponse]) error {
	return h.follow(stream.Context(), req.GetId(), req.GetAccountId(), func(v view.Viewer, _ *records.Update, _ int32) error { return stream.Send(respond(v)) })
}

// FollowMatchAndChat sends the match after each public change, with the new chat.
func (h *Control) FollowMatchAndChat(req *matchv1.FollowMatchAndChatRequest, stream grpc.ServerStreamingServer[matchv1.FollowMatchAndChatResponse]) error {
	ctx := stream.Context()
	return h.follow(ctx, req.GetId(), req.GetAccountId(), func(v view.Viewer, update *records.Update, after int32) error {
		entries, err := h.Referee.Records.Read(ctx, update.Notice, []game.Log{game.PublicLog}, &records.Cursor{game.PublicLog: after}, math.MaxInt32)
		if err != nil {
			return err
		}
		if v.Blocked, err = blockedIfChat(ctx, h.Referee.Records, req.GetAccountId(), entries); err != nil {
			return err
		}
		answer := &matchv1.FollowMatchAndChatResponse{Match: v.Match(time.Now())}
		for _, entry := range entries {
			if entry.Event.GetChat() == nil {
				continue
			}
			if message := v.Message(entry); !message.GetMuted() {
				answer.Messages = append(answer.Messages, message)
			}
		}
		return stream.Send(answer)
	})
}

// follow calls send now and after each public change, until the match has
// finished. It passes the number of the last event that send has already covered.
func (h *Control) follow(ctx context.Context, id, accountID string, send func(view.Viewer, *records.Update, int32) error) error {
	feed, err := h.Referee.Records.Follow(ctx, id)
	if err != nil {
		return err
	}
	first, err := h.Referee.Records.Get(ctx, id)
	for update, sent := records.UpdateOf(first), int32(-1); err == nil; update, err = feed.Next(ctx, update.GetMatch()) {
		m := update.GetMatch()
		if m != nil && m.GetSeq() == sent {
			continue
		}
		v, err := view.Of(m, accountID, "")
		if err != nil {
			return err
		}
		if err := send(v, update, max(sent, first.GetSeq())); err != nil || m.GetPhase() == game.Finished {
			return err
		}
		sent = m.GetSeq()
	}
	return err
}
