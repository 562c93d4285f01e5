package goban

import (
	"fmt"

	"github.com/tengen-go/tengen/pkg/words"
)

// FromStones returns a board with the given stones on it. A point named twice,
// or a chain with no liberties, is an error that wraps [ErrBadPosition].
func FromStones(size int, black, white []Point) (Board, error) {
	b, err := New(size)
	if err != nil {
		return Board{}, err
	}
	for c, stones := range [...][]Point{Black: black, White: white} {
		for _, p := range stones {
			if !b.Contains(p) {
				return Board{}, fmt.Errorf("%w: %q on %d×%d", ErrBadPoint, p, size, size)
			}
			if b.cells[p] != vacant {
				return Board{}, fmt.Errorf("%w: two stones on %v", ErrBadPosition, p)
			}
			b.place(Color(c), p)
		}
	}
	if err := b.checkLiberties(); err != nil {
		return Board{}, err
	}
	return b, nil
}

func (b *Board) checkLiberties() error {
	for p := range b.Points() {
		if b.head[p] == p && b.liberties[p] == 0 {
			return words.New("board.noLiberties", "impossible position: the chain at {.point} has no liberties", "point", p).Wrap(ErrBadPosition)
		}
	}
	return nil
}

// SetKo restores the ban that [Board.Ko] reported. A move at NoPoint lifts the
// ban. A move that would not retake a ko is an error that wraps [ErrBadPosition].
func (b *Board) SetKo(banned Move) error {
	if banned.Point == NoPoint {
		b.ko = Move{}
		return nil
	}
	// Retaking a ko is exactly the kind of move that starts one.
	after := *b
	after.ko = Move{}
	if _, err := after.Play(banned.Color, banned.Point); err != nil || after.ko == (Move{}) {
		return fmt.Errorf("%w: %v would not retake a ko", ErrBadPosition, banned)
	}
	b.ko = banned
	return nil
}

// HandicapPoints returns the standard points for a handicap, as GTP's
// fixed_handicap places them. A handicap of 0 or 1 has no stones. Odd boards
// from 9×9 up take nine stones, other boards from 7×7 up take four.
func HandicapPoints(size, handicap int) ([]Point, error) {
	most := 9
	switch {
	case size < MinSize || size > MaxSize:
		return nil, fmt.Errorf("%w: %d", ErrBadSize, size)
	case size < 7:
		most = 1
	case size == 7 || size%2 == 0:
		most = 4
	}
	if handicap < 0 || handicap > most {
		return nil, fmt.Errorf("%w: %d×%d takes 0 to %d, not %d", ErrBadHandicap, size, size, most, handicap)
	}
	if handicap < 2 {
		return nil, nil
	}
	low := 2
	if size >= 13 {
		low = 3
	}
	mid, high := size/2, size-1-low
	points := []Point{
		Pt(low, low), Pt(high, high), Pt(low, high), Pt(high, low),
		Pt(low, mid), Pt(high, mid), Pt(mid, low), Pt(mid, high),
	}
	if handicap >= 5 && handicap%2 == 1 {
		return append(points[:handicap-1], Pt(mid, mid)), nil
	}
	return points[:handicap], nil
}
