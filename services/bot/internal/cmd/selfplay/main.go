// Command selfplay finishes games with weak or careless play, to give the
// trainer the mistakes, dead stones and endings that professional records
// lack. For each line on standard input, in the form of [position.ParseRecord],
// it writes a line of the further moves.
package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/engine"
	"github.com/tengen-go/tengen/services/bot/internal/position"
	"github.com/tengen-go/tengen/services/bot/internal/search"
)

// A style is a level that does not search, and the chance of a careless move instead.
type style struct {
	level    engine.Level
	careless float64
}

var styles = []style{
	{},
	{careless: 0.03},
	{careless: 0.1},
	{careless: 0.2},
	{careless: 0.35},
	{level: engine.LevelOf(-6)},
	{level: engine.LevelOf(-10)},
	{level: engine.LevelOf(-14)},
	{level: engine.Easy},
}

func main() {
	if err := run(context.Background(), os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "selfplay:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, r io.Reader, w io.Writer) error {
	pool, lines := engine.NewPool(1), bufio.NewScanner(r)
	// A resumed run must not play the games of the first again.
	rng := rand.New(rand.NewPCG(rand.Uint64(), 0))
	for number := 1; lines.Scan(); number++ {
		pos, err := position.ParseRecord(lines.Text())
		if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
		moves, err := finish(ctx, pool, &pos, rng)
		if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
		if _, err := fmt.Fprintln(w, moves); err != nil {
			return err
		}
	}
	return lines.Err()
}

func finish(ctx context.Context, pool *engine.Pool, pos *position.Position, rng *rand.Rand) (string, error) {
	size := pos.Board.Size()
	players := [...]style{goban.Black: styles[rng.IntN(len(styles))], goban.White: styles[rng.IntN(len(styles))]}
	var moves strings.Builder
	for pos.Passes < 2 && pos.Moves < 3*size*size/2 {
		var move goban.Point
		player := players[pos.ToMove]
		if rng.Float64() < player.careless {
			move = carelessMove(pos, rng)
		}
		if move == goban.NoPoint {
			turn := &engine.Turn{Position: *pos, Level: player.level, Seed: rng.Uint64()}
			var err error
			if move, err = pool.Move(ctx, turn); err != nil {
				return "", err
			}
		}
		if err := pos.Play(move); err != nil {
			return "", err
		}
		moves.WriteString(position.RecordPoint(move, size))
	}
	return moves.String(), nil
}

// carelessMove plays anywhere or, more often, near the player's own last move,
// as a novice who keeps adding to a lost group does. It may find no move.
func carelessMove(pos *position.Position, rng *rand.Rand) goban.Point {
	b, last := &pos.Board, pos.Recent[1]
	near := b.Contains(last) && rng.IntN(3) > 0
	points := slices.DeleteFunc(b.Stones(goban.Empty), func(p goban.Point) bool {
		dx, dy := p.X()-last.X(), p.Y()-last.Y()
		return near && dx*dx+dy*dy > 4 || !search.Playable(b, pos.ToMove, p)
	})
	if len(points) == 0 {
		return goban.NoPoint
	}
	return points[rng.IntN(len(points))]
}
