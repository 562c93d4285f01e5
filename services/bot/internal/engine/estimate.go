package engine

import (
	"context"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/scoring"
	"github.com/tengen-go/tengen/services/bot/internal/nn"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

// likely is the ownership from which an estimate gives a point to a player.
const likely = 0.4

// Estimate is a guess at how a game will end.
type Estimate struct {
	BlackLead, BlackWins float32
	// Owners is Empty where a point is still open.
	Owners [goban.PointLimit]goban.Color
}

// Estimate averages the net's view of a position over all symmetries.
func (p *Pool) Estimate(ctx context.Context, pos *position.Position) (*Estimate, error) {
	e := &Estimate{BlackWins: 0.5, Owners: scoring.PassAlive(&pos.Board)}
	var owned ownership
	err := p.with(ctx, func(w *worker) error {
		views, weight := w.views(pos, nn.Symmetries), sign(pos.ToMove)/nn.Symmetries
		for i := range views {
			owned.add(&views[i], 1.0/nn.Symmetries)
			e.BlackLead += weight * views[i].Lead
			e.BlackWins += weight * (views[i].Win - 0.5)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	for point := range pos.Board.Points() {
		for _, c := range []goban.Color{goban.Black, goban.White} {
			if e.Owners[point] == goban.Empty && sign(c)*owned[point] > likely {
				e.Owners[point] = c
			}
		}
	}
	return e, nil
}
