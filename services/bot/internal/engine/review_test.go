package engine

import (
	"testing"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

func TestEstimateIsFromBlacksSideWhoeverMoves(t *testing.T) {
	for _, c := range colors {
		pos := diagram(t, c, finishedGame)
		pos.Komi = 15.5
		want := float32(count(&pos.Board, []goban.Point{goban.Pt(1, 7), goban.Pt(7, 1)}).Lead() - pos.Komi)
		e, err := pool.Estimate(t.Context(), &pos)
		if err != nil {
			t.Fatal(err)
		}
		if e.BlackLead < want-4 || e.BlackLead > want+4 || e.BlackWins > 0.1 {
			t.Errorf("with %v to move Black leads by %v and wins %v, want %v", c, e.BlackLead, e.BlackWins, want)
		}
		if e.Owners[goban.Pt(1, 7)] != goban.Black || e.Owners[goban.Pt(7, 1)] != goban.White {
			t.Errorf("with %v to move the dead stones keep their points", c)
		}
	}
}

func TestReviewFindsTheWastedMove(t *testing.T) {
	start, _ := position.ParseRecord("9 chinese 7.5 - -")
	var moves []goban.Move
	for i, name := range []string{"E5", "C5", "D3", "G5", "A1", "E7"} {
		p, _ := goban.ParsePoint(name)
		moves = append(moves, goban.Move{Color: colors[i%2], Point: p})
	}
	r, err := pool.Review(t.Context(), &start, moves)
	if err != nil {
		t.Fatal(err)
	}
	if len(r.BlackLeads) != len(moves)+1 || r.BlackLeads[5] > r.BlackLeads[4]-3 {
		t.Errorf("leads %v", r.BlackLeads)
	}
	if len(r.Mistakes) == 0 || r.Mistakes[0].Index != 4 || r.Mistakes[0].Loss < 3 || r.Mistakes[0].Better == moves[4].Point {
		t.Errorf("mistakes %+v", r.Mistakes)
	}
}
