package engine

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/scoring"
	"github.com/tengen-go/tengen/services/bot/internal/position"
	"github.com/tengen-go/tengen/services/bot/internal/search"
)

// brief keeps the hard level quick where the answer does not depend on depth.
const brief = 30 * time.Millisecond

func TestPassesWhenNothingGains(t *testing.T) {
	for _, level := range levels {
		for _, c := range colors {
			for rules := range scoring.NewZealand + 1 {
				pos := diagram(t, c, finishedGame)
				pos.Rules = rules
				if move := mustMove(t, Turn{Position: pos, Level: level, MayResign: true}); move != goban.Pass {
					t.Errorf("%v as %v (%v rules) plays %q", level, c, rules, move)
				}
			}
		}
	}
}

func TestClosesABorderEvenAfterAPass(t *testing.T) {
	for _, level := range levels {
		for _, c := range colors {
			pos := diagram(t, c.Opponent(), openBorder)
			_ = pos.Play(goban.Pass)
			if move := mustMove(t, Turn{Position: pos, Level: level, Limit: brief}); move == goban.Pass {
				t.Errorf("%v as %v passes", level, c)
			}
		}
	}
}

func TestDoesNotBreakASeki(t *testing.T) {
	for _, level := range levels {
		for _, c := range colors {
			move := mustMove(t, Turn{Position: diagram(t, c, sekiBoard), Level: level, Limit: brief})
			if slices.Contains([]string{"A1", "C1", "E1"}, move.String()) {
				t.Errorf("%v as %v plays %v", level, c, move)
			}
		}
	}
}

func TestKeepsOffForbiddenPoints(t *testing.T) {
	turn := Turn{Position: diagram(t, goban.Black, openBorder), Level: twoDan}
	for range 3 {
		move := mustMove(t, turn)
		if slices.Contains(turn.Forbidden, move) {
			t.Fatalf("plays %v though %v are forbidden", move, turn.Forbidden)
		}
		turn.Forbidden = append(turn.Forbidden, move)
	}
}

func TestSeedDecidesTheMove(t *testing.T) {
	start, _ := position.New(13, nil)
	seen := map[goban.Point]bool{}
	for seed := range uint64(6) {
		turn := Turn{Position: start, Level: Easy, Seed: seed}
		move := mustMove(t, turn)
		if again := mustMove(t, turn); again != move {
			t.Errorf("seed %d gives %v and then %v", seed, move, again)
		}
		seen[move] = true
	}
	if len(seen) < 2 {
		t.Errorf("every seed opens with %v", seen)
	}
}

func TestResignsOnlyLateAndOnlyIfAllowed(t *testing.T) {
	pos := diagram(t, goban.Black, openBorder)
	pos.Komi = 40.5
	early, even := pos, pos
	early.Moves, even.Komi = 30, 7.5
	for name, c := range map[string]struct {
		turn   Turn
		resign bool
	}{
		"hopeless":    {Turn{Position: pos, MayResign: true}, true},
		"not allowed": {Turn{Position: pos}, false},
		"early":       {Turn{Position: early, MayResign: true}, false},
		"a few short": {Turn{Position: even, MayResign: true}, false},
	} {
		if move := mustMove(t, c.turn); (move == Resign) != c.resign {
			t.Errorf("%s: plays %q", name, move)
		}
	}
}

func TestPlaysSensiblyAgainstNineStones(t *testing.T) {
	stones, _ := goban.HandicapPoints(19, 9)
	pos, _ := position.New(19, stones)
	pos.SetTerms(scoring.Chinese, 0.5, 9)
	move := mustMove(t, Turn{Position: pos, Level: twoDan, MayResign: true})
	if !pos.Board.Contains(move) || min(move.X(), move.Y(), 18-move.X(), 18-move.Y()) < 2 {
		t.Errorf("opens with %q", move)
	}
}

func TestTheWeakestRankFinishesAndWinsAgainstCarelessPlayers(t *testing.T) {
	opponents := map[string]func(*position.Position, *rand.Rand) goban.Point{
		"passer": func(*position.Position, *rand.Rand) goban.Point { return goban.Pass },
		"random": func(pos *position.Position, rng *rand.Rand) goban.Point {
			points := slices.DeleteFunc(pos.Board.Stones(goban.Empty), func(p goban.Point) bool {
				return !search.Playable(&pos.Board, pos.ToMove, p)
			})
			return append(points, goban.Pass)[rng.IntN(len(points)+1)]
		},
	}
	for name, opponent := range opponents {
		for _, cpu := range colors {
			t.Run(fmt.Sprint(name, "/", cpu), func(t *testing.T) {
				pos, _ := position.ParseRecord("9 chinese 7.5 - -")
				for rng := rand.New(rand.NewPCG(1, 2)); pos.Passes < 2; {
					move := opponent(&pos, rng)
					if pos.ToMove == cpu {
						move = mustMove(t, Turn{Position: pos, Level: weakest})
					}
					if err := pos.Play(move); err != nil || pos.Moves > 200 {
						t.Fatalf("move %d, %v: %v\n%v", pos.Moves, move, err, &pos.Board)
					}
				}
				judged, _ := pool.Judge(t.Context(), &pos.Board, false)
				if lead := count(&pos.Board, judged.Dead).Lead() - pos.Komi; float64(sign(cpu))*lead < 0 {
					t.Errorf("Black leads by %v\n%v", lead, &pos.Board)
				}
			})
		}
	}
}

func TestDoesNotPassTwiceWhileItsTerritoryIsBeingFilled(t *testing.T) {
	rows := slices.Repeat([]string{"....XO..."}, 9)
	for _, level := range levels {
		pos := diagram(t, goban.Black, strings.Join(rows, "\n"))
		_, _ = pos.Play(goban.Pass), pos.Play(goban.Pt(0, 0))
		if move := mustMove(t, Turn{Position: pos, Level: level, Limit: brief}); move == goban.Pass {
			t.Errorf("%v passes", level)
		}
	}
}

func TestBothSidesPlayOnAfterNineStonesOnASmallBoard(t *testing.T) {
	stones, _ := goban.HandicapPoints(9, 9)
	for _, level := range levels {
		pos, _ := position.New(9, stones)
		pos.SetTerms(scoring.Chinese, 0.5, 9)
		for range 6 {
			move := mustMove(t, Turn{Position: pos, Level: level, MayResign: true, Limit: brief})
			if !pos.Board.Contains(move) || pos.Play(move) != nil {
				t.Fatalf("%v plays %q as move %d", level, move, pos.Moves+1)
			}
		}
	}
}
