package bot

import (
	"context"
	"time"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/gtp"
	"github.com/tengen-go/tengen/pkg/scoring"
	"github.com/tengen-go/tengen/services/bot/internal/engine"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

// GTPConfig sets up the built-in engine for a [gtp.Server].
type GTPConfig struct {
	// Level is easy, medium or hard.
	Level     string
	Seed      uint64
	MayResign bool
}

// NewGTPEngine returns the built-in engine on one core.
func NewGTPEngine(config GTPConfig) (gtp.Engine, error) {
	level, err := engine.ParseLevel(config.Level)
	if err != nil {
		return nil, err
	}
	return &gtpEngine{pool: engine.NewPool(1), level: level, config: config}, nil
}

type gtpEngine struct {
	pool   *engine.Pool
	level  engine.Level
	config GTPConfig
}

func (e *gtpEngine) GenMove(ctx context.Context, game *gtp.Game, color goban.Color) (goban.Point, error) {
	if err := position.CheckSize(game.Board.Size()); err != nil {
		return goban.NoPoint, err
	}
	pos := position.Position{Board: game.Board, ToMove: color, Prisoners: game.Captures, Moves: len(game.Moves)}
	pos.SetTerms(game.Rules == scoring.Japanese, game.Komi, len(game.Handicap))
	pos.Remember(game.Moves)
	forbidden, err := repetitions(game, color)
	if err != nil {
		return goban.NoPoint, err
	}
	move, err := e.pool.Move(ctx, &engine.Turn{
		Position: pos, Level: e.level, Forbidden: forbidden, MayResign: e.config.MayResign, Seed: e.config.Seed,
		Limit: timeForMove(game.TimeLeft[color], &game.Board),
	})
	if err == nil && move == engine.Resign {
		return move, gtp.ErrResign
	}
	return move, err
}

// timeForMove spreads the time left as if every other empty point were still to be played.
func timeForMove(left time.Duration, b *goban.Board) time.Duration {
	return left / time.Duration(10+len(b.Stones(goban.Empty))/2)
}

// repetitions returns the moves that would bring back an earlier position. GTP
// does not say which ko rule holds, so the engine keeps to the strictest.
func repetitions(game *gtp.Game, color goban.Color) ([]goban.Point, error) {
	board, err := goban.FromStones(game.Board.Size(), game.Handicap, nil)
	if err != nil {
		return nil, err
	}
	seen := make(map[uint64]bool, len(game.Moves))
	for _, move := range game.Moves {
		seen[board.Hash()] = true
		if _, err := board.Play(move.Color, move.Point); err != nil {
			return nil, err
		}
	}
	var points []goban.Point
	for p := range board.Points() {
		after := board
		if _, err := after.Play(color, p); err == nil && seen[after.Hash()] {
			points = append(points, p)
		}
	}
	return points, nil
}

func (e *gtpEngine) DeadStones(ctx context.Context, game *gtp.Game) ([]goban.Point, error) {
	if err := position.CheckSize(game.Board.Size()); err != nil {
		return nil, err
	}
	judgement, err := e.pool.Judge(ctx, &game.Board)
	return judgement.Dead, err
}
