package bot

import (
	"context"
	"errors"
	"time"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/engine"
	"github.com/tengen-go/tengen/services/bot/internal/outside"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

// move asks the level's outside engine, if it has one, and otherwise or on any
// failure the built-in one. Each leaves a part of the caller's time for what follows.
func (s *Service) move(ctx context.Context, turn *engine.Turn) (goban.Point, error) {
	if e, found := s.outside[turn.Level]; found {
		patience, cancel := ctx, func() {}
		if deadline, ok := ctx.Deadline(); ok {
			patience, cancel = context.WithDeadline(ctx, deadline.Add(-min(time.Until(deadline)/2, 2*time.Second)))
		}
		move, err := e.Move(patience, turn)
		cancel()
		// An outside engine does not know of a dispute, so the built-in one has the say on passing.
		if err == nil && (move != goban.Pass || len(turn.Capture) == 0) {
			return move, nil
		}
		if err != nil && ctx.Err() == nil && !errors.Is(err, outside.ErrDown) {
			e.log.WarnContext(ctx, "the outside engine gave no move, so the built-in one plays", "error", err)
		}
	}
	// The outside engine may still be reading the turn.
	own := *turn
	if deadline, ok := ctx.Deadline(); ok {
		own.Limit = max(1, time.Until(deadline)/2)
	}
	return s.pool.Move(ctx, &own)
}

// handicapStone places a stone of a free handicap. No outside engine is asked,
// since genmove may answer with a pass.
func handicapStone(pos *position.Position, left int) (goban.Point, error) {
	if left < 0 || pos.ToMove != goban.Black {
		return goban.NoPoint, fault.BadField("handicapStonesLeft", "engine.handicapStonesLeft", "must be 0, or positive with Black to move")
	}
	p := goban.FreeHandicapPoint(&pos.Board, left)
	if p == goban.NoPoint {
		return p, fault.Refused(apiv1.Reason_BAD_POSITION, "engine.noRoom", "The board has no room for a handicap stone.")
	}
	return p, nil
}
