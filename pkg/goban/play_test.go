package goban_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/tengen-go/tengen/pkg/goban"
)

const (
	black = goban.Black
	white = goban.White
)

func diagram(t *testing.T, text string) *goban.Board {
	t.Helper()
	b, err := goban.ParseDiagram(text)
	if err != nil {
		t.Fatal(err)
	}
	return &b
}

func point(t *testing.T, text string) goban.Point {
	t.Helper()
	p, err := goban.ParsePoint(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func mustPlay(t *testing.T, b *goban.Board, c goban.Color, at string, wantCaptured int) {
	t.Helper()
	if captured, err := b.Play(c, point(t, at)); err != nil || captured != wantCaptured {
		t.Fatalf("%v %s took %d stones, want %d: %v\n%v", c, at, captured, wantCaptured, err, b)
	}
}

func wantRefused(t *testing.T, b *goban.Board, c goban.Color, at string, want error) {
	t.Helper()
	before := *b
	if _, err := b.Play(c, point(t, at)); !errors.Is(err, want) || *b != before {
		t.Fatalf("%v %s: got %v, want %v and no change\n%v", c, at, err, want, b)
	}
}

func wantStones(t *testing.T, b *goban.Board, want string) {
	t.Helper()
	if !slices.Equal(b.Rows(), diagram(t, want).Rows()) {
		t.Fatalf("got\n%v\nwant%s", b, want)
	}
}

// emptyRows is the top of a 9×9 board whose action is in the bottom three rows.
const emptyRows = `
	9 . . . . . . . . .
	8 . . . . . . . . .
	7 . . . . . . . . .
	6 . . . . . . . . .
	5 . . . . . . . . .
	4 . . . . . . . . .`

const koCorner = emptyRows + `
	3 . . . . . . . . .
	2 O X . . . . . . .
	1 . O X . . . . . .
	  A B C D E F G H J`

func TestAKoIsRetakenOnlyAfterAMoveElsewhere(t *testing.T) {
	b := diagram(t, koCorner)
	mustPlay(t, b, black, "A1", 1)
	wantRefused(t, b, white, "B1", goban.ErrKo)
	mustPlay(t, b, white, "J9", 0)
	mustPlay(t, b, black, "J7", 0)
	mustPlay(t, b, white, "B1", 1)
	wantRefused(t, b, black, "A1", goban.ErrKo)
}

func TestTheKoBanLapsesWithAPass(t *testing.T) {
	b := diagram(t, koCorner)
	mustPlay(t, b, black, "A1", 1)
	mustPlay(t, b, white, "pass", 0)
	mustPlay(t, b, black, "pass", 0)
	mustPlay(t, b, white, "B1", 1)
}

func TestTheSideThatTookAKoMayFillIt(t *testing.T) {
	b := diagram(t, koCorner)
	mustPlay(t, b, black, "A1", 1)
	mustPlay(t, b, black, "B1", 0)
}

func TestASnapbackIsNoKo(t *testing.T) {
	b := diagram(t, emptyRows+`
		3 X X . . . . . . .
		2 O O X . . . . . .
		1 . . X . . . . . .
		  A B C D E F G H J`)
	mustPlay(t, b, black, "A1", 0)
	mustPlay(t, b, white, "B1", 1)
	mustPlay(t, b, black, "A1", 3)
	wantStones(t, b, emptyRows+`
		3 X X . . . . . . .
		2 . . X . . . . . .
		1 X . X . . . . . .`)
}

func TestSuicideIsRefused(t *testing.T) {
	b := diagram(t, emptyRows+`
		3 . . . . . . . . .
		2 X . . . . . . X X
		1 . X . . . . X O .
		  A B C D E F G H J`)
	wantRefused(t, b, white, "A1", goban.ErrSuicide)
	wantRefused(t, b, white, "J1", goban.ErrSuicide)
	mustPlay(t, b, black, "A1", 0)
}

func TestCapturesComeOffBeforeLibertiesAreJudged(t *testing.T) {
	b := diagram(t, `
		5 . . X . .
		4 . X O X .
		3 X O . O X
		2 . X O X .
		1 . . X . .
		  A B C D E`)
	wantRefused(t, b, white, "C3", goban.ErrSuicide)
	mustPlay(t, b, black, "C3", 4)
	if b.Ko() != (goban.Move{}) {
		t.Errorf("four captures made a ko at %v", b.Ko())
	}
}

func TestAMoveNeedsAPlayerAndAnEmptyPointOfTheBoard(t *testing.T) {
	b := diagram(t, koCorner)
	wantRefused(t, b, black, "B1", goban.ErrOccupied)
	wantRefused(t, b, black, "K1", goban.ErrBadPoint)
	wantRefused(t, b, black, "A10", goban.ErrBadPoint)
	wantRefused(t, b, goban.Empty, "pass", goban.ErrBadColor)
	for _, p := range []goban.Point{goban.NoPoint, goban.PointLimit, 65535} {
		if _, err := b.Play(black, p); !errors.Is(err, goban.ErrBadPoint) {
			t.Errorf("point %d: got %v", p, err)
		}
	}
}

func TestImpossibleBoardsAreRefused(t *testing.T) {
	for want, rows := range map[error][][]string{
		goban.ErrBadSize:     {nil, {"."}, make([]string, 20)},
		goban.ErrBadPosition: {{"..", "."}, {"..", ".x"}, {"XO", "O."}, {"XX", "XX"}},
	} {
		for _, rows := range rows {
			if _, err := goban.FromRows(rows); !errors.Is(err, want) {
				t.Errorf("%q: got %v, want %v", rows, err, want)
			}
		}
	}
	twice := []goban.Point{goban.Pt(0, 0)}
	if _, err := goban.FromStones(9, twice, twice); !errors.Is(err, goban.ErrBadPosition) {
		t.Errorf("two stones on a point: got %v", err)
	}
	if err := diagram(t, koCorner).SetKo(goban.Move{Color: black, Point: point(t, "E5")}); !errors.Is(err, goban.ErrBadPosition) {
		t.Errorf("a ko in the open: got %v", err)
	}
}

// Hashes are stored with matches, so this value must never change.
func TestTheHashIsStable(t *testing.T) {
	b := diagram(t, koCorner)
	const want = 0xef2440adbf513560
	if b.Hash() != want || b.SituationHash(black) != want || b.SituationHash(white) != ^uint64(want) {
		t.Errorf("got %#x", b.Hash())
	}
}
