package engine

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/cpurank"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/scoring"
	"github.com/tengen-go/tengen/services/bot/internal/position"
	"github.com/tengen-go/tengen/services/bot/internal/search"
)

// weakMove is the easy level's, or one time in four a move on any point.
func weakMove(t *testing.T, pos *position.Position, rng *rand.Rand) goban.Point {
	t.Helper()
	move := mustMove(t, Turn{Position: *pos, Level: Easy, Seed: rng.Uint64()})
	points := slices.DeleteFunc(pos.Board.Stones(goban.Empty), func(p goban.Point) bool { return !search.Playable(&pos.Board, pos.ToMove, p) })
	if move != goban.Pass && len(points) > 0 && rng.IntN(4) == 0 {
		return points[rng.IntN(len(points))]
	}
	return move
}

// A weak player passes from the moment that the board is settled, dame or no dame.
func TestNoRankDragsOutAFinishedGame(t *testing.T) {
	games, needed := 6, map[int]int{}
	if testenv.Long() {
		games = 200
	}
	for seed := range games {
		t.Run(strconv.Itoa(seed), func(t *testing.T) { endWeakGame(t, seed, needed) })
	}
	t.Logf("endings by the passes needed: %v", needed)
}

// endWeakGame plays a game until it is settled, and tallies the passes that each rank then takes.
func endWeakGame(t *testing.T, seed int, needed map[int]int) {
	t.Helper()
	rng := rand.New(rand.NewPCG(uint64(seed), 0))
	pos, _ := position.New(9, nil)
	rules := scoring.Rules(seed % 5)
	pos.SetTerms(rules, rules.Komi(), 0)
	cpu := colors[seed%2]
	for pos.Passes < 2 && (pos.ToMove == cpu || !settledBoard(t, &pos)) {
		if pos.Moves > 300 {
			t.Fatalf("game %d has no end\n%v", seed, &pos.Board)
		}
		if pos.ToMove == cpu {
			_ = pos.Play(mustMove(t, Turn{Position: pos, Level: Easy, Seed: rng.Uint64()}))
		} else {
			_ = pos.Play(weakMove(t, &pos, rng))
		}
	}
	for _, rank := range endingRanks() {
		level := LevelOf(rank)
		end, passes := pos, 0
		for ; end.Passes < 2; passes++ {
			if _ = end.Play(goban.Pass); end.Passes < 2 {
				_ = end.Play(mustMove(t, Turn{Position: end, Level: level, Limit: brief}))
			}
		}
		if needed[passes]++; passes > 3 {
			t.Errorf("game %d: %v as %v under %v rules makes a player pass %d times\n%v\n%v", seed, rank, cpu, rules, passes, &pos.Board, &end.Board)
		}
	}
}

// endingRanks returns the weakest rank and each that searches. After a pass there
// is no slack, so the ranks between play as the weakest does.
func endingRanks() (ranks []cpurank.Rank) {
	for rank := cpurank.Weakest; rank <= cpurank.Strongest; rank++ {
		if rank == cpurank.Weakest || LevelOf(rank).Visits > 0 {
			ranks = append(ranks, rank)
		}
	}
	return ranks
}

// settledBoard looks at the borders first, which is quicker than a judgement.
func settledBoard(t *testing.T, pos *position.Position) bool {
	t.Helper()
	b := &pos.Board
	if pos.Moves < 2*b.Size() {
		return false
	}
	e, err := pool.Estimate(t.Context(), pos)
	if err != nil {
		t.Fatal(err)
	}
	dead := slices.DeleteFunc(slices.Collect(b.Points()), func(p goban.Point) bool { return b.At(p) == goban.Empty || e.Owners[p] != b.At(p).Opponent() })
	return bordersClosed(b, count(b, dead)) && mustJudge(t, b, pos.Territory()).Settled
}

func TestNoOneIsTheFirstToPassInTheMiddleOfALopsidedGame(t *testing.T) {
	for seed := range uint64(4) {
		pos, _ := position.ParseRecord("9 chinese 7.5 - -")
		players := [...]Level{goban.Black: {}, goban.White: LevelOf(cpurank.Weakest)}
		for pos.Moves < 36 {
			move := mustMove(t, Turn{Position: pos, Level: players[pos.ToMove], Seed: seed})
			if move == goban.Pass {
				t.Fatalf("game %d: %v passes as move %d\n%v", seed, pos.ToMove, pos.Moves+1, &pos.Board)
			}
			_ = pos.Play(move)
		}
	}
}

func TestAfterAPassDameAreFilledOnlyIfThatChangesTheWinner(t *testing.T) {
	for _, c := range []struct {
		rules scoring.Rules
		komi  float64
		pass  bool
	}{
		{scoring.Japanese, -2.5, true},
		{scoring.Korean, 6.5, true},
		{scoring.Chinese, -2.5, true},
		{scoring.AGA, 7.5, true},
		{scoring.Chinese, 0.5, false},
	} {
		for _, level := range levels {
			pos := diagram(t, goban.White, strings.Repeat("...X.O...\n", 9))
			pos.SetTerms(c.rules, c.komi, 0)
			_ = pos.Play(goban.Pass)
			if move := mustMove(t, Turn{Position: pos, Level: level, Limit: brief}); (move == goban.Pass) != c.pass {
				t.Errorf("%v plays %v under %v rules with komi %v", level, move, c.rules, c.komi)
			}
		}
	}
}
