package review

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/scoring"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

func idle() int { return 1 }

func gameOf(size int, points string) Game {
	start := must.Get(position.New(size, nil))
	start.Komi = 7.5
	var moves []goban.Move
	for i, name := range strings.Fields(points) {
		moves = append(moves, goban.Move{Color: []goban.Color{goban.Black, goban.White}[i%2], Point: must.Get(goban.ParsePoint(name))})
	}
	return Game{Start: &start, Moves: moves}
}

func reviewOf(ctx context.Context, r *Reviewer, size int, points string, report func(float32)) (*Review, error) {
	return r.Review(ctx, gameOf(size, points), report)
}

func TestAWastedMoveIsTheWorstAndGetsABetterLine(t *testing.T) {
	var progress []float32
	r := must.Get(reviewOf(t.Context(), New(idle), 9, "E5 C5 D3 G5 A1 E7", func(p float32) { progress = append(progress, p) }))
	if len(r.BlackLeads) != 7 || r.BlackLeads[5] > r.BlackLeads[4]-3 {
		t.Errorf("leads %v", r.BlackLeads)
	}
	if wasted := r.Moves[4]; r.Mistakes[0] != 4 || wasted.Loss < 3 || len(wasted.Line) < shortestLine || wasted.Line[0] == goban.Pt(0, 0) {
		t.Errorf("the mistakes are %v, and A1 lost %v beside %v", r.Mistakes, wasted.Loss, wasted.Line)
	}
	if !slices.IsSorted(progress) || progress[0] > 0.2 || progress[len(progress)-1] != 1 {
		t.Errorf("progress %v", progress)
	}
}

func TestALossThatRoundsUpToAPointGetsAWholeLine(t *testing.T) {
	start := must.Get(position.New(9, nil))
	g := must.Get(replay(Game{Start: &start, Moves: []goban.Move{{Color: goban.Black, Point: goban.Pt(2, 2)}}}))
	g[0].best = choice{line: []goban.Point{goban.Pt(4, 4)}, lead: 0.97}
	must.Do(g.lengthen(t.Context(), builtIn{lanes: &New(idle).reviews}, 0))
	if move := g.review("").Moves[0]; move.Loss != 1 || len(move.Line) < shortestLine {
		t.Errorf("the move lost %v beside %v", move.Loss, move.Line)
	}
}

func TestASwingOnASettledBoardIsNoLoss(t *testing.T) {
	corner := goban.Pt(0, 0)
	for name, c := range map[string]struct {
		rules       scoring.Rules
		played      goban.Point
		cornerAfter goban.Color
		swing, loss float32
	}{
		"a stone, by area":       {scoring.Chinese, corner, goban.Black, 3, 0},
		"a stone, by territory":  {scoring.Japanese, corner, goban.Black, 3, 1},
		"a pass, by territory":   {scoring.Japanese, goban.Pass, goban.Black, 3, 0},
		"a point changes hands":  {scoring.Chinese, goban.Pass, goban.White, 3, 3},
		"a point is open":        {scoring.Chinese, goban.Pass, goban.Empty, 3, 3},
		"the search sees a kill": {scoring.Chinese, goban.Pass, goban.Black, 12, 12},
	} {
		start := must.Get(position.New(5, nil))
		start.Rules = c.rules
		g := must.Get(replay(Game{Start: &start, Moves: []goban.Move{{Color: goban.Black, Point: c.played}}}))
		for p := range start.Board.Points() {
			g[0].owners[p], g[1].owners[p] = goban.Black, goban.Black
		}
		g[1].owners[corner] = c.cornerAfter
		g[0].best, g[1].best.lead = choice{line: []goban.Point{goban.Pt(2, 2)}, lead: 25}, c.swing-25
		if got := g.review("").Moves[0].Loss; got != c.loss {
			t.Errorf("%s: lost %v, want %v", name, got, c.loss)
		}
	}
}

func TestAMoveListsItsCapturesAndWhoOwnsThePointsAfterIt(t *testing.T) {
	r := must.Get(reviewOf(t.Context(), New(idle), 5, "B1 A1 A2 pass C3 pass", func(float32) {}))
	corner := goban.Pt(0, 0)
	if taking := r.Moves[2]; !slices.Equal(taking.Captured, []goban.Point{corner}) || r.Moves[5].Owners[corner] != goban.Black || r.Moves[1].Captured != nil {
		t.Errorf("A2 took %v, and A1 is at last %v's", taking.Captured, r.Moves[5].Owners[corner])
	}
}

func TestAReviewGivesWayToGamesButStillEndsTheSame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var playing atomic.Int32
		reviewer, began := New(func() int { return 1 - int(playing.Load()) }), time.Now()
		alone := must.Get(reviewOf(t.Context(), reviewer, 5, "C3", func(float32) {}))
		if waited := time.Since(began); waited != 0 {
			t.Errorf("on an idle server it waited %v", waited)
		}
		playing.Store(1)
		beside := must.Get(reviewOf(t.Context(), reviewer, 5, "C3", func(float32) {}))
		if waited := time.Since(began); waited < 10*longestWait || !reflect.DeepEqual(alone, beside) {
			t.Errorf("beside a game it waited %v, and the leads went from %v to %v", waited, alone.BlackLeads, beside.BlackLeads)
		}
	})
}

func TestOneReviewTooManyIsRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reviewer := New(func() int { return 0 })
		ctx, cancel := context.WithCancel(t.Context())
		var held sync.WaitGroup
		for range heldPerLane {
			held.Go(func() {
				if _, err := reviewOf(ctx, reviewer, 5, "C3", func(float32) {}); !errors.Is(err, context.Canceled) {
					t.Errorf("a review that was given up ended with %v", err)
				}
			})
		}
		synctest.Wait()
		if _, err := reviewOf(ctx, reviewer, 5, "C3", func(float32) {}); !errors.Is(err, ErrBusy) {
			t.Errorf("got %v", err)
		}
		cancel()
		held.Wait()
	})
}

func TestAnAnalysisGivesWayToGamesOnlyForAWhile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reviewer, began := New(func() int { return 0 }), time.Now()
		ctx, cancel := context.WithCancel(t.Context())
		var reviewing sync.WaitGroup
		reviewing.Go(func() { _, _ = reviewOf(ctx, reviewer, 9, "E5 C5", func(float32) {}) })
		synctest.Wait()
		a := must.Get(reviewer.Analyse(t.Context(), gameOf(9, "E5"), []goban.Point{goban.Pt(0, 0)}))
		if waited := time.Since(began); waited != analysisPatience || len(a.Candidates) != mostCandidates || a.Judged[0].Loss < 2 {
			t.Errorf("after %v beside a game and a review, it is %+v and %+v", waited, a.Candidates, a.Judged)
		}
		cancel()
		reviewing.Wait()
	})
}
