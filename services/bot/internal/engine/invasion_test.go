package engine

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/cpurank"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/scoring"
	"github.com/tengen-go/tengen/services/bot/internal/position"
	"github.com/tengen-go/tengen/services/bot/internal/search"
)

var invasions = flag.Int("invasions", 2, "how many won games TestInvasionsAfterAPass plays")

// judgedLead returns by how much c wins if the game is counted now.
func judgedLead(t *testing.T, pos *position.Position, c goban.Color) float64 {
	t.Helper()
	score := must.Get(scoring.Count(&pos.Board, mustJudge(t, &pos.Board, pos.Territory()).Dead, scoring.Terms{
		Rules: pos.Rules, Komi: pos.Komi, BlackCaptures: pos.Prisoners[goban.Black], WhiteCaptures: pos.Prisoners[goban.White],
	}))
	return float64(sign(c)) * score.Lead()
}

// invadingMove is the best stone of a short search, by a player who will not pass.
func invadingMove(t *testing.T, pos position.Position) (move goban.Point) {
	t.Helper()
	pos.Rules = scoring.Chinese
	must.Succeed(t, pool.with(t.Context(), func(w *worker) error {
		framed := frame(w.evaluate(&pos, 0), open)
		found, err := w.searcher.Search(t.Context(), search.Request{
			Root: w.evaluate(&framed, 0), Allow: func(p goban.Point) bool { return p != goban.Pass }, Remaining: func(done int) int { return 40 - done },
		})
		if err == nil {
			move = found[0].Move
		}
		return err
	}))
	return move
}

// invade has the side to move play ten stones, and then both play the game out. It
// returns the other side's lead at the end.
func invade(t *testing.T, pos position.Position, defender Turn) float64 {
	t.Helper()
	cpu := pos.ToMove.Opponent()
	for n := 0; pos.Passes < 2 && n < 60; n++ {
		if n < 10 {
			_ = pos.Play(invadingMove(t, pos))
		} else {
			_ = pos.Play(mustMove(t, Turn{Position: pos}))
		}
		if defender.Position = pos; pos.Passes < 2 {
			_ = pos.Play(mustMove(t, defender))
		}
	}
	return judgedLead(t, &pos, cpu)
}

func TestAWeakRankKeepsWhatItHasPassedOn(t *testing.T) {
	pos := diagram(t, goban.Black, `
		9 . X O . . . . . .
		8 O O X . . . . . .
		7 O . X O O . . . .
		6 . . X X X . X . .
		5 . . X O O O O X .
		4 . X X O X O X . .
		3 . O O X X X X O .
		2 O . O O X X O O .
		1 . X O . O X X . O
		  A B C D E F G H J`)
	_ = pos.Play(goban.Pass)
	if before := judgedLead(t, &pos, goban.Black); before < 0 {
		t.Fatalf("Black passes with a lead of %v", before)
	}
	if lead := invade(t, pos, Turn{Level: weakest, HasPassed: true}); lead < 0 {
		t.Errorf("Black ends with a lead of %v", lead)
	}
}

// Two weak ranks play until one passes with a lead, and is then invaded.
func TestInvasionsAfterAPass(t *testing.T) {
	lost := map[bool]int{}
	for seed, played := uint64(100), 0; played < *invasions; seed++ {
		rng, level := rand.New(rand.NewPCG(seed, 0)), LevelOf([]cpurank.Rank{cpurank.Easy, cpurank.Weakest}[seed%2])
		pos, _ := position.New(9, nil)
		pos.SetTerms([]scoring.Rules{scoring.Chinese, scoring.Japanese}[seed/2%2], 6.5, 0)
		for pos.Passes == 0 || pos.Passes == 1 && judgedLead(t, &pos, pos.ToMove) > 0 {
			_ = pos.Play(mustMove(t, Turn{Position: pos, Level: level, Seed: rng.Uint64()}))
		}
		pos.Passes = 1
		before := judgedLead(t, &pos, pos.ToMove.Opponent())
		if before <= 0 {
			continue
		}
		played++
		for _, knows := range []bool{false, true} {
			after := invade(t, pos, Turn{Level: level, Seed: seed, HasPassed: knows})
			if t.Logf("game %d, told of its pass %v: from %v to %v", seed, knows, before, after); after < 0 {
				lost[knows]++
			}
		}
	}
	t.Logf("of %d won games it loses %d, and %d if it is not told of its pass", *invasions, lost[true], lost[false])
	// A few territories are unsound, whoever defends them.
	if 10*lost[true] > *invasions {
		t.Error("that is more than one in ten")
	}
}

func TestDisputedStonesAreCapturedAndOthersLeft(t *testing.T) {
	for _, level := range []Level{weakest, twoDan} {
		pos := diagram(t, goban.White, strings.Repeat("....XO...\n", 9))
		disputed, other := goban.Pt(1, 1), goban.Pt(1, 7)
		must.Get(pos.Board.Play(goban.White, disputed))
		must.Get(pos.Board.Play(goban.White, other))
		for pos.Passes < 2 && pos.Moves < 80 {
			if _ = pos.Play(goban.Pass); pos.Passes < 2 {
				_ = pos.Play(mustMove(t, Turn{Position: pos, Level: level, HasPassed: true, Capture: []goban.Point{disputed}}))
			}
		}
		if left := pos.Board.Stones(goban.White); pos.Passes < 2 || slices.Contains(left, disputed) || !slices.Contains(left, other) {
			t.Errorf("%v leaves\n%v", level, &pos.Board)
		}
	}
}
