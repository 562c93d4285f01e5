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

// attendance tells a match that a player holds one stream on it.
type attendance struct {
	referee *referee.Referee
	id      string
	color   game.Color
	stream  uint64
	stop    context.CancelFunc
	stopped chan struct{}
}

// begin starts the attendance once the viewer has a seat, which a spectator of
// an open match may yet take.
func (a *attendance) begin(ctx context.Context, m *stored.Match, c game.Color) {
	if a.stop != nil || c == game.Nobody || !game.TracksPresence(m) {
		return
	}
	a.color, a.stream, a.stopped = c, rand.Uint64(), make(chan struct{})
	ctx, a.stop = context.WithCancel(ctx)
	go func() {
		defer close(a.stopped)
		for ctx.Err() == nil {
			wait := game.AttendEvery
			if a.record(ctx, (*game.Game).Attend) != nil {
				wait = time.Second
			}
			select {
			case <-ctx.Done():
			case <-time.After(wait):
			}
		}
	}()
}

func (a *attendance) end(ctx context.Context) {
	if a.stop == nil {
		return
	}
	a.stop()
	<-a.stopped
	// If the match cannot be told, the stream lapses by itself.
	_ = a.record(ctx, (*game.Game).Leave)
}

func (a *attendance) record(ctx context.Context, what func(*game.Game, game.Color, uint64)) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), attendTimeout)
	defer cancel()
	_, err := a.referee.Do(ctx, referee.Command{ID: a.id, Prepare: referee.Decide(referee.Change(func(g *game.Game) { what(g, a.color, a.stream) }))})
	return err
}
