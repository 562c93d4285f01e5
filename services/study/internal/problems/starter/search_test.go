package starter

import (
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/pkg/goban"
)

// play makes after a board with one more move, if that is legal. White may retake a ko at
// once, as if after a threat, so a line that only wins a ko does not work.
func play(after, b *goban.Board, c goban.Color, p goban.Point) (legal bool) {
	if b.At(p) != goban.Empty {
		return false
	}
	if *after = *b; c == goban.White {
		_ = after.SetKo(goban.Move{})
	}
	_, err := after.Play(c, p)
	return err == nil
}

// fight is some stones, of which the attacker must capture any one.
type fight struct {
	targets            []goban.Point
	attacker, defender goban.Color
}

func (f fight) captured(b *goban.Board) bool {
	return slices.ContainsFunc(f.targets, func(p goban.Point) bool { return b.At(p) != f.defender })
}

// urgent returns the targets' liberties, and the moves that capture a chain beside them.
func (f fight) urgent(b *goban.Board) (points []goban.Point) {
	for _, target := range f.targets {
		points = b.AppendLiberties(points, target)
		for stone := range b.Chain(target) {
			for p := range b.Neighbors(stone) {
				if b.At(p) == f.attacker && b.Liberties(p) == 1 {
					points = b.AppendLiberties(points, p)
				}
			}
		}
	}
	return points
}

// search says whether the attacker can force a capture.
type search interface {
	captures(b *goban.Board, mover goban.Color) bool
	// local returns the moves that a person would think of. Only replies are chosen by it.
	local(b *goban.Board) []goban.Point
}

// openSearch is for stones in the open, and tries every point of the board for both sides.
// They are lost if they can be taken in any four moves, or in a chase of twelve: there they
// never have three liberties on the attacker's turn, and all moves but one are urgent.
type openSearch struct {
	fight
	known map[attack]bool
}

// attack is a position, and what the attacker may still spend on it.
type attack struct {
	hash uint64
	ko   goban.Move
	budget
}

// budget is so many moves, of which so many need not be urgent, against at most so many liberties.
type budget struct{ moves, quiet, liberties int }

func newOpenSearch(f fight) search { return openSearch{f, map[attack]bool{}} }

func (s openSearch) local(b *goban.Board) []goban.Point { return s.urgent(b) }

func (s openSearch) captures(b *goban.Board, mover goban.Color) bool {
	attacks := func(b *goban.Board) bool { return s.attacks(b, budget{4, 4, 4}) || s.attacks(b, budget{12, 1, 2}) }
	return s.captured(b) || mover == s.attacker && attacks(b) || mover == s.defender && s.afterEveryDefence(b, attacks)
}

// boards spares the search an allocation at each move.
var boards = sync.Pool{New: func() any { return new(goban.Board) }}

// anyMove tries each move for a side, the urgent ones first, until one is found.
func (f fight) anyMove(b *goban.Board, c goban.Color, onlyUrgent bool, found func(after *goban.Board, urgent bool) bool) bool {
	after, urgent := boards.Get().(*goban.Board), f.urgent(b)
	defer boards.Put(after)
	for _, p := range urgent {
		if play(after, b, c, p) && found(after, true) {
			return true
		}
	}
	if onlyUrgent {
		return false
	}
	for p := range b.Points() {
		if !slices.Contains(urgent, p) && play(after, b, c, p) && found(after, false) {
			return true
		}
	}
	return play(after, b, c, goban.Pass) && found(after, false)
}

func (f fight) afterEveryDefence(b *goban.Board, attacks func(*goban.Board) bool) bool {
	return !f.anyMove(b, f.defender, false, func(after *goban.Board, _ bool) bool { return !attacks(after) })
}

func (s openSearch) attacks(b *goban.Board, left budget) bool {
	liberties := math.MaxInt
	for _, p := range s.targets {
		liberties = min(liberties, b.Liberties(p))
	}
	if liberties > min(left.moves, left.liberties) {
		return false
	}
	key := attack{b.Hash(), b.Ko(), left}
	wins, known := s.known[key]
	if known {
		return wins
	}
	// A quick capture is far cheaper to find than a slow one. With no move to spare, each
	// must fill a liberty.
	sooner := budget{left.moves - 1, left.quiet, left.liberties}
	wins = s.attacks(b, sooner) || s.anyMove(b, s.attacker, liberties == left.moves || left.quiet == 0, func(after *goban.Board, urgent bool) bool {
		rest := sooner
		if !urgent {
			rest.quiet--
		}
		return s.captured(after) || s.afterEveryDefence(after, func(next *goban.Board) bool { return s.attacks(next, rest) })
	})
	s.known[key] = wins
	return wins
}

// closedSearch is for stones inside a wall, which is taken to be safe. It solves every
// position that can arise inside, to any depth. A move outside is the same as a pass.
type closedSearch struct {
	fight
	inside []goban.Point
	lost   map[state]bool
}

// state has what is on each point inside.
type state struct {
	cells [32]goban.Color
	mover goban.Color
	ko    goban.Move
	// retaken counts the kos that White has retaken at once.
	retaken int
}

// threats is how many ko threats White has, against none. With no end to them, White
// could keep a false eye open for ever.
const threats = 4

// leastWallLiberties is how many a wall must have outside, so that no move there is a threat.
const leastWallLiberties = 3

// insideOf returns the points that are walled off from the top right corner.
func insideOf(t *testing.T, b *goban.Board) (inside []goban.Point) {
	t.Helper()
	outside, walls := []goban.Point{goban.Pt(b.Size()-1, b.Size()-1)}, map[goban.Point]int{}
	for i := 0; i < len(outside); i++ {
		for p := range b.Neighbors(outside[i]) {
			if b.At(p) != goban.Empty {
				walls[b.ChainID(p)] = 0
			} else if !slices.Contains(outside, p) {
				outside = append(outside, p)
			}
		}
	}
	for wall := range walls {
		liberties := slices.DeleteFunc(b.AppendLiberties(nil, wall), func(p goban.Point) bool { return !slices.Contains(outside, p) })
		if len(liberties) < leastWallLiberties {
			t.Fatalf("the wall at %v has only %v outside", wall, liberties)
		}
	}
	for p := range b.Points() {
		if _, isWall := walls[b.ChainID(p)]; !isWall && !slices.Contains(outside, p) {
			inside = append(inside, p)
		}
	}
	return inside
}

func newClosedSearch(f fight, start *goban.Board, inside []goban.Point) search {
	s := closedSearch{f, inside, map[state]bool{}}
	states, next, lost := s.explore(start)
	// What is never forced, as in a seki or a double ko, is life.
	for changed := true; changed; {
		changed = false
		for i, at := range slices.Backward(states) {
			isLost, isSafe := func(j int) bool { return lost[j] }, func(j int) bool { return !lost[j] }
			if !lost[i] && (at.mover == f.attacker && slices.ContainsFunc(next[i], isLost) || at.mover == f.defender && !slices.ContainsFunc(next[i], isSafe)) {
				lost[i], changed = true, true
			}
		}
	}
	for i, at := range states {
		s.lost[at] = lost[i]
	}
	return s
}

// explore returns every state that can arise, those that follow each, and whether each has a target captured.
func (s closedSearch) explore(start *goban.Board) (states []state, next [][]int, captured []bool) {
	places := map[state]int{}
	placeOf := func(b *goban.Board, mover goban.Color, retaken int) int {
		at := s.stateOf(b, mover)
		at.retaken = retaken
		if _, known := places[at]; !known {
			places[at], states, next, captured = len(states), append(states, at), append(next, nil), append(captured, s.captured(b))
		}
		return places[at]
	}
	moves, after := append([]goban.Point{goban.Pass}, s.inside...), new(goban.Board)
	for i := placeOf(start, goban.Black, 0); i < len(states); i++ {
		if captured[i] {
			continue
		}
		at := states[i]
		b := s.boardOf(at, start)
		for _, p := range moves {
			retaken := at.retaken
			if at.ko == (goban.Move{Color: at.mover, Point: p}) {
				retaken++
			}
			if retaken <= threats && play(after, &b, at.mover, p) {
				place := placeOf(after, at.mover.Opponent(), retaken)
				next[i] = append(next[i], place)
			}
		}
	}
	return states, next, captured
}

func (s closedSearch) stateOf(b *goban.Board, mover goban.Color) state {
	at := state{mover: mover, ko: b.Ko()}
	for i, p := range s.inside {
		at.cells[i] = b.At(p)
	}
	return at
}

func (s closedSearch) boardOf(at state, start *goban.Board) goban.Board {
	var stones [3][]goban.Point
	for p := range start.Points() {
		color := start.At(p)
		if i := slices.Index(s.inside, p); i >= 0 {
			color = at.cells[i]
		}
		stones[color] = append(stones[color], p)
	}
	b := must.Get(goban.FromStones(start.Size(), stones[goban.Black], stones[goban.White]))
	if err := b.SetKo(at.ko); err != nil {
		panic(err)
	}
	return b
}

func (s closedSearch) local(*goban.Board) []goban.Point { return s.inside }

func (s closedSearch) captures(b *goban.Board, mover goban.Color) bool {
	lost, known := s.lost[s.stateOf(b, mover)]
	if !known && !s.captured(b) {
		panic("the search never came to\n" + b.String())
	}
	return lost || s.captured(b)
}
