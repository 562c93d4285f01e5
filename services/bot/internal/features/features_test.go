package features

import (
	"slices"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

func diagram(t *testing.T, toMove goban.Color, text string) *position.Position {
	t.Helper()
	b, err := goban.ParseDiagram(text)
	if err != nil {
		t.Fatal(err)
	}
	return &position.Position{Board: b, ToMove: toMove}
}

// wantPlane checks the points that a plane marks, in reading order.
func wantPlane(t *testing.T, pos *position.Position, plane int, want string) {
	t.Helper()
	var in Input
	new(Encoder).Encode(pos, &in)
	var got []string
	for p := range pos.Board.Points() {
		if in.Points[pos.Board.Index(p)]>>plane&1 == 1 {
			got = append(got, p.String())
		}
	}
	if !slices.Equal(got, strings.Fields(want)) {
		t.Errorf("plane %d marks %v, want [%s]", plane, got, want)
	}
}

const ladder = `
	9 . . . . . . . . .
	8 . . . . . . . . .
	7 . . . . . . . . .
	6 . . . . . . . . .
	5 . . . . . . . . .
	4 . . X . . . . . .
	3 . X O . . . . . .
	2 . . X X . . . . .
	1 . . . . . . . . .
	  A B C D E F G H J`

func TestLadderIsReadAcrossTheBoard(t *testing.T) {
	pos := diagram(t, goban.White, ladder)
	wantPlane(t, pos, laddered, "C3")
	wantPlane(t, pos, ladderEscape, "")

	broken := diagram(t, goban.White, strings.Replace(ladder, "7 . . . . . . .", "7 . . . . . . O", 1))
	wantPlane(t, broken, laddered, "")
	wantPlane(t, broken, ladderEscape, "D3")
}

func TestEyesAreCountedForWholeGroups(t *testing.T) {
	pos := diagram(t, goban.Black, `
		5 . X . X .
		4 X X X X .
		3 . . . . .
		2 O O . . .
		1 . O . . .
		  A B C D E`)
	wantPlane(t, pos, ownRegion, "A5 C5")
	wantPlane(t, pos, enemyRegion, "A1")
	wantPlane(t, pos, twoEyes, "B5 D5 A4 B4 C4 D4")
	wantPlane(t, pos, oneEye, "A2 B2 B1")
	wantPlane(t, pos, ownPlayLeaves, "A1")
}

func TestKoAndRecentMovesAreMarked(t *testing.T) {
	pos, err := position.ParseRecord("9 chinese 7.5 - bhahcibiai")
	if err != nil {
		t.Fatal(err)
	}
	wantPlane(t, &pos, koBan, "B1")
	wantPlane(t, &pos, recentMove, "A1")
	wantPlane(t, &pos, recentMove+2, "C1")
	wantPlane(t, &pos, enemyLiberties, "A1")
}
