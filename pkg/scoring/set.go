package scoring

import (
	"iter"
	"math/bits"

	"github.com/tengen-go/tengen/pkg/goban"
)

// set is a set of points, one bit each, numbered in reading order.
type set [(goban.MaxSize*goban.MaxSize + 63) / 64]uint64

func only(i int) (s set) {
	s.add(i)
	return s
}

func (s *set) add(i int) { s[i/64] |= 1 << (i % 64) }

func (s set) has(i int) bool { return s[i/64]>>(i%64)&1 != 0 }

func (s set) empty() bool { return s == set{} }

func (s set) meets(t set) bool { return !s.and(t).empty() }

func (s set) and(t set) set {
	for i := range s {
		s[i] &= t[i]
	}
	return s
}

func (s set) or(t set) set {
	for i := range s {
		s[i] |= t[i]
	}
	return s
}

func (s set) minus(t set) set {
	for i := range s {
		s[i] &^= t[i]
	}
	return s
}

func (s set) size() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

func (s set) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(i*64 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// where returns the members that pass a test.
func (s set) where(test func(i int) bool) (passed set) {
	for i := range s.all() {
		if test(i) {
			passed.add(i)
		}
	}
	return passed
}

// later adds n, which is below 64, to every member.
func (s set) later(n int) set {
	for i := len(s) - 1; i > 0; i-- {
		s[i] = s[i]<<n | s[i-1]>>(64-n)
	}
	s[0] <<= n
	return s
}

// earlier takes n, which is below 64, from every member.
func (s set) earlier(n int) set {
	for i := range len(s) - 1 {
		s[i] = s[i]>>n | s[i+1]<<(64-n)
	}
	s[len(s)-1] >>= n
	return s
}
