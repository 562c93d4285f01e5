package bridge

import (
	"context"
	"fmt"

	"github.com/tengen-go/tengen/internal/wire"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/goban"
)

// history is what a match's events tell and its present state does not.
type history struct {
	events <-chan *matchv1.Event
	seq    int32

	start   goban.Board
	moves   []goban.Move
	resumed bool
	// counting is the latest start of counting, and touched says that a player
	// has marked or confirmed since.
	counting *matchv1.Event
	touched  bool
	// judgement is the server's marking, once it has shown one.
	judgement *matchv1.Marking
}

// catchUp reads events up to a version of the match, and no further.
func (h *history) catchUp(ctx context.Context, version int32) error {
	for h.seq < version {
		select {
		case event := <-h.events:
			if err := h.add(event); err != nil {
				return err
			}
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

func (h *history) add(event *matchv1.Event) (err error) {
	h.seq = event.GetSeq()
	switch kind := event.GetKind().(type) {
	case *matchv1.Event_Created:
		h.start, err = wire.ReadBoard(kind.Created.GetBoard())
	case *matchv1.Event_Move:
		move := goban.Move{Color: wire.ReadColor(kind.Move.GetColor())}
		move.Point, err = wire.ReadPoint(&h.start, kind.Move.GetPoint())
		h.moves = append(h.moves, move)
	case *matchv1.Event_Undone:
		h.moves = h.moves[:min(len(h.moves), int(kind.Undone.GetPosition().GetMoveCount()))]
	case *matchv1.Event_Counting:
		h.counting, h.touched, h.judgement = event, false, nil
		if kind.Counting.GetScoring().GetJudged() {
			h.judgement = kind.Counting
		}
	case *matchv1.Event_Marked:
		if wire.ReadColor(kind.Marked.GetColor()) == goban.Empty {
			h.judgement = kind.Marked
		} else {
			h.touched = true
		}
	case *matchv1.Event_Confirmed:
		h.touched = true
	case *matchv1.Event_Judged:
		// The judgement would have replaced an untouched marking that differed from it.
		if !h.touched {
			h.judgement = h.counting.GetCounting()
		}
	case *matchv1.Event_Resumed:
		h.resumed = true
	}
	if err != nil {
		return fmt.Errorf("event %d: %w", h.seq, err)
	}
	return nil
}
