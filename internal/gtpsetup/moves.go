// Package gtpsetup spells a position as moves, for a GTP engine.
package gtpsetup

import (
	"slices"

	"github.com/tengen-go/tengen/pkg/goban"
)

// Moves makes up moves that lead to b, since GTP cannot set up a board. The
// real last move, if it is known, comes last, with its ko ban. No order of
// placing the stones of a legal position captures any of them.
func Moves(b *goban.Board, toMove goban.Color, last goban.Point) []goban.Move {
	mine, theirs := toMove, toMove.Opponent()
	stones := [...][]goban.Point{goban.Black: b.Stones(goban.Black), goban.White: b.Stones(goban.White)}
	if ko := b.Ko(); ko.Color == mine {
		stones[mine] = append(stones[mine], ko.Point)
		for n := range b.Neighbors(ko.Point) {
			if b.Liberties(n) == 1 {
				last = n
			}
		}
	}
	stones[theirs] = slices.DeleteFunc(stones[theirs], func(p goban.Point) bool { return p == last })

	// Colours alternate while they can, or engines take Black's stones for a handicap.
	var moves []goban.Move
	for i := range max(len(stones[mine]), len(stones[theirs])) {
		for _, c := range []goban.Color{goban.White, goban.Black} {
			if i < len(stones[c]) {
				moves = append(moves, goban.Move{Color: c, Point: stones[c][i]})
			}
		}
	}
	if last == goban.Pass || b.At(last) == theirs {
		moves = append(moves, goban.Move{Color: theirs, Point: last})
	}
	return moves
}
