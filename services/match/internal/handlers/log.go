package handlers

import (
	"context"

	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

const (
	defaultLogPage = 200
	largestLogPage = 1000
)

// ListLog lists every log that the caller may read, as one.
func (h *Matches) ListLog(ctx context.Context, req *matchv1.ListLogRequest) (*matchv1.ListLogResponse, error) {
	g, v, err := h.readWithChat(ctx, req)
	if err != nil {
		return nil, err
	}
	logs := v.Logs(game.PublicLog, game.BlackLog, game.WhiteLog, game.SpectatorLog)
	entries, next, err := h.page(ctx, g.Match, req, logs, func(*stored.Event) bool { return true })
	if err == nil {
		v, err = h.withNames(ctx, v, entries)
	}
	answer := &matchv1.ListLogResponse{NextPageToken: next}
	for _, entry := range entries {
		answer.Entries = append(answer.Entries, v.LogEntry(entry))
	}
	return answer, err
}

// ListMessages lists the chat of one channel.
func (h *Matches) ListMessages(ctx context.Context, req *matchv1.ListMessagesRequest) (*matchv1.ListMessagesResponse, error) {
	g, v, err := h.readWithChat(ctx, req)
	if err != nil {
		return nil, err
	}
	channel := game.PublicLog
	if req.GetChannel() == matchv1.Channel_CHANNEL_SPECTATORS {
		channel = game.SpectatorLog
	}
	entries, next, err := h.page(ctx, g.Match, req, v.Logs(channel), func(e *stored.Event) bool { return e.GetChat() != nil })
	answer := &matchv1.ListMessagesResponse{NextPageToken: next}
	for _, entry := range entries {
		answer.Messages = append(answer.Messages, v.Message(entry))
	}
	return answer, err
}

type pageRequest interface {
	GetPageSize() int32
	GetPageToken() string
}

// page returns a page of the entries that are wanted, and the next page's token.
func (h *Matches) page(ctx context.Context, m *stored.Match, req pageRequest, logs []game.Log, wanted func(*stored.Event) bool) ([]game.Entry, string, error) {
	cursor, err := readLogToken(req.GetPageToken())
	if err != nil {
		return nil, "", err
	}
	size := pageSize(req, defaultLogPage, largestLogPage)
	var page []game.Entry
	for ahead := cursor; ahead.Behind(m, logs); {
		entries, err := h.Referee.Matches.Read(ctx, &stored.Notice{Match: m}, logs, &ahead, max(size+1, defaultLogPage))
		if err != nil {
			return nil, "", err
		}
		for _, entry := range entries {
			if wanted(entry.Event) {
				if len(page) == size {
					return page, logToken(cursor), nil
				}
				page = append(page, entry)
			}
			cursor[entry.Log] = entry.Seq
		}
	}
	return page, "", nil
}
