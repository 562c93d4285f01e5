// Package handlers translates the match service's calls into commands for the
// referee, and their outcomes into the caller's view.
package handlers

import (
	"context"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/receipt"
	"github.com/tengen-go/tengen/internal/rpc"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/referee"
	"github.com/tengen-go/tengen/services/match/internal/reviews"
	"github.com/tengen-go/tengen/services/match/internal/stored"
	"github.com/tengen-go/tengen/services/match/internal/view"
)

// Matches serves players and spectators.
type Matches struct {
	matchv1.UnimplementedMatchServiceServer
	Referee *referee.Referee
	Reviews *reviews.Jobs
	Names   *account.Names
}

// request is a message that names a match.
type request interface {
	proto.Message
	GetId() string
}

// viewer returns the caller's view of a match. A moderator sees a private one as
// a spectator would, and so does the key that arranged it, or any such key if it
// has no owner. A reader of the feed may look its result up, and the operator its log.
func viewer(ctx context.Context, m *stored.Match, req request) (view.Viewer, error) {
	caller, code := auth.From(ctx), ""
	if invited, ok := req.(interface{ GetInviteCode() string }); ok {
		code = invited.GetInviteCode()
	}
	_, lookup := req.(*matchv1.GetMatchRequest)
	_, log := req.(*matchv1.ListLogRequest)
	arranger := m.GetArrangement() != nil && caller.Has(apiv1.Scope_SCOPE_MATCHES) && (m.GetArranger() == "" || m.GetArranger() == caller.Key)
	if (!caller.Service || log) && (caller.Has(apiv1.Scope_SCOPE_MODERATE) || arranger || lookup && caller.Has(apiv1.Scope_SCOPE_FEED)) {
		code = m.GetInviteCode()
	}
	return view.Of(m, caller.ID, code)
}

// command returns a command on the request's match, for anyone who may see it.
func command(ctx context.Context, req request) referee.Command {
	c := referee.Command{ID: req.GetId(), Caller: auth.From(ctx).ID, Direct: !rpc.OriginOf(ctx).Gateway, Admit: func(m *stored.Match) error {
		_, err := viewer(ctx, m, req)
		return err
	}}
	if retried, ok := req.(receipt.Request); ok {
		c.Request = receipt.Of(c.Caller, retried)
	}
	return c
}

// playerPrepare is a [referee.Prepare] that is told the caller's side.
type playerPrepare func(context.Context, *game.Game, game.Color) (referee.Decision, error)

// decide returns the playerPrepare of a command that has nothing to ask.
func decide(decision func(*game.Game, game.Color) error) playerPrepare {
	return func(_ context.Context, _ *game.Game, c game.Color) (referee.Decision, error) {
		return func(g *game.Game) error { return decision(g, c) }, nil
	}
}

// playerCommand returns a command that only a player of the match may give.
func playerCommand(ctx context.Context, req request, prepare playerPrepare) referee.Command {
	c := command(ctx, req)
	c.Prepare = func(ctx context.Context, g *game.Game) (referee.Decision, error) {
		v, err := viewer(ctx, g.Match, req)
		if err != nil {
			return nil, err
		}
		if err := v.CheckPlayer(); err != nil {
			return nil, err
		}
		return prepare(ctx, g, v.Color)
	}
	return c
}

// act is [Matches.answer] for a player's command that the opponent can see, and
// which so shows that the player is there.
func (h *Matches) act(ctx context.Context, req request, prepare playerPrepare) (*matchv1.MatchResponse, error) {
	return h.answer(ctx, req, playerCommand(ctx, req, func(ctx context.Context, g *game.Game, c game.Color) (referee.Decision, error) {
		decision, err := prepare(ctx, g, c)
		return func(g *game.Game) error {
			g.Acted(c)
			return decision(g)
		}, err
	}))
}

// answer carries a command out, and answers with the caller's view of the match.
func (h *Matches) answer(ctx context.Context, req request, c referee.Command) (*matchv1.MatchResponse, error) {
	_, v, err := h.do(ctx, req, c)
	if err != nil {
		return nil, err
	}
	return respond(v), nil
}

func (h *Matches) do(ctx context.Context, req request, c referee.Command) (*game.Game, view.Viewer, error) {
	m, err := h.Referee.Do(ctx, c)
	if err != nil {
		return nil, view.Viewer{}, err
	}
	v, err := viewer(ctx, m, req)
	return game.At(m, time.Now()), v, err
}

// read returns the match as it stands now, which may be past a deadline that
// the clock service has not come to yet.
func (h *Matches) read(ctx context.Context, req request) (*game.Game, view.Viewer, error) {
	c := command(ctx, req)
	c.Idle = true
	return h.do(ctx, req, c)
}

// readWithChat is like read, for a caller who will be shown chat.
func (h *Matches) readWithChat(ctx context.Context, req request) (*game.Game, view.Viewer, error) {
	g, v, err := h.read(ctx, req)
	if err == nil {
		v.Blocked, err = account.Blocks(ctx, h.Referee.Matches.Store, auth.From(ctx).ID)
	}
	return g, v, err
}

// withNames returns a viewer who can put the players, and the senders of the entries,
// into text. A message's own fields get their names as it is sent.
func (h *Matches) withNames(ctx context.Context, v view.Viewer, entries []game.Entry) (_ view.Viewer, err error) {
	v.Language = rpc.Language(ctx)
	v.Names, err = h.Names.Of(ctx, v.Accounts(entries)...)
	return v, err
}

func respond(v view.Viewer) *matchv1.MatchResponse {
	return &matchv1.MatchResponse{Match: v.Match(time.Now())}
}
