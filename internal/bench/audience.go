package bench

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/goban"
)

// eventPatience is when an event that has not come counts as missed.
const eventPatience = 5 * time.Second

// audience is the streams on one match.
type audience struct {
	size int
	// heard counts the moves that have come, over all the streams.
	heard   atomic.Int64
	moved   chan struct{}
	cancel  context.CancelFunc
	reading sync.WaitGroup
}

// watch returns once every stream has its snapshot.
func (t *table) watch(ctx context.Context, m *match) (*audience, error) {
	streams, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer context.AfterFunc(ctx, cancel)()
	a := &audience{size: t.load.config.Watchers, moved: make(chan struct{}, 1), cancel: cancel}
	for i := range a.size {
		viewer := goban.Empty
		if i < 2 {
			viewer = [...]goban.Color{goban.Black, goban.White}[i]
		}
		stream, err := t.clients[viewer].Matches.WatchMatch(streams, &matchv1.WatchMatchRequest{Id: m.id})
		if err == nil {
			_, err = stream.Recv()
		}
		if err != nil {
			return a, fmt.Errorf("watch a match: %w", err)
		}
		a.reading.Go(func() {
			if err := a.read(stream.Recv, m, t.load); !errors.Is(err, io.EOF) && streams.Err() == nil {
				t.load.tally.Load().fail(err)
			}
		})
	}
	return a, nil
}

func (a *audience) read(next func() (*matchv1.Event, error), m *match, l *Load) error {
	for {
		event, err := next()
		if err != nil {
			return err
		}
		if number := int(event.GetMove().GetMoveNumber()); number >= 1 && number <= len(m.due) {
			l.tally.Load().events.Add(time.Since(time.Unix(0, m.due[number-1].Load())))
			a.heard.Add(1)
			select {
			case a.moved <- struct{}{}:
			default:
			}
		}
	}
}

// await returns when every stream has had that many moves, or ctx ends.
func (a *audience) await(ctx context.Context, moves int) {
	for int(a.heard.Load()) < moves*a.size && ctx.Err() == nil {
		select {
		case <-a.moved:
		case <-ctx.Done():
		}
	}
}

func (a *audience) dismiss() {
	a.cancel()
	a.reading.Wait()
}
