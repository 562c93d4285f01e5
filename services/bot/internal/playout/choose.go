package playout

import (
	"slices"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/features"
)

func (g *game) choose(c goban.Color, last goban.Point) goban.Point {
	if p := g.answer(c, last); p != goban.NoPoint {
		return p
	}
	for n := len(g.empty); n > 0; n-- {
		i := g.rng.IntN(n)
		p := g.empty[i]
		if g.settled[p] != c.Opponent() && sensible(&g.board, c, p) {
			return p
		}
		g.empty[i], g.empty[n-1] = g.empty[n-1], p
	}
	return goban.Pass
}

// answer returns the urgent reply to the last move, or NoPoint.
func (g *game) answer(c goban.Color, last goban.Point) goban.Point {
	b := &g.board
	if last == goban.Pass {
		return goban.NoPoint
	}
	if p := vitalPoint(g.captured); p != goban.NoPoint && sensible(b, c, p) {
		return p
	}
	for n := range b.Neighbors(last) {
		if b.At(n) == c && b.Liberties(n) == 1 {
			if p := rescue(b, n); p != goban.NoPoint {
				return p
			}
		}
	}
	if b.Liberties(last) == 1 && g.rng.IntN(4) > 0 {
		var space [1]goban.Point
		if p := b.AppendLiberties(space[:0], last)[0]; sensible(b, c, p) {
			return p
		}
	}
	return goban.NoPoint
}

// rescue returns a capture or an extension that gets a chain out of atari, or NoPoint.
func rescue(b *goban.Board, chain goban.Point) goban.Point {
	var space [8]goban.Point
	c, moves := b.At(chain), features.AppendDefences(space[:0], b, chain)
	extension, captures := moves[0], moves[1:]
	for _, p := range captures {
		if b.Legal(c, p) {
			return p
		}
	}
	if b.Legal(c, extension) && !selfAtari(b, c, extension) {
		return extension
	}
	return goban.NoPoint
}

// sensible refuses to fill an eye, and to give up several stones unless that
// leaves the opponent only one eye. That is what lets a seki stand.
func sensible(b *goban.Board, c goban.Color, p goban.Point) bool {
	if !b.Legal(c, p) || features.TrueEye(b, c, p) {
		return false
	}
	if !selfAtari(b, c, p) {
		return true
	}
	var space [largestEye]goban.Point
	stones := append(space[:0], p)
	for n := range b.Neighbors(p) {
		if b.At(n) == c && !slices.Contains(stones, n) {
			if len(stones)+b.ChainSize(n) > largestEye {
				return false
			}
			stones = slices.AppendSeq(stones, b.Chain(n))
		}
	}
	return len(stones) <= 2 || oneEye(stones) && !besideEye(b, c.Opponent(), stones)
}

// besideEye reports whether a chain of c's that touches the stones has an eye.
func besideEye(b *goban.Board, c goban.Color, stones []goban.Point) bool {
	var space [16]goban.Point
	for _, p := range stones {
		for n := range b.Neighbors(p) {
			if b.At(n) == c && slices.ContainsFunc(b.AppendLiberties(space[:0], n), func(l goban.Point) bool { return features.TrueEye(b, c, l) }) {
				return true
			}
		}
	}
	return false
}

// selfAtari reports a move that takes nothing and is left with one liberty.
func selfAtari(b *goban.Board, c goban.Color, p goban.Point) bool {
	var space [12]goban.Point
	liberties := space[:0]
	for n := range b.Neighbors(p) {
		switch {
		case b.At(n) == goban.Empty:
			liberties = append(liberties, n)
		case b.At(n) != c:
			if b.Liberties(n) == 1 {
				return false
			}
		case b.Liberties(n) > 2:
			return false
		default:
			liberties = b.AppendLiberties(liberties, n)
		}
	}
	liberties = slices.DeleteFunc(liberties, func(l goban.Point) bool { return l == p })
	return !slices.ContainsFunc(liberties, func(l goban.Point) bool { return l != liberties[0] })
}
