package goban

import (
	"fmt"
	"strconv"
	"strings"
)

// Point is an intersection, or [Pass]. It does not depend on the size of the
// board: D4 is the same Point on 9×9 and 19×19. The zero value is [NoPoint],
// so a point that was never set is neither a corner nor a pass.
//
// Every Point this package returns is below [PointLimit], so an array of that
// length can be indexed by Point. Store points as text, not by number.
type Point uint16

// A Point is an index into a grid with a margin all round, in which the
// column left of A also serves as the column right of T.
const stride = MaxSize + 1

const (
	// NoPoint is the absence of a point.
	NoPoint Point = 0
	// Pass is the move that places no stone.
	Pass Point = PointLimit - 1
	// PointLimit is one more than the largest Point.
	PointLimit = stride*(MaxSize+2) + 2
)

const columnLetters = "ABCDEFGHJKLMNOPQRST"

// Pt returns the point in column x from the left and row y from the bottom,
// both from 0: Pt(0, 0) is A1. Beyond the largest board it returns NoPoint.
func Pt(x, y int) Point {
	if uint(x) >= MaxSize || uint(y) >= MaxSize {
		return NoPoint
	}
	return Point((y+1)*stride + x + 1)
}

// ParsePoint reads a GTP vertex such as "D4" or "pass". Letter case and
// surrounding spaces don't matter. The error wraps [ErrBadPoint].
func ParsePoint(s string) (Point, error) {
	text := strings.TrimSpace(s)
	if len(text) == len("pass") && strings.EqualFold(text, "pass") {
		return Pass, nil
	}
	if len(text) >= 2 && text[1] != '0' {
		x := strings.IndexByte(columnLetters, text[0]&^('a'-'A'))
		row, err := strconv.ParseUint(text[1:], 10, 8)
		if p := Pt(x, int(row)-1); err == nil && p != NoPoint {
			return p, nil
		}
	}
	return NoPoint, fmt.Errorf("%w: %.16q", ErrBadPoint, s)
}

// X returns the column, from 0 at the left. It means nothing for Pass or NoPoint.
func (p Point) X() int { return int(p%stride) - 1 }

// Y returns the row, from 0 at the bottom. It means nothing for Pass or NoPoint.
func (p Point) Y() int { return int(p/stride) - 1 }

// String returns the GTP vertex, such as "D4" or "pass", and "" for NoPoint.
func (p Point) String() string {
	if p >= PointLimit {
		return ""
	}
	return pointNames[p]
}

// MarshalText writes the point as String does.
func (p Point) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (p *Point) UnmarshalText(text []byte) (err error) {
	if len(text) == 0 {
		*p = NoPoint
		return nil
	}
	*p, err = ParsePoint(string(text))
	return err
}

// around returns the four cells next to p. Some may lie in the margin.
func (p Point) around() [4]Point { return [4]Point{p - stride, p - 1, p + 1, p + stride} }

var pointNames = func() (names [PointLimit]string) {
	for y := range MaxSize {
		for x := range MaxSize {
			names[Pt(x, y)] = columnLetters[x:x+1] + strconv.Itoa(y+1)
		}
	}
	names[Pass] = "pass"
	return names
}()

// Move is a player's turn: a stone on a point, or a pass.
type Move struct {
	Color Color
	Point Point
}

// String returns the move as GTP's play command takes it, such as "black D4".
func (m Move) String() string { return m.Color.String() + " " + m.Point.String() }
