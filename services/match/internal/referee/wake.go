package referee

import (
	"context"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/match/internal/game"
)

// Wake lets a match do whatever is due, and sets its next wake-up.
func (r *Referee) Wake(ctx context.Context, id string) error {
	discard := false
	_, err := r.Do(ctx, Command{ID: id, Optimistic: true, Idle: true, woken: true, Prepare: func(ctx context.Context, g *game.Game) (Decision, error) {
		if discard = g.MustDiscard(); discard || !g.MustPack() {
			return Change((*game.Game).Touch), nil
		}
		archive, err := r.Matches.Pack(ctx, g.Match)
		return Change(func(g *game.Game) { g.Pack(archive) }), err
	}})
	if err == nil && discard {
		return r.Matches.Delete(ctx, id)
	}
	if fault.ReasonOf(err) == apiv1.Reason_NOT_FOUND {
		return r.Matches.DropWakeup(ctx, id)
	}
	return err
}
