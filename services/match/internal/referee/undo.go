package referee

import (
	"context"

	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// RequestUndo asks for the side to take back a move. The CPU agrees at once.
func (r *Referee) RequestUndo(ctx context.Context, g *game.Game, c game.Color, number int32) error {
	line, err := r.storedLine(ctx, g)
	if err != nil {
		return err
	}
	if err := g.RequestUndo(c, number, line); err != nil || g.CPU() == game.Nobody {
		return err
	}
	return r.grantUndo(ctx, g, line)
}

// GrantUndo takes back the moves that the waiting request asks for.
func (r *Referee) GrantUndo(ctx context.Context, g *game.Game) error {
	line, err := r.storedLine(ctx, g)
	if err != nil {
		return err
	}
	return r.grantUndo(ctx, g, line)
}

// storedLine reads the log as far as it went before this change.
func (r *Referee) storedLine(ctx context.Context, g *game.Game) (game.Line, error) {
	return r.Records.Line(ctx, &stored.Match{Id: g.Id, Seq: g.Seq - int32(len(g.Added[game.PublicLog]))})
}

func (r *Referee) grantUndo(ctx context.Context, g *game.Game, line game.Line) error {
	position, err := r.PositionAfter(ctx, g.Match, line, g.UndoRequest.GetMoveNumber()-1)
	if err != nil {
		return err
	}
	var whole *rulesv1.ReplayResponse
	if g.Superko() {
		if whole, err = r.replay(ctx, g.Match, line); err != nil {
			return err
		}
	}
	g.GrantUndo(line, position, whole.GetHashes())
	return nil
}

// PositionAfter returns the position after the first n moves of a longer line.
func (r *Referee) PositionAfter(ctx context.Context, m *stored.Match, line game.Line, n int32) (*stored.Position, error) {
	replay, err := r.replay(ctx, m, line[:n])
	if err != nil {
		return nil, err
	}
	return line.PositionBefore(n, replay), nil
}

func (r *Referee) replay(ctx context.Context, m *stored.Match, line game.Line) (*rulesv1.ReplayResponse, error) {
	return r.Rules.Replay(ctx, &rulesv1.ReplayRequest{Position: game.Position(m, m.GetSettings().GetStart()), Moves: line.Moves()})
}
