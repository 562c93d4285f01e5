package engine

import (
	"testing"

	"github.com/tengen-go/tengen/pkg/goban"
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
