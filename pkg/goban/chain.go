package goban

import "iter"

// ChainID names the chain on p by one of its stones: two stones are connected
// exactly when their IDs are equal. It is NoPoint if p holds no stone. An ID
// is good until the next move.
func (b *Board) ChainID(p Point) Point {
	if p >= PointLimit {
		return NoPoint
	}
	return b.head[p]
}

// ChainSize returns how many stones the chain on p has, in constant time. It
// is 0 if p holds no stone.
func (b *Board) ChainSize(p Point) int { return int(b.stones[b.ChainID(p)]) }

// Liberties returns how many liberties the chain on p has, in constant time.
// It is 0 if p holds no stone.
func (b *Board) Liberties(p Point) int {
	h := b.ChainID(p)
	if h == NoPoint {
		return 0
	}
	return int(b.liberties[h])
}

// Chain yields the stones connected to the one on p, starting with p. It
// yields nothing if p holds no stone.
func (b *Board) Chain(p Point) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for stone, left := p, b.ChainSize(p); left > 0; stone, left = b.next[stone], left-1 {
			if !yield(stone) {
				return
			}
		}
	}
}

// AppendLiberties appends the liberties of the chain on p, each once, and
// returns the longer slice.
func (b *Board) AppendLiberties(dst []Point, p Point) []Point {
	var seen pointSet
	want := len(dst) + b.Liberties(p)
	for stone := p; len(dst) < want; stone = b.next[stone] {
		for _, n := range stone.around() {
			if b.cells[n] == vacant && seen.add(n) {
				dst = append(dst, n)
			}
		}
	}
	return dst
}

// pointSet is a set of points small enough to live on the stack.
type pointSet [(PointLimit + 63) / 64]uint64

// add puts p in the set and reports whether it is new there.
func (s *pointSet) add(p Point) bool {
	word, mask := &s[p/64], uint64(1)<<(p%64)
	fresh := *word&mask == 0
	*word |= mask
	return fresh
}
