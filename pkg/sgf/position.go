package sgf

import (
	"fmt"
	"iter"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/words"
)

// position is a board that follows a record.
type position struct {
	board goban.Board
	// edits wait until the next move, because a setup that spans several nodes
	// may leave a chain without liberties on the way.
	edits []goban.Move
	// setups counts the times that the board was built anew, which is slow.
	setups int
	// prisoners are the stones that each colour has captured.
	prisoners [3]int
}

// Boards yields the index of each move, and the board after it and its edits.
// The board is good until the next one. It stops at a move that cannot be
// played, which a game from [Parse] does not have.
func (g *Game) Boards() iter.Seq2[int, *goban.Board] {
	return func(yield func(int, *goban.Board) bool) {
		pos := position{board: g.Start}
		for i := range g.Moves {
			if pos.follow(&g.Moves[i]) != nil || !yield(i, &pos.board) {
				return
			}
		}
	}
}

// follow plays a move and applies its edits.
func (pos *position) follow(m *Move) error {
	if err := pos.play(m.Color, m.Point); err != nil {
		return err
	}
	pos.edits = append(pos.edits, m.Edits...)
	return pos.settle()
}

// settle applies the waiting edits.
func (pos *position) settle() error {
	if len(pos.edits) == 0 {
		return nil
	}
	if pos.setups++; pos.setups > MaxSetups {
		return pastLimit(MaxSetups, words.New("sgf.setups", "setups"))
	}
	var cells [goban.PointLimit]goban.Color
	for p := range pos.board.Points() {
		cells[p] = pos.board.At(p)
	}
	for _, edit := range pos.edits {
		if !pos.board.Contains(edit.Point) || edit.Color > goban.White {
			return fmt.Errorf("%w: %v", goban.ErrBadPoint, edit)
		}
		cells[edit.Point] = edit.Color
	}
	var stones [3][]goban.Point
	for p := range pos.board.Points() {
		stones[cells[p]] = append(stones[cells[p]], p)
	}
	board, err := goban.FromStones(pos.board.Size(), stones[goban.Black], stones[goban.White])
	if err == nil {
		pos.board, pos.edits = board, pos.edits[:0]
	}
	return err
}

// play makes a move as the format defines it, for any rules: a ko may be
// retaken at once, and a suicide takes its own chain off the board.
func (pos *position) play(c goban.Color, p goban.Point) error {
	b := &pos.board
	_ = b.SetKo(goban.Move{}) // lifting the ban cannot fail
	captured, err := b.Play(c, p)
	if err != nil {
		if lost := b.Suicide(c, p); lost > 0 {
			pos.prisoners[c.Opponent()] += lost
			return nil
		}
		return err
	}
	pos.prisoners[c] += captured
	return nil
}
