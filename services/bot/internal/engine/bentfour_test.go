package engine

import (
	"slices"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/scoring"
)

// whiteBelow is the lower part of each board here: White's, and alive.
const whiteBelow = `
	O O O O O O O . .
	. . . . . . . . .
	. . O . . . O . .
	. . . . . . . . .`

const bentFourCorner = `
	X X . O X . . . .
	X O O O X . X . .
	. O X X X . . . .
	O O X X X X X X X
	X X X X X X O O O`

func TestABentFourIsDeadUnderTerritoryCountingIfTheStonesAroundItLive(t *testing.T) {
	for name, c := range map[string]struct {
		top string
		// wall is a white stone of the corner, and inside a black one.
		wall, inside string
		dead         bool
	}{
		"three bent stones": {bentFourCorner, "B8", "B9", true},
		"two stones and an eye": {`
			. X . O X . . . .
			X O O O X . X . .
			. O X X X . . . .
			O O X X X X X X X
			X X X X X X O O O`, "B8", "B9", true},
		"three straight stones": {`
			X X X . O X . . .
			. O O O O X . X .
			O O X X X X . . .
			X X X X X X X X X
			X X X X X X O O O`, "B8", "B9", true},
		"liberties outside": {`
			X X . O . X . . .
			X O O O . X . X .
			. O X X X X . . .
			O O X X X X X X X
			X X X X X X O O O`, "B8", "B9", true},
		"an eye elsewhere": {`
			X X . O . O X . .
			X O O O O O X . X
			. O X X X X X . .
			O O X . . X X X X
			X X X X X X O O O`, "B8", "B9", false},
		"the stones around it have no eyes": {`
			X X . O X . O . .
			X O O O X O O . .
			. O X X X O . O .
			O O X . O O . . .
			X X X O O . . . .`, "B8", "B9", false},
	} {
		pos := diagram(t, goban.Black, c.top+whiteBelow)
		wall, _ := goban.ParsePoint(c.wall)
		inside, _ := goban.ParsePoint(c.inside)
		for i := range 16 {
			v := newVariant(&pos.Board, i%8, i >= 8)
			j := mustJudge(t, &v.board, true)
			wallDead, insideDead := slices.Contains(j.Dead, v.point(wall)), slices.Contains(j.Dead, v.point(inside))
			if wallDead != c.dead || c.dead && (insideDead || !j.Settled) {
				t.Fatalf("%s: %+v\n%v", name, j, &v.board)
			}
		}
	}
}

func TestABentFourDecidesTheGame(t *testing.T) {
	pos := diagram(t, goban.Black, `
		9 X X . O X . . . .
		8 X O O O X . X . .
		7 . O X X X . . . .
		6 O O X . X X X X X
		5 X X X X X X O O O
		4 O O O O O O O . .
		3 . . . . . . . . .
		2 . . O . . . O . .
		1 . . . . . . . . .
		  A B C D E F G H J`)
	score, err := scoring.Count(&pos.Board, mustJudge(t, &pos.Board, true).Dead, scoring.Terms{Rules: scoring.Japanese, Komi: 0.5})
	if err != nil || score.String() != "B+0.5" {
		t.Errorf("got %v (error %v)", score, err)
	}
}

func TestAStraightFourOnTheSideIsNoBentFour(t *testing.T) {
	pos := diagram(t, goban.Black, "O . X X X . O X .\nO O O O O O O X .\n"+strings.Repeat("X X X X X X X X .\n", 3)+whiteBelow)
	if found := findBentFours(&pos.Board); len(found) > 0 {
		t.Errorf("found %+v", found)
	}
}
