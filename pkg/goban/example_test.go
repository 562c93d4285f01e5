package goban_test

import (
	"fmt"
	"log"

	"github.com/tengen-go/tengen/pkg/goban"
)

func Example() {
	board, err := goban.ParseDiagram(`
		4 . X O .
		3 X O . O
		2 . X O .
		1 . . . .
		  A B C D`)
	if err != nil {
		log.Fatal(err)
	}
	c3, _ := goban.ParsePoint("C3")
	b3, _ := goban.ParsePoint("B3")
	fmt.Println(board.Play(goban.Black, c3))
	fmt.Println(board.Play(goban.White, b3))
	fmt.Println(board.Rows())
	// Output:
	// 1 <nil>
	// 0 the move retakes the ko
	// [.XO. X.XO .XO. ....]
}

// Positional superko is a set of hashes, and a copy is a move to try.
func ExampleBoard_Hash() {
	board, err := goban.FromRows([]string{"...", "OX.", ".OX"})
	if err != nil {
		log.Fatal(err)
	}
	seen := map[uint64]bool{board.Hash(): true}
	for _, move := range []goban.Move{
		{Color: goban.Black, Point: goban.Pt(0, 0)},
		{Color: goban.White, Point: goban.Pass},
		{Color: goban.Black, Point: goban.Pass},
		{Color: goban.White, Point: goban.Pt(1, 0)},
	} {
		next := board
		if _, err := next.Play(move.Color, move.Point); err != nil {
			log.Fatal(err)
		}
		if move.Point != goban.Pass && seen[next.Hash()] {
			fmt.Println(move, "repeats a position")
			continue
		}
		board, seen[next.Hash()] = next, true
	}
	// Output: white B1 repeats a position
}
