package engine

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/corpus"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

// instant leaves no time to search, so the engine plays the net's first choice.
const instant = time.Nanosecond

// realGames returns that many games of a corpus file, evenly spaced.
func realGames(t *testing.T, file string, count int) (picked []corpus.Game) {
	t.Helper()
	games, err := corpus.Read(testenv.Data(t, "corpus/"+file+".txt.gz"))
	if err != nil {
		t.Fatal(err)
	}
	for i := range count {
		picked = append(picked, games[i*len(games)/count])
	}
	return picked
}

// playOut has the engine finish a real game, and returns each position on the way.
func playOut(t *testing.T, game corpus.Game) (positions []position.Position) {
	t.Helper()
	pos, err := position.New(game.Size, game.Handicap)
	if err != nil {
		t.Fatal(err)
	}
	pos.Komi = 7.5
	for moves := game.Moves; pos.Passes < 2 && pos.Moves < 2*game.Size*game.Size; {
		var move goban.Point
		if len(moves) > 0 && moves[0] != goban.Pass {
			move, moves = moves[0], moves[1:]
		} else {
			move, moves = mustMove(t, Turn{Position: pos, Level: twoDan, Limit: instant}), nil
		}
		if err := pos.Play(move); err != nil {
			t.Fatal(err)
		}
		positions = append(positions, pos)
	}
	return positions
}

func mustJudge(t *testing.T, b *goban.Board, territory bool) Judgement {
	t.Helper()
	j, err := pool.Judge(t.Context(), b, territory)
	if err != nil {
		t.Fatal(err)
	}
	return j
}

// litter has a player throw as many lone stones into the other's territory as
// fit, and returns the board with those stones added to the dead. None
// touches a stone of its own side, even diagonally, or leaves a chain of the
// owner's fewer than four liberties.
func litter(b goban.Board, dead []goban.Point, by goban.Color, rng *rand.Rand) (goban.Board, []goban.Point) {
	score, dead := count(&b, dead), slices.Clone(dead)
	points := slices.DeleteFunc(b.Stones(goban.Empty), func(p goban.Point) bool { return score.Owner(p) != by.Opponent() })
	rng.Shuffle(len(points), func(i, j int) { points[i], points[j] = points[j], points[i] })
	own := func(n goban.Point) bool { return b.At(n) == by }
	harmed := func(n goban.Point) bool { return own(n) || b.At(n) != goban.Empty && b.Liberties(n) <= 4 }
	for _, p := range points {
		if slices.ContainsFunc(slices.Collect(b.Neighbors(p)), harmed) || slices.ContainsFunc(slices.Collect(b.Diagonals(p)), own) {
			continue
		}
		if _, err := b.Play(by, p); err == nil {
			dead = append(dead, p)
		}
	}
	return b, count(&b, dead).Dead
}
