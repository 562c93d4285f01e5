package search

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/nn"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

// Black has five white stones in atari, and the border at the top to settle.
const fight = `
	9 . . . . . . . . .
	8 . . . X O O O . .
	7 . X X X X . O . .
	6 . X O O X X O . .
	5 . X O O O X O . .
	4 . . X X O X O . .
	3 . . . X . X O . .
	2 . . . X X X O . .
	1 . . . . . . . . .
	  A B C D E F G H J`

func request(t *testing.T, visits int) (*Searcher, Request) {
	t.Helper()
	b, err := goban.ParseDiagram(fight)
	if err != nil {
		t.Fatal(err)
	}
	e, root := nn.NewEvaluator(), []nn.Query{{Position: position.Position{Board: b, ToMove: goban.Black, Komi: 7.5}}}
	e.Evaluate(root)
	return New(e), Request{
		Root: &root[0], Allow: anyMove,
		Remaining: func(done int) int { return visits - done },
	}
}

func TestSearchIsRepeatableAndKeepsToItsBudget(t *testing.T) {
	s, r := request(t, 50)
	first, _ := s.Search(t.Context(), r)
	second, _ := s.Search(t.Context(), r)
	if !slices.Equal(first, second) {
		t.Errorf("the same search gave\n%v\n%v", first, second)
	}
	visits := 0
	for _, c := range first {
		visits += c.Visits
	}
	if visits <= 25 || visits > 50 {
		t.Errorf("%d visits of a budget of 50", visits)
	}
	if slices.ContainsFunc(s.nodes, func(n node) bool { return n.pending != 0 }) {
		t.Error("a visit was left unfinished")
	}
}

func TestSearchOverrulesAMisleadingPolicy(t *testing.T) {
	s, r := request(t, 100)
	honest, _ := s.Search(t.Context(), r)
	corner := goban.Pt(8, 0)
	index := r.Root.Position.Board.Index
	r.Root.Policy[index(corner)] = slices.Max(r.Root.Policy[:81]) + 1
	misled, _ := s.Search(t.Context(), r)
	if misled[0].Move == corner || misled[0].Lead < honest[0].Lead-5 {
		t.Errorf("chose %+v, where an honest policy gives %+v", misled[0], honest[0])
	}
}

func TestOnlyThePassIsLeftWhenNothingIsAllowed(t *testing.T) {
	s, r := request(t, 10)
	r.Allow = func(goban.Point) bool { return false }
	if got, _ := s.Search(t.Context(), r); len(got) != 1 || got[0].Move != goban.Pass {
		t.Errorf("candidates %v", got)
	}
}

func TestSearchStopsWhenCancelled(t *testing.T) {
	s, r := request(t, 0)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	r.Remaining = func(done int) int {
		if done > 8 {
			cancel()
		}
		return 1 << 30
	}
	if _, err := s.Search(ctx, r); !errors.Is(err, context.Canceled) {
		t.Errorf("error %v", err)
	}
}

func TestOwnEyesAreNotPlayable(t *testing.T) {
	b, err := goban.ParseDiagram(`
		5 . X . X .
		4 X X X X O
		3 . . . . .
		2 X O . . .
		1 . X O . .
		  A B C D E`)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]bool{"A5": false, "C5": false, "A1": true, "E5": true, "B5": false} {
		if p, _ := goban.ParsePoint(name); Playable(&b, goban.Black, p) != want {
			t.Errorf("Playable(%s) is not %v", name, want)
		}
	}
}

func TestABetterMoveComesFirstOnlyIfItIsTestedEnough(t *testing.T) {
	for _, c := range []struct {
		visits  int32
		utility float32
		first   bool
	}{{10, 0.2, true}, {10, 0.01, false}, {1, 0.9, false}} {
		s := &Searcher{nodes: []node{
			{first: 1, count: 2}, {move: goban.Pt(0, 0), visits: 20}, {move: goban.Pass, visits: c.visits, utility: c.utility * float32(c.visits)},
		}}
		if got := s.Candidates(); (got[0].Move == goban.Pass) != c.first || got[0].Move == got[1].Move {
			t.Errorf("%+v: %v", c, got)
		}
	}
}
