package handlers

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/referee"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

const attendTimeout = 2 * time.Second

// attendance tells a match that a player holds one stream on it. It renews that from
// a timer, which costs far less memory than a goroutine that waits.
type attendance struct {
	referee *referee.Referee
	id      string
	color   game.Color
	stream  uint64
	// turn holds a token while the match is being told, and guards renewal.
	turn    chan struct{}
	renewal *time.Timer
}

// begin starts the attendance once the viewer has a seat, which a spectator of
// an open match may yet take.
func (a *attendance) begin(ctx context.Context, m *stored.Match, c game.Color) {
	if a.turn != nil || c == game.Nobody || !game.TracksPresence(m) {
		return
	}
	a.color, a.stream, a.turn = c, rand.Uint64(), make(chan struct{}, 1)
	a.turn <- struct{}{}
	a.renewal = time.AfterFunc(game.AttendEvery, func() { a.renew(ctx) })
	<-a.turn
	go a.renew(ctx)
}

func (a *attendance) renew(ctx context.Context) {
	a.turn <- struct{}{}
	defer func() { <-a.turn }()
	switch {
	case a.renewal == nil:
	case a.record(ctx, (*game.Game).Attend) == nil:
		a.renewal.Reset(game.AttendEvery)
	default:
		a.renewal.Reset(time.Second)
	}
}

func (a *attendance) end(ctx context.Context) {
	if a.turn == nil {
		return
	}
	a.turn <- struct{}{}
	a.renewal.Stop()
	a.renewal = nil
	<-a.turn
	// If the match cannot be told, the stream lapses by itself.
	_ = a.record(ctx, (*game.Game).Leave)
}

func (a *attendance) record(ctx context.Context, what func(*game.Game, game.Color, uint64)) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), attendTimeout)
	defer cancel()
	_, err := a.referee.Do(ctx, referee.Command{ID: a.id, Prepare: referee.Decide(referee.Change(func(g *game.Game) { what(g, a.color, a.stream) }))})
	return err
}
