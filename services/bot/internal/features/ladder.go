package features

import (
	"slices"

	"github.com/tengen-go/tengen/pkg/goban"
)

// ladderMoves bounds the reading of one chain. A ladder across the whole board
// takes about 130 moves; kos and tangles could take any number.
const ladderMoves = 250

// ladderReader reads sequences in which every attacking move is an atari. A
// chain whose fate is unknown when the moves run out counts as safe.
type ladderReader struct {
	left int
}

// escape returns a move that saves a chain in atari, or NoPoint.
func (r *ladderReader) escape(b *goban.Board, chain goban.Point) goban.Point {
	r.left = ladderMoves
	return r.defend(b, chain)
}

// attacks returns those of a chain's two liberties on which an atari catches it.
func (r *ladderReader) attacks(b *goban.Board, chain goban.Point) (working [2]goban.Point) {
	var space [2]goban.Point
	for i, p := range b.AppendLiberties(space[:0], chain) {
		r.left = ladderMoves
		if r.catches(b, chain, p) {
			working[i] = p
		}
	}
	return working
}

func (r *ladderReader) catches(b *goban.Board, chain, atari goban.Point) bool {
	if r.left--; r.left < 0 {
		return false
	}
	after := *b
	if _, err := after.Play(b.At(chain).Opponent(), atari); err != nil {
		return false
	}
	return after.Liberties(chain) == 1 && r.defend(&after, chain) == goban.NoPoint
}

func (r *ladderReader) defend(b *goban.Board, chain goban.Point) goban.Point {
	var space [8]goban.Point
	for _, p := range AppendDefences(space[:0], b, chain) {
		if r.saves(b, chain, p) {
			return p
		}
	}
	return goban.NoPoint
}

func (r *ladderReader) saves(b *goban.Board, chain, move goban.Point) bool {
	r.left--
	after := *b
	if _, err := after.Play(b.At(chain), move); err != nil {
		return false
	}
	if n := after.Liberties(chain); n != 2 {
		return n > 2
	}
	var space [2]goban.Point
	liberties := after.AppendLiberties(space[:0], chain)
	return !r.catches(&after, chain, liberties[0]) && !r.catches(&after, chain, liberties[1])
}

// AppendDefences lists, as far as there is room, the chain's last liberty and
// then the captures of its neighbours.
func AppendDefences(moves []goban.Point, b *goban.Board, chain goban.Point) []goban.Point {
	moves = b.AppendLiberties(moves, chain)
	attacker := b.At(chain).Opponent()
	for stone := range b.Chain(chain) {
		for n := range b.Neighbors(stone) {
			if b.At(n) != attacker || b.Liberties(n) != 1 || len(moves) == cap(moves) {
				continue
			}
			if more := b.AppendLiberties(moves, n); !slices.Contains(moves, more[len(moves)]) {
				moves = more
			}
		}
	}
	return moves
}
