package engine

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/corpus"
	"github.com/tengen-go/tengen/pkg/goban"
)

func TestSettled(t *testing.T) {
	rows := strings.Repeat
	for name, c := range map[string]struct {
		board   string
		settled bool
	}{
		"dead stones":             {finishedGame, true},
		"seki":                    {sekiBoard, true},
		"a wall":                  {rows("....XO...\n", 9), true},
		"a line of dame":          {rows("...X.O...\n", 9), true},
		"throw-ins behind a wall": {rows("....XO...\n", 4) + rows("O...XO...\n....XO...\n", 2) + "O...XO...", true},
		"throw-ins on both sides": {`
			O . . X O . . . X
			. O X X O . O . .
			. X . X O O . X .
			O . X X X O . O .
			. . . . X O O . X
			. X . X X X O O O
			O . X X O O O . .
			. . X O O . O X .
			. . X X O . . . X`, true},
		"stones enough to live behind a wall": {rows("....XO...\n.O..XO...\n....XO...\n", 3), false},
		"an empty board":                      {rows(".........\n", 9), false},
		"one stone":                           {rows(".........\n", 4) + "....X....\n" + rows(".........\n", 4), false},
		"an open border":                      {openBorder, false},
		"a gap in a wall":                     {rows("....XO...\n", 8) + ".....O...", false},
		"a wide frontier":                     {rows("..X...O..\n", 9), false},
		"life hangs on the move": {`
			. . . O X O . . .
			O O O O X O . . .
			X X X X X O . . .
			` + rows("....XO...\n", 6), false},
		"a capturing race": {`
			. . X O X O . . .
			. . X O X O . . .
			. . X O X O . . .
			. . X . . O . . .
			. . X X O O . . .
			` + rows("...XO....\n", 4), false},
	} {
		pos := diagram(t, goban.Black, c.board)
		if j := mustJudge(t, &pos.Board, false); j.Settled != c.settled {
			t.Errorf("%s: %+v", name, j)
		}
	}
}

// endings are enough real games for a share of them to mean something.
func endings(t *testing.T) []corpus.Game {
	return slices.Concat(realGames(t, "9x9-pro", 70), realGames(t, "13x13-pro", 15), realGames(t, "cwi-even", 15))
}

// A tally counts how often something held.
type tally struct{ held, of int }

func (c *tally) add(held bool) {
	if c.of++; held {
		c.held++
	}
}

func (c tally) want(t *testing.T, what string, percent int) {
	t.Helper()
	t.Logf("%s: %d of %d", what, c.held, c.of)
	if c.of == 0 || 100*c.held < percent*c.of {
		t.Errorf("%s: want %d%%", what, percent)
	}
}

// The rest of each game shows which of its positions were not settled.
func TestRealGamesAreSettledAtTheEndAndNotBefore(t *testing.T) {
	var ends, earlier tally
	for _, game := range endings(t) {
		positions := playOut(t, game)
		end := &positions[len(positions)-1].Board
		judged := mustJudge(t, end, false)
		ends.add(judged.Settled)
		final := count(end, judged.Dead)
		for _, back := range []int{game.Size, 2 * game.Size, 3 * game.Size, len(positions) / 2} {
			b := &positions[max(0, len(positions)-back)].Board
			j := mustJudge(t, b, false)
			then, changed := count(b, j.Dead), 0
			for p := range b.Points() {
				// Dame that were filled are no change.
				if then.Owner(p) != final.Owner(p) && (then.Owner(p) != goban.Empty || end.At(p) == goban.Empty) {
					changed++
				}
			}
			if changed >= 3 {
				earlier.add(!j.Settled)
			}
		}
	}
	ends.want(t, "finished boards that are settled", 90)
	earlier.want(t, "boards that went on to change by 3 points or more, and are not settled", 95)
}

// Unanswered stones are not all useless: a few of these boards really have changed.
// The shares wanted are a little under those measured, to catch a judge that gets worse.
func TestThrowInsSeldomChangeAJudgement(t *testing.T) {
	var right, settled tally
	rng, thrown := rand.New(rand.NewPCG(1, 2)), 0
	for _, game := range endings(t) {
		positions := playOut(t, game)
		end := positions[len(positions)-1].Board
		judged := mustJudge(t, &end, false)
		for _, c := range colors {
			b, dead := litter(end, judged.Dead, c, rng)
			if len(dead) == len(judged.Dead) || !judged.Settled {
				continue
			}
			j := mustJudge(t, &b, false)
			right.add(slices.Equal(j.Dead, dead))
			settled.add(j.Settled)
			thrown += len(dead) - len(judged.Dead)
		}
	}
	t.Logf("%d stones thrown in", thrown)
	right.want(t, "dead stones exactly right", 90)
	settled.want(t, "still settled", 70)
}
