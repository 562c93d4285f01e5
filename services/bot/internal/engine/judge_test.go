package engine

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/pkg/goban"
)

func TestJudge(t *testing.T) {
	for name, c := range map[string]struct{ board, dead string }{
		"dead stones": {finishedGame, "[B8 H2]"},
		"seki":        {sekiBoard, "[]"},
		"wall":        {strings.Repeat("....XO...\n", 9), "[]"},
		"behind wall": {strings.Repeat("....XO...\n", 4) + ".O..XO...\n" + strings.Repeat("....XO...\n", 4), "[B5]"},
		"empty":       {strings.Repeat(".........\n", 9), "[]"},
	} {
		pos := diagram(t, goban.Black, c.board)
		if got, err := pool.Judge(t.Context(), &pos.Board, false); err != nil || fmt.Sprint(got.Dead) != c.dead || len(got.Unsealed) > 0 {
			t.Errorf("%s: %+v, want dead %s (error %v)", name, got, c.dead, err)
		}
	}
}

func TestJudgeNamesAnOpenBorder(t *testing.T) {
	pos := diagram(t, goban.Black, strings.Repeat("....XO...\n", 8)+".....O...")
	if got, err := pool.Judge(t.Context(), &pos.Board, false); err != nil || fmt.Sprint(got.Unsealed) != "[E1]" {
		t.Errorf("%+v (error %v)", got, err)
	}
}

func TestBensonOverrulesTheNet(t *testing.T) {
	pos := diagram(t, goban.Black, `
		5 . X O . X
		4 X X X X X
		3 . . . . .
		2 . . O . .
		1 . . . . .
		  A B C D E`)
	var allWhite ownership
	for p := range allWhite {
		allWhite[p] = -1
	}
	if dead := deadStones(&pos.Board, &allWhite); fmt.Sprint(dead) != "[C5]" {
		t.Errorf("dead stones %v", dead)
	}
}
