// Package position is a game as the engine sees it: a board, whose turn it is,
// and the little history and arithmetic that bear on the next move.
package position

import (
	"errors"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/scoring"
	"github.com/tengen-go/tengen/pkg/words"
)

const minSize = 5

// ErrSize reports a board that is too small for the engine.
var ErrSize = errors.New("the engine plays on boards from 5×5 to 19×19")

// Position is a plain value: assign it to copy it.
type Position struct {
	Board  goban.Board
	ToMove goban.Color
	Rules  scoring.Rules
	// Komi is all that White adds to the count, handicap compensation too.
	Komi float64
	// Prisoners holds the stones that each colour has captured.
	Prisoners [3]int
	// Recent holds the last moves, newest first, and NoPoint where unknown.
	Recent [3]goban.Point
	// Passes counts the passes in a row since play began or resumed.
	Passes int
	// Moves counts the turns played.
	Moves int
}

// CheckSize returns an error that wraps [ErrSize] unless the engine plays on that size.
func CheckSize(size int) error {
	if size < minSize || size > goban.MaxSize {
		return words.New("engine.boardSize", "the engine plays on boards from 5×5 to 19×19, not {.size}×{.size}", "size", size).Wrap(ErrSize)
	}
	return nil
}

// New returns the start of a game. White begins if there are handicap stones.
func New(size int, handicap []goban.Point) (Position, error) {
	if err := CheckSize(size); err != nil {
		return Position{}, err
	}
	board, err := goban.FromStones(size, handicap, nil)
	if err != nil {
		return Position{}, err
	}
	if len(handicap) > 0 {
		return Position{Board: board, ToMove: goban.White}, nil
	}
	return Position{Board: board, ToMove: goban.Black}, nil
}

// Play makes the next move. A refused move changes nothing.
func (pos *Position) Play(p goban.Point) error {
	captured, lost, err := pos.Rules.Set().Play(&pos.Board, pos.ToMove, p)
	if err != nil {
		return err
	}
	pos.Prisoners[pos.ToMove] += captured
	pos.ToMove = pos.ToMove.Opponent()
	pos.Prisoners[pos.ToMove] += lost
	pos.Recent = [3]goban.Point{p, pos.Recent[0], pos.Recent[1]}
	pos.Moves++
	if p == goban.Pass {
		pos.Passes++
	} else {
		pos.Passes = 0
	}
	return nil
}

// Turn gives the move to c, for callers whose colours need not alternate.
func (pos *Position) Turn(c goban.Color) {
	if c != pos.ToMove {
		pos.ToMove, pos.Recent = c, [3]goban.Point{}
	}
}

// Territory reports whether territory is counted, and not area.
func (pos *Position) Territory() bool { return pos.Rules.Set().Territory }

// Bonus returns what the player to move adds to the difference in area to get
// the final lead. Territory counting is area counting in which each stone
// played costs a point, so one number serves all rules.
func (pos *Position) Bonus() float64 {
	white := pos.Komi
	if pos.Territory() {
		played := [3]int{goban.Black: pos.Prisoners[goban.White], goban.White: pos.Prisoners[goban.Black]}
		for p := range pos.Board.Points() {
			played[pos.Board.At(p)]++
		}
		white += float64(played[goban.Black] - played[goban.White])
	}
	if pos.ToMove == goban.Black {
		return -white
	}
	return white
}

// SetBonus changes the komi so that [Position.Bonus] returns bonus.
func (pos *Position) SetBonus(bonus float64) {
	if pos.ToMove == goban.Black {
		pos.Komi -= bonus - pos.Bonus()
	} else {
		pos.Komi += bonus - pos.Bonus()
	}
}

// SetTerms sets the rules and the komi, to which it adds what the rules give
// White for Black's handicap stones.
func (pos *Position) SetTerms(rules scoring.Rules, komi float64, handicap int) {
	pos.Rules, pos.Komi = rules, komi+float64(rules.Set().Compensation(handicap))
}

// Remember sets the recent moves from a game's moves, the latest last, as far
// back as they alternate up to the player to move.
func (pos *Position) Remember(moves []goban.Move) {
	pos.Recent, pos.Passes = [3]goban.Point{}, 0
	mover := pos.ToMove.Opponent()
	for age := range min(len(moves), len(pos.Recent)) {
		move := moves[len(moves)-1-age]
		if move.Color != mover {
			break
		}
		pos.Recent[age], mover = move.Point, mover.Opponent()
	}
	if pos.Recent[0] == goban.Pass {
		pos.Passes = 1
	}
}
