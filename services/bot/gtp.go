package bot

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tengen-go/tengen/internal/cpurank"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/gtp"
	"github.com/tengen-go/tengen/services/bot/internal/engine"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

// GTPConfig sets up the built-in engine for a [gtp.Server].
type GTPConfig struct {
	// Level is easy, medium or hard.
	Level string
	// Rank, such as 12k or 1d, is played in place of the level.
	Rank      string
	Seed      uint64
	MayResign bool
}

func (c GTPConfig) level() (engine.Level, error) {
	if c.Rank != "" {
		rank, err := cpurank.Parse(c.Rank)
		return engine.LevelOf(rank), err
	}
	level, known := namedLevels[strings.ToLower(c.Level)]
	if !known {
		return level, fmt.Errorf("the level %q is not easy, medium or hard", c.Level)
	}
	return level, nil
}

// NewGTPEngine returns the built-in engine on one core. It is also a
// [gtp.SizeLimiter], a [gtp.Cleaner] and a [gtp.Analyzer].
func NewGTPEngine(config GTPConfig) (gtp.Engine, error) {
	level, err := config.level()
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

func (*gtpEngine) PlaysSize(size int) bool { return position.CheckSize(size) == nil }

func (e *gtpEngine) GenMove(ctx context.Context, game *gtp.Game, color goban.Color) (goban.Point, error) {
	return e.move(ctx, game, color, false)
}

func (e *gtpEngine) GenMoveCleanup(ctx context.Context, game *gtp.Game, color goban.Color) (goban.Point, error) {
	return e.move(ctx, game, color, true)
}

func (e *gtpEngine) move(ctx context.Context, game *gtp.Game, color goban.Color, cleanup bool) (goban.Point, error) {
	pos, err := gtpPosition(game, color)
	if err != nil {
		return goban.NoPoint, err
	}
	turn := &engine.Turn{
		Position: *pos, Level: e.level, Forbidden: repetitions(game, color), MayResign: e.config.MayResign, Seed: e.config.Seed,
		Limit: timeForMove(game, color), HasPassed: slices.Contains(game.Moves, goban.Move{Color: color, Point: goban.Pass}),
	}
	if cleanup {
		turn.Capture = game.Board.Stones(color.Opponent())
	}
	move, err := e.pool.Move(ctx, turn)
	if err == nil && move == engine.Resign {
		return move, gtp.ErrResign
	}
	return move, err
}

func gtpPosition(game *gtp.Game, color goban.Color) (*position.Position, error) {
	pos := &position.Position{Board: game.Board, ToMove: color, Prisoners: game.Captures, Moves: len(game.Moves)}
	pos.SetTerms(game.Rules, game.Komi, len(game.Handicap))
	pos.Remember(game.Moves)
	return pos, position.CheckSize(game.Board.Size())
}

// timeForMove is 0 for no limit. Overtime is shared among its stones, with a
// fifth kept back, and main time is spread as if every other empty point were
// still to be played.
func timeForMove(game *gtp.Game, color goban.Color) time.Duration {
	left := game.TimeLeft[color]
	if stones := game.StonesLeft[color]; stones > 0 {
		return max(1, left/time.Duration(stones)*4/5)
	}
	share := max(left/time.Duration(10+len(game.Board.Stones(goban.Empty))/2), game.Overtime*4/5)
	if left != 0 {
		return max(1, share)
	}
	return share
}

// repetitions returns the moves that would bring back an earlier position. GTP
// does not say which ko rule holds, so the engine keeps to the strictest.
func repetitions(game *gtp.Game, color goban.Color) (points []goban.Point) {
	for p := range game.Board.Points() {
		after := game.Board
		if _, err := after.Play(color, p); err == nil && slices.Contains(game.Earlier, after.Hash()) {
			points = append(points, p)
		}
	}
	return points
}

func (e *gtpEngine) DeadStones(ctx context.Context, game *gtp.Game) ([]goban.Point, error) {
	pos, err := gtpPosition(game, goban.Black)
	if err != nil {
		return nil, err
	}
	judgement, err := e.pool.Judge(ctx, &pos.Board, pos.Territory())
	return judgement.Dead, err
}

func (e *gtpEngine) Analyze(ctx context.Context, game *gtp.Game, a gtp.Analysis) error {
	pos, err := gtpPosition(game, a.Color)
	if err != nil {
		return err
	}
	return e.pool.Analyze(ctx, pos, append(repetitions(game, a.Color), a.Avoid...), a.Interval, func(lines []engine.Line) {
		candidates := make([]gtp.Candidate, len(lines))
		for i, l := range lines {
			candidates[i] = gtp.Candidate{Line: l.Moves, Visits: l.Visits, Win: float64(l.Win), Prior: float64(l.Prior)}
		}
		a.Report(candidates)
	})
}
