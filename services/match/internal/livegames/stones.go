package livegames

import (
	"math/bits"

	"github.com/tengen-go/tengen/pkg/goban"
)

// stones is a board in the form that is quickest to compare.
type stones struct {
	size, count int
	// sides has Black's points and White's.
	sides [2]points
}

// points is a set of a board's points, with a bit for each in reading order.
type points [(goban.MaxSize*goban.MaxSize + 63) / 64]uint64

func (p *points) add(i int)      { p[i/64] |= 1 << (i % 64) }
func (p *points) has(i int) bool { return p[i/64]>>(i%64)&1 != 0 }

// each visits the points in the set.
func (p *points) each(visit func(i int) bool) {
	for w, word := range p {
		for ; word != 0; word &= word - 1 {
			if !visit(64*w + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

func stonesOf(rows []string) stones {
	s := stones{size: len(rows)}
	for y, row := range rows {
		for x, letter := range []byte(row) {
			switch letter {
			case 'X':
				s.add(0, x, y)
			case 'O':
				s.add(1, x, y)
			}
		}
	}
	return s
}

func (s *stones) add(side, x, y int) {
	s.sides[side].add(y*s.size + x)
	s.count++
}

// disguises is the number of ways to turn or mirror a board and swap its colours.
const disguises = 16

func (s *stones) disguised(way int) stones {
	other := stones{size: s.size}
	for side := range s.sides {
		for i := range s.sides[side].each {
			x, y := i%s.size, i/s.size
			if way&1 != 0 {
				x = s.size - 1 - x
			}
			if way&2 != 0 {
				y = s.size - 1 - y
			}
			if way&4 != 0 {
				x, y = y, x
			}
			other.add(side^way>>3, x, y)
		}
	}
	return other
}

// shared counts the stones that are on both boards.
func (s *stones) shared(other *stones) (n int) {
	for w := range (s.size*s.size + 63) / 64 {
		n += bits.OnesCount64(s.sides[0][w]&other.sides[0][w] | s.sides[1][w]&other.sides[1][w])
	}
	return n
}

// capturedOn counts the stones whose points on a later board are empty and
// surrounded by the opponent, as a capture leaves them.
func (s *stones) capturedOn(later *stones) (n int) {
	for side := range s.sides {
		var seen points
		for first := range s.sides[side].each {
			if seen.has(first) {
				continue
			}
			seen.add(first)
			chain, captured := []int{first}, true
			for k := 0; k < len(chain); k++ {
				captured = captured && !later.sides[side].has(chain[k])
				for _, next := range s.neighbors(chain[k]) {
					if !s.sides[side].has(next) {
						captured = captured && later.sides[1-side].has(next)
					} else if !seen.has(next) {
						seen.add(next)
						chain = append(chain, next)
					}
				}
			}
			if captured {
				n += len(chain)
			}
		}
	}
	return n
}

// neighbors gives the point itself in place of one that is off the board.
func (s *stones) neighbors(i int) [4]int {
	x, y, last := i%s.size, i/s.size, s.size-1
	return [4]int{y*s.size + max(x-1, 0), y*s.size + min(x+1, last), max(y-1, 0)*s.size + x, min(y+1, last)*s.size + x}
}
