package engine

import (
	"testing"

	"github.com/tengen-go/tengen/internal/cpurank"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

// finishedGame has closed borders, and dead stones on B8 and H2.
const finishedGame = `
	9 . . . X O . . . .
	8 . O X X O . O . .
	7 . X . X O O . . .
	6 . . X X X O . O .
	5 . . . . X O O . .
	4 . X . X X X O O O
	3 . . X X O O O . .
	2 . . X O O . O X .
	1 . . X X O . . . .
	  A B C D E F G H J`

// openBorder is the same game with a gap at the top, worth several points.
const openBorder = `
	9 . . . . . . . . .
	8 . . X X O . O . .
	7 . X . X O O . . .
	6 . . X X X O . O .
	5 . . . . X O O . .
	4 . X . X X X O O O
	3 . . X X O O O . .
	2 . . X O O . O . .
	1 . . X X O . . . .
	  A B C D E F G H J`

const sekiBoard = `
	9 . . O X . . . . .
	8 . . O X . . . . .
	7 . . O X . . . . .
	6 . . O X . . . . .
	5 . . O X . . . . .
	4 . . O X . . . . .
	3 O O O X X X X . .
	2 X X X O O O X . .
	1 . X . O . O X . .
	  A B C D E F G H J`

var (
	twoDan = LevelOf(cpurank.Dan + 1)
	levels = []Level{weakest, Easy, twoDan, Hard}
	colors = []goban.Color{goban.Black, goban.White}
	// The tests share a pool, which also shows that a worker carries nothing over.
	pool = NewPool(1)
)

func diagram(t *testing.T, toMove goban.Color, text string) position.Position {
	t.Helper()
	b, err := goban.ParseDiagram(text)
	if err != nil {
		t.Fatal(err)
	}
	return position.Position{Board: b, ToMove: toMove, Komi: 7.5, Moves: 50}
}

func mustMove(t *testing.T, turn Turn) goban.Point {
	t.Helper()
	move, err := pool.Move(t.Context(), &turn)
	if err != nil {
		t.Fatal(err)
	}
	return move
}
