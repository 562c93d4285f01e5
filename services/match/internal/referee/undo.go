package referee

import (
	"context"

	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// RequestUndo prepares the side's request to take back a move. The CPU agrees at once.
func (r *Referee) RequestUndo(ctx context.Context, g *game.Game, c game.Color, number int32) (Decision, error) {
	line, err := r.Matches.Line(ctx, g.AsStored())
	if err != nil {
		return nil, err
	}
	if err := g.CheckUndo(c, number, line); err != nil {
		return nil, err
	}
	if g.CPU() == game.Nobody {
		return func(g *game.Game) error { return g.RequestUndo(c, number) }, nil
	}
	grant, err := r.grantUndo(ctx, g, line, number)
	return func(g *game.Game) error {
		if err := g.RequestUndo(c, number); err != nil {
			return err
		}
		return grant(g)
	}, err
}

// GrantUndo prepares taking back the moves that the waiting request asks for.
func (r *Referee) GrantUndo(ctx context.Context, g *game.Game) (Decision, error) {
	line, err := r.Matches.Line(ctx, g.AsStored())
	if err != nil {
		return nil, err
	}
	return r.grantUndo(ctx, g, line, g.UndoRequest.GetMoveNumber())
}

func (r *Referee) grantUndo(ctx context.Context, g *game.Game, line game.Line, number int32) (Decision, error) {
	position, err := r.PositionAfter(ctx, g.Match, line, number-1)
	if err != nil {
		return nil, err
	}
	whole, err := r.replay(ctx, g.Match, line)
	return Change(func(g *game.Game) { g.GrantUndo(line, position, whole.GetHashes()) }), err
}

// PositionAfter returns the position after the first n moves of a longer line.
func (r *Referee) PositionAfter(ctx context.Context, m *stored.Match, line game.Line, n int32) (*stored.Position, error) {
	replay, err := r.replay(ctx, m, line[:n])
	if err != nil {
		return nil, err
	}
	return line.PositionBefore(n, m.GetStart(), replay), nil
}

func (r *Referee) replay(ctx context.Context, m *stored.Match, line game.Line) (*rulesv1.ReplayResponse, error) {
	return r.Rules.Replay(ctx, &rulesv1.ReplayRequest{Position: game.Position(m, m.GetStart()), Moves: line.Moves(), Rules: m.GetOptions().GetRules()})
}
