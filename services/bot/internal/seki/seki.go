// Package seki proves, by reading, that a cramped chain cannot be captured. Sekis
// are too rare in games for a net to learn them well, and small enough to solve.
package seki

import (
	"slices"

	"github.com/tengen-go/tengen/pkg/goban"
)

const (
	// A chain with more liberties than this is a wall of the fight, not a part.
	fewLiberties = 4
	mostEmpty    = 8
	mostVisits   = 4000
)

// Safe reports that the chain at p survives any attack within its own fight,
// though the attacker moves first and wins every ko. Friends that are doomed
// cannot save it. A fight too large to read proves nothing.
func Safe(b *goban.Board, p goban.Point, doomed func(chain goban.Point) bool) bool {
	f := &fight{target: p, defender: b.At(p), known: map[uint64]bool{}}
	return f.enclose(b, doomed) && f.survives(b, f.defender.Opponent())
}

type fight struct {
	target   goban.Point
	defender goban.Color
	points   []goban.Point
	// known says of each situation whether the target survives it. One that is
	// being read counts as lost, so that no cycle passes for life.
	known map[uint64]bool
}

// enclose finds the points of the fight, and reports whether it is small and walled in.
func (f *fight) enclose(b *goban.Board, doomed func(goban.Point) bool) bool {
	f.points = []goban.Point{f.target}
	for i, empty := 0, 0; i < len(f.points); i++ {
		if b.At(f.points[i]) == goban.Empty {
			if empty++; empty > mostEmpty {
				return false
			}
		}
		for n := range b.Neighbors(f.points[i]) {
			switch {
			case slices.Contains(f.points, n):
			case b.At(n) == goban.Empty || b.Liberties(n) <= fewLiberties || b.ChainID(n) == b.ChainID(f.target):
				f.points = append(f.points, n)
			case b.At(n) == f.defender && doomed(b.ChainID(n)):
				return false
			}
		}
	}
	return true
}

func (f *fight) survives(b *goban.Board, mover goban.Color) bool {
	if b.At(f.target) != f.defender {
		return false
	}
	key := b.SituationHash(mover) ^ uint64(b.Ko().Point)
	if safe, ok := f.known[key]; ok || len(f.known) > mostVisits {
		return safe
	}
	f.known[key] = false
	defending := mover == f.defender
	// The attacker needs one move that kills, and the defender one that lives.
	found := defending && f.survives(b, mover.Opponent())
	for i := 0; !found && i < len(f.points); i++ {
		if b.At(f.points[i]) != goban.Empty {
			continue
		}
		after := *b
		if !defending {
			_ = after.SetKo(goban.Move{}) // Lifting the ban cannot fail.
		}
		if _, err := after.Play(mover, f.points[i]); err == nil {
			found = f.survives(&after, mover.Opponent()) == defending
		}
	}
	f.known[key] = found == defending
	return found == defending
}
