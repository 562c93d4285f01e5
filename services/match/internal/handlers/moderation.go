package handlers

import (
	"context"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/matchstore"
	"github.com/tengen-go/tengen/services/match/internal/referee"
	"github.com/tengen-go/tengen/services/match/internal/stored"
	"github.com/tengen-go/tengen/services/match/internal/view"
)

// spectatedBatch is how many matches one call about a spectator's chat goes through.
const spectatedBatch = 20

// ForgetPlayer removes a deleted account from a match.
func (h *Control) ForgetPlayer(ctx context.Context, req *matchv1.ForgetPlayerRequest) (*matchv1.ForgetPlayerResponse, error) {
	err := h.change(ctx, req.GetId(), func(g *game.Game) { g.Forget(req.GetAccountId(), req.GetGuest()) })
	if err == nil {
		err = h.forgetNotes(ctx, req.GetId(), req.GetAccountId())
	}
	if err == nil && req.GetRemoveChat() {
		err = h.eraseChat(ctx, req.GetId(), req.GetAccountId())
	}
	return &matchv1.ForgetPlayerResponse{}, err
}

// ForgetSpectator removes what a deleted account has left outside its own matches.
func (h *Control) ForgetSpectator(ctx context.Context, req *matchv1.ForgetSpectatorRequest) (*matchv1.ForgetSpectatorResponse, error) {
	if err := h.Matches.Reviews.Forget(ctx, req.GetAccountId()); err != nil {
		return nil, err
	}
	ids, err := h.Referee.Matches.Spectated(ctx, req.GetAccountId(), "", spectatedBatch)
	for i := 0; err == nil && i < len(ids); i++ {
		if req.GetRemoveChat() {
			err = h.eraseChat(ctx, ids[i], req.GetAccountId())
		}
		if err == nil {
			err = h.Referee.Matches.DropSpectated(ctx, req.GetAccountId(), ids[i])
		}
	}
	return &matchv1.ForgetSpectatorResponse{More: len(ids) == spectatedBatch}, err
}

// forgetNotes frees a deleted account's detailed log, which no one else may read.
func (h *Control) forgetNotes(ctx context.Context, id, accountID string) error {
	return h.doIfThere(ctx, id, func(ctx context.Context, g *game.Game) (referee.Decision, error) {
		c := game.ColorOf(g.Match, accountID)
		if c == game.Nobody || game.OwnLog(c).Length(g.Match) == 0 {
			return referee.Change(func(*game.Game) {}), nil
		}
		logs, err := h.Referee.Matches.Without(ctx, g.Match, game.OwnLog(c))
		return referee.Change(func(g *game.Game) { g.DropOwnLog(c, logs) }), err
	})
}

func (h *Control) eraseChat(ctx context.Context, id, accountID string) error {
	return h.doIfThere(ctx, id, func(ctx context.Context, g *game.Game) (referee.Decision, error) {
		return h.Referee.EditChat(ctx, g, func(line game.Entry) bool { return g.EraseIfBy(line.Event, accountID) })
	})
}

// AnnounceRename tells a game's watchers that a player has a new name.
func (h *Control) AnnounceRename(ctx context.Context, req *matchv1.AnnounceRenameRequest) (*matchv1.AnnounceRenameResponse, error) {
	return &matchv1.AnnounceRenameResponse{}, h.change(ctx, req.GetId(), func(g *game.Game) { g.AnnounceRename(req.GetAccountId(), req.GetRenamedMs()) })
}

// ExcludePlayer takes a suspended player out of a match.
func (h *Control) ExcludePlayer(ctx context.Context, req *matchv1.ExcludePlayerRequest) (*matchv1.ExcludePlayerResponse, error) {
	return &matchv1.ExcludePlayerResponse{}, h.change(ctx, req.GetId(), func(g *game.Game) { g.Exclude(req.GetAccountId()) })
}

// EndMatch ends a match that is stuck, or that a tournament's director has decided.
func (h *Control) EndMatch(ctx context.Context, req *matchv1.EndMatchRequest) (*matchv1.MatchResponse, error) {
	if req.GetByDirector() {
		return h.moderate(ctx, req.GetId(), referee.Change((*game.Game).Stop))
	}
	return h.moderate(ctx, req.GetId(), func(g *game.Game) error { return g.End(req.GetWinner()) })
}

// AnnulMatch makes a finished game count for nothing.
func (h *Control) AnnulMatch(ctx context.Context, req *matchv1.AnnulMatchRequest) (*matchv1.MatchResponse, error) {
	return h.moderate(ctx, req.GetId(), (*game.Game).Annul)
}

func (h *Control) moderate(ctx context.Context, id string, decision referee.Decision) (*matchv1.MatchResponse, error) {
	m, err := h.Referee.Do(ctx, referee.Command{ID: id, Prepare: referee.Decide(decision)})
	if err != nil {
		return nil, err
	}
	return respond(view.Spectator(m)), nil
}

// GetMessage reads one line of chat.
func (h *Control) GetMessage(ctx context.Context, req *matchv1.GetMessageRequest) (*matchv1.GetMessageResponse, error) {
	m, err := h.Referee.Do(ctx, referee.Command{ID: req.GetId(), Idle: true})
	if err != nil {
		return nil, err
	}
	l, seq, ok := game.ParseEntryID(req.GetMessageId())
	if !ok {
		return nil, noMessage()
	}
	var cursor matchstore.Cursor
	cursor[l] = seq - 1
	entries, err := h.Referee.Matches.Read(ctx, &stored.Notice{Match: m}, []game.Log{l}, &cursor, 1)
	if err != nil {
		return nil, err
	} else if len(entries) == 0 || entries[0].Event.GetChat() == nil {
		return nil, noMessage()
	}
	return &matchv1.GetMessageResponse{Message: view.Spectator(m).Message(entries[0])}, nil
}

func noMessage() error {
	return fault.Refused(apiv1.Reason_NOT_FOUND, "chat.notFound", "The match has no such message.")
}

// RemoveMessage erases the text of a line of chat.
func (h *Control) RemoveMessage(ctx context.Context, req *matchv1.RemoveMessageRequest) (*matchv1.RemoveMessageResponse, error) {
	if _, err := h.GetMessage(ctx, &matchv1.GetMessageRequest{Id: req.GetId(), MessageId: req.GetMessageId()}); err != nil {
		return nil, err
	}
	return &matchv1.RemoveMessageResponse{}, h.doIfThere(ctx, req.GetId(), func(ctx context.Context, g *game.Game) (referee.Decision, error) {
		return h.Referee.EditChat(ctx, g, func(line game.Entry) bool { return line.ID() == req.GetMessageId() && game.Erase(line.Event.GetChat()) })
	})
}
