package outside

import (
	"context"
	"slices"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/gtp"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

// setUp gives the engine a position. GTP has no way to tell of prisoners, so
// the komi is the one at which counting by area gives the game's own result.
func setUp(ctx context.Context, client *gtp.Client, pos *position.Position) error {
	komi := pos.Bonus()
	if pos.ToMove == goban.Black {
		komi = -komi
	}
	if err := client.NewGame(ctx, pos.Board.Size(), komi); err != nil {
		return err
	}
	for _, move := range history(pos) {
		if err := client.Play(ctx, move); err != nil {
			return err
		}
	}
	return nil
}

// history makes up moves that lead to pos, since GTP cannot set up a board. The
// real last move comes last, with its ko ban. No order of placing the stones of
// a legal position captures any of them.
func history(pos *position.Position) []goban.Move {
	b, mine, theirs := &pos.Board, pos.ToMove, pos.ToMove.Opponent()
	stones := [...][]goban.Point{goban.Black: b.Stones(goban.Black), goban.White: b.Stones(goban.White)}
	last := pos.Recent[0]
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
