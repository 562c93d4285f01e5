// Package goban is a board for the game of Go: stones, chains, liberties,
// captures, suicide and simple ko.
//
// A [Board] is a plain value of a few kilobytes with no pointers in it. Assign
// it to copy it, which is also how to take a move back. Playing allocates
// nothing. The board keeps no history and does not know whose turn it is;
// superko is a matter of remembering [Board.Hash].
package goban

import (
	"iter"

	"github.com/tengen-go/tengen/pkg/words"
)

// The sizes a board may have.
const (
	MinSize = 2
	MaxSize = 19
)

// A cell is a stone's Color, or one of these. The margin is zero so that the
// zero Board has no points, and both read as Empty under colorMask.
const (
	margin    Color = 0
	vacant    Color = 4
	colorMask Color = 3
)

// Board is a position: the stones and the ko ban. Make one with [New],
// [FromRows] or [FromStones]; the zero Board has no points.
//
// Compare boards by [Board.Hash], not with ==: two equal positions reached in
// different ways differ inside.
type Board struct {
	hash uint64

	// A chain is named by one of its stones, its head. head is NoPoint
	// wherever there is no stone, and next links a chain's stones in a ring.
	head [PointLimit]Point
	next [PointLimit]Point
	// These two are kept at heads only. No chain on 19×19 can have more than
	// 229 liberties, so a byte holds the count.
	stones    [PointLimit]uint16
	liberties [PointLimit]uint8

	cells [PointLimit]Color
	ko    Move
	size  uint8
}

// New returns an empty board of size × size points.
func New(size int) (Board, error) {
	if size < MinSize || size > MaxSize {
		return Board{}, words.New("board.badSize", "unsupported board size: {.size} is not from {.min} to {.max}",
			"size", size, "min", MinSize, "max", MaxSize).Wrap(ErrBadSize)
	}
	b := Board{size: uint8(size)}
	for y := range size {
		row := b.cells[Pt(0, y):][:size]
		for x := range row {
			row[x] = vacant
		}
	}
	return b, nil
}

// Size returns the number of points along a side.
func (b *Board) Size() int { return int(b.size) }

// Contains reports whether p is an intersection of this board.
func (b *Board) Contains(p Point) bool { return p < PointLimit && b.cells[p] != margin }

// At returns the stone on p. It is Empty if there is none, off the board too.
func (b *Board) At(p Point) Color {
	if p >= PointLimit {
		return Empty
	}
	return b.cells[p] & colorMask
}

// Index returns p's place in reading order, from 0 at the top left to
// size² − 1 at the bottom right. p must be on the board.
func (b *Board) Index(p Point) int { return (b.Size()-1-p.Y())*b.Size() + p.X() }

// PointAt is the inverse of [Board.Index]. Out of range it returns NoPoint.
func (b *Board) PointAt(index int) Point {
	size := b.Size()
	if index < 0 || index >= size*size {
		return NoPoint
	}
	return Pt(index%size, size-1-index/size)
}

// Points yields every intersection in reading order.
func (b *Board) Points() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for y := b.Size() - 1; y >= 0; y-- {
			for p, end := Pt(0, y), Pt(0, y)+Point(b.size); p < end; p++ {
				if !yield(p) {
					return
				}
			}
		}
	}
}

// Neighbors yields the two to four intersections next to p.
func (b *Board) Neighbors(p Point) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		if !b.Contains(p) {
			return
		}
		for _, n := range p.around() {
			if b.cells[n] != margin && !yield(n) {
				return
			}
		}
	}
}

// Diagonals yields the one to four intersections diagonally next to p.
func (b *Board) Diagonals(p Point) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		if !b.Contains(p) {
			return
		}
		for _, n := range [4]Point{p - stride - 1, p - stride + 1, p + stride - 1, p + stride + 1} {
			if b.cells[n] != margin && !yield(n) {
				return
			}
		}
	}
}

// Stones returns the points that hold c, in reading order.
func (b *Board) Stones(c Color) []Point {
	var stones []Point
	for p := range b.Points() {
		if b.At(p) == c {
			stones = append(stones, p)
		}
	}
	return stones
}
