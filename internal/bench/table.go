package bench

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/tengen-go/tengen/internal/corpus"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/client"
	"github.com/tengen-go/tengen/pkg/goban"
)

// table is two players who play one match after another.
type table struct {
	load *Load
	// clients holds Black's, White's and, at Empty, the spectators'.
	clients [3]*client.Client
	match   *match
}

// match is a game on its way through the server.
type match struct {
	corpus.Game
	id     string
	played int
	// due holds when each move was due, in Unix nanoseconds.
	due      []atomic.Int64
	audience *audience
}

func (t *table) seat(ctx context.Context) (err error) {
	for c := range t.clients {
		if t.clients[c], err = client.New(t.load.config.Server); err != nil {
			return err
		}
		if goban.Color(c) == goban.Empty {
			continue
		}
		if _, err := t.clients[c].LogInAsGuest(ctx); err != nil {
			return fmt.Errorf("log in: %w", err)
		}
	}
	return t.begin(ctx)
}

func (t *table) begin(ctx context.Context) error {
	game := t.load.deal()
	opened, err := t.clients[goban.Black].Lobby.CreateMatch(ctx, &lobbyv1.CreateMatchRequest{
		BoardSize: int32(game.Size), Handicap: int32(len(game.Handicap)), Color: lobbyv1.Color_COLOR_BLACK,
	})
	if err != nil {
		return fmt.Errorf("open a match: %w", err)
	}
	m := &match{Game: game, id: opened.GetMatch().GetId(), due: make([]atomic.Int64, len(game.Moves))}
	if _, err := t.clients[goban.White].Lobby.JoinMatch(ctx, &lobbyv1.JoinMatchRequest{Id: m.id}); err != nil {
		return fmt.Errorf("join a match: %w", err)
	}
	t.match = m
	m.audience, err = t.watch(ctx, m)
	return err
}

// move plays the next move. A match that has ended or failed gives way to a new
// one at once, so that setting it up falls between two moves.
func (t *table) move(ctx context.Context, due time.Time) {
	tally := t.load.tally.Load()
	var err error
	if m := t.match; m != nil {
		if err = t.play(ctx, m, due); err == nil {
			tally.moves.Add(time.Since(due))
		}
		if err == nil && m.played < len(m.Moves) {
			return
		}
	}
	if err = errors.Join(err, t.end(ctx), t.begin(ctx)); err != nil && ctx.Err() == nil {
		tally.fail(err)
	}
}

func (t *table) play(ctx context.Context, m *match, due time.Time) error {
	mover := m.First()
	if m.played%2 == 1 {
		mover = mover.Opponent()
	}
	m.due[m.played].Store(due.UnixNano())
	_, err := t.clients[mover].Matches.PlayMove(ctx, &matchv1.PlayMoveRequest{
		Id: m.id, Point: m.Moves[m.played].String(), MoveNumber: new(int32(m.played + 1)),
	})
	if err == nil {
		m.played++
	}
	return err
}

func (t *table) end(ctx context.Context) error {
	m := t.match
	if m == nil {
		return nil
	}
	_, err := t.clients[goban.White].Matches.Resign(ctx, &matchv1.ResignRequest{Id: m.id})
	if err == nil {
		late, cancel := context.WithTimeout(ctx, eventPatience)
		t.awaitWatchers(late)
		cancel()
	}
	m.audience.dismiss()
	t.match = nil
	return err
}

func (t *table) awaitWatchers(ctx context.Context) {
	if t.match != nil {
		t.match.audience.await(ctx, t.match.played)
	}
}

func (t *table) leave(ctx context.Context) error {
	err := t.end(ctx)
	for _, c := range t.clients {
		if c != nil {
			err = errors.Join(err, c.Close())
		}
	}
	return err
}
