package engine

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/nn"
)

func TestAVariantIsMirroredAndSwapped(t *testing.T) {
	b := diagram(t, goban.Black, "XO.\n...\n...").Board
	if v := newVariant(&b, 1, true); fmt.Sprint(v.board.Rows()) != "[.XO ... ...]" {
		t.Errorf("got\n%v", &v.board)
	}
}

func TestPlayoutsAreTheSameHoweverTheBoardIsShown(t *testing.T) {
	for _, text := range []string{openBorder, strings.Repeat("...X.O...\n", 9)} {
		b := diagram(t, goban.Black, text).Board
		want := secondOpinion(&b, new(ownership))
		for i := range 2 * nn.Symmetries {
			v := newVariant(&b, i/2, i%2 == 1)
			got := secondOpinion(&v.board, new(ownership))
			for p := range b.Points() {
				if c := b.At(p); math.Abs(float64(sign(v.color(c))*got[v.point(p)]-sign(c)*want[p])) > 1e-6 {
					t.Fatalf("variant %d: %v has %v, and had %v\n%v", i, p, got[v.point(p)], want[p], &b)
				}
			}
		}
	}
}

func TestPlayoutsDecideWhereTheNetIsUnsure(t *testing.T) {
	b := diagram(t, goban.Black, `
		7 O . O . O . O
		6 O O O O O O O
		5 O O O O O O O
		4 O O O X X X X
		3 O O O X . X .
		2 X X O X X X X
		1 . X O O O O O
		  A B C D E F G`).Board
	if dead := count(&b, deadStones(&b, secondOpinion(&b, new(ownership)))).Dead; fmt.Sprint(dead) != "[A2 B2 B1]" {
		t.Errorf("dead stones %v", dead)
	}
}
