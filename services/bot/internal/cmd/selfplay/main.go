// Command selfplay finishes games with quick and careless play, to give the
// trainer the weak play, dead stones and endings that professional records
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
	"time"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/engine"
	"github.com/tengen-go/tengen/services/bot/internal/position"
	"github.com/tengen-go/tengen/services/bot/internal/search"
)

// A player is careless with one of these chances at each move.
var carelessness = []float64{0, 0.03, 0.1, 0.2, 0.35}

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
	chance := [...]float64{
		goban.Black: carelessness[rng.IntN(len(carelessness))],
		goban.White: carelessness[rng.IntN(len(carelessness))],
	}
	var moves strings.Builder
	for pos.Passes < 2 && pos.Moves < 3*size*size/2 {
		var move goban.Point
		if rng.Float64() < chance[pos.ToMove] {
			move = carelessMove(pos, rng)
		}
		if move == goban.NoPoint {
			// With no time to search, the engine plays the net's first choice.
			turn := &engine.Turn{Position: *pos, Level: engine.Medium, Seed: rng.Uint64(), Limit: time.Nanosecond}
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
