package review

import (
	"fmt"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/ruleset"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

// Game is the moves played from a position. Their colours need not alternate.
type Game struct {
	Start *position.Position
	Moves []goban.Move
	// Ko binds the engine's own moves. Those of the game need keep only to simple ko.
	Ko ruleset.Ko
}

// turn is a position of the game, and what is known of it so far.
type turn struct {
	position position.Position
	ko       ruleset.Ko
	// played is NoPoint in the last position.
	played goban.Point
	// These are from the longest search so far, which had that many visits.
	visits int
	best   choice
	owners [goban.PointLimit]goban.Color
	// other, if it has a line, is the best move but the one played.
	other choice
}

// game is a turn for each move, and one for the end.
type game []turn

// MoveError reports a move of a game that cannot be played.
type MoveError struct {
	Index int
	Err   error
}

func (e *MoveError) Error() string { return fmt.Sprintf("move %d: %v", e.Index+1, e.Err) }
func (e *MoveError) Unwrap() error { return e.Err }

func replay(record Game) (game, error) {
	g, pos := make(game, 0, len(record.Moves)+2), *record.Start
	for i, move := range record.Moves {
		pos.Turn(move.Color)
		g = append(g, turn{position: pos, ko: record.Ko, played: move.Point})
		if err := pos.Play(move.Point); err != nil {
			return nil, &MoveError{Index: i, Err: err}
		}
	}
	return append(g, turn{position: pos, ko: record.Ko}), nil
}

// repeats returns the points that superko forbids in the last position.
func (g game) repeats() (points []goban.Point) {
	last := &g[len(g)-1]
	if last.ko == ruleset.SimpleKo {
		return nil
	}
	key := func(pos *position.Position) uint64 {
		if last.ko == ruleset.SituationalSuperko {
			return pos.Board.SituationHash(pos.ToMove)
		}
		return pos.Board.Hash()
	}
	seen := make(map[uint64]bool, len(g))
	for i := range g {
		seen[key(&g[i].position)] = true
	}
	for _, p := range last.position.Board.Stones(goban.Empty) {
		if after := last.position; after.Play(p) == nil && seen[key(&after)] {
			points = append(points, p)
		}
	}
	return points
}

// moves returns the indexes of the moves that pass a test.
func (g game) moves(test func(int) bool) (indexes []int) {
	for i := range len(g) - 1 {
		if test(i) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}
