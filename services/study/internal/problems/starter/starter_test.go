package starter

import (
	"flag"
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/wire"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/study/internal/problems/problem"
)

var update = flag.Bool("update", false, "write starter.sgf from testdata/problems.txt")

func TestEveryProblemIsProved(t *testing.T) {
	var puzzles []*puzzle
	var made []byte
	for i, drawing := range drawings() {
		z := puzzleOf(t, drawing)
		if got := wire.Points(z.working(&z.start)); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(z.answers))) {
			t.Errorf("problem %d is solved by %v, not %v:\n%v", i+1, got, z.answers, &z.start)
		} else if *update {
			made = append(made, z.sgf()...)
		}
		puzzles = append(puzzles, z)
	}
	if t.Failed() {
		return
	}
	if *update {
		file = made
		must.Succeed(t, os.WriteFile("starter.sgf", file, 0o600))
	}
	if len(Problems()) != len(puzzles) || len(puzzles) < 30 {
		t.Fatalf("the file has %d problems, and %d are drawn", len(Problems()), len(puzzles))
	}
	for i, p := range Problems() {
		t.Run(strconv.Itoa(i+1), func(t *testing.T) {
			z, q, b := puzzles[i], p.Question, problem.BoardOf(p.Question)
			if b.String() != z.start.String() || q.GetText() != z.goal || q.GetTitle() != z.theme || q.GetToMove() != gamev1.Color_COLOR_BLACK {
				t.Fatalf("the file has %v", q)
			}
			if themes[z.theme] == nil || goals[z.goal].asked == nil {
				t.Errorf("%s or %s has no words", z.theme, z.goal)
			}
			z.prove(t, p, &b, nil)
		})
	}
}

// prove tries every legal move where a solver may be to move, and holds each answer to the search.
func (z *puzzle) prove(t *testing.T, p problem.Problem, b *goban.Board, line []string) {
	t.Helper()
	if !z.reaches(b, goban.Black) || z.reaches(after(b, goban.Black, goban.Pass), goban.White) {
		t.Fatalf("after %v Black has no move that works, or needs none", line)
	}
	for _, point := range legalMoves(b, goban.Black) {
		tried, next := append(slices.Clip(line), point.String()), after(b, goban.Black, point)
		answer := must.Answer(p.Try(tried))(t)
		verdict, works := answer.GetVerdict(), z.reaches(next, goban.White)
		if works == (verdict == studyv1.Verdict_VERDICT_FAILED) {
			t.Errorf("%v is %v, and the search says that it works: %v", tried, verdict, works)
			continue
		}
		if verdict == studyv1.Verdict_VERDICT_SOLVED {
			continue
		}
		reply, err := goban.ParsePoint(answer.GetReply())
		if err != nil || reply == goban.Pass {
			t.Errorf("%v gets no stone in reply", tried)
			continue
		}
		if next = after(next, goban.White, reply); works {
			z.prove(t, p, next, append(tried, answer.GetReply()))
		} else if z.reaches(next, goban.Black) {
			t.Errorf("%v does not refute %v", reply, tried)
		}
	}
}

// The proof is only as good as the searches, so these are cases whose answers are in every book.
func TestTheSearchesKnowTheStandardShapes(t *testing.T) {
	for name, c := range map[string]struct {
		drawing               string
		blackFirst, afterPass bool
	}{
		"a straight four lives":       {"kill a B2:\nXXXXXX...\nOOOOOX...\n....OX...", false, false},
		"a square four dies":          {"kill a B3:\nXXXX.....\nOOOX.....\n..OX.....\n..OX.....", true, true},
		"a seki is life":              {"live a C2:\nOOOOOOOO.\nXXXXXXXO.\nX.OOO.XO.", true, true},
		"a false eye is no eye":       {"live a B2:\nOOOOO....\nXXXOO....\n.X.XO....", false, false},
		"a broken ladder is no catch": {"capture a C5:\n..X....\n.XO....\n.X.....\n.......\n....OO.\n.......", false, false},
	} {
		z := puzzleOf(t, c.drawing)
		first, second := z.reaches(&z.start, goban.Black), z.reaches(after(&z.start, goban.Black, goban.Pass), goban.White)
		if first != c.blackFirst || second != c.afterPass {
			t.Errorf("%s: Black succeeds by moving first: %v, and by moving second: %v", name, first, second)
		}
	}
}
