// Package scoring counts a finished game of Go by area or by territory,
// given which stones are dead, and finds stones that cannot die.
package scoring

import (
	"errors"
	"fmt"
	"math"
	"strconv"

	"github.com/tengen-go/tengen/pkg/goban"
)

// ErrNoStone is wrapped when a point marked dead holds no stone.
var ErrNoStone = errors.New("no stone to mark dead")

// Terms is what counting needs to know besides the board.
type Terms struct {
	Rules    Rules
	Komi     float64
	Handicap int
	// BlackCaptures and WhiteCaptures are the stones each side took during play.
	BlackCaptures, WhiteCaptures int
}

// Tally is one side's score in parts. A part that the rules don't count is zero.
type Tally struct {
	Territory    int
	Stones       int // live stones, where area is counted
	Prisoners    int // captures and the opponent's dead stones, where territory is counted
	Compensation int // White's points for Black's handicap stones
	Komi         float64
}

// Total is the sum of the parts.
func (t Tally) Total() float64 {
	return float64(t.Territory+t.Stones+t.Prisoners+t.Compensation) + t.Komi
}

// Score is a counted position. Its lists of points are in reading order.
type Score struct {
	Black, White Tally
	// Dead is the marking, widened to whole chains.
	Dead []goban.Point
	// Seki lists the live stones whose groups lack two eyes.
	Seki []goban.Point
	// Unsealed lists gaps in a border, which keep what lies behind them from
	// being territory.
	Unsealed []goban.Point

	owners [goban.PointLimit]goban.Color
}

// Owner returns the side that has p as a live stone or as territory, or Empty.
func (s *Score) Owner(p goban.Point) goban.Color {
	if p >= goban.PointLimit {
		return goban.Empty
	}
	return s.owners[p]
}

// Lead returns Black's total less White's.
func (s *Score) Lead() float64 { return s.Black.Total() - s.White.Total() }

// Winner returns the side that is ahead, or Empty in a draw.
func (s *Score) Winner() goban.Color {
	switch lead := s.Lead(); {
	case lead > 0:
		return goban.Black
	case lead < 0:
		return goban.White
	default:
		return goban.Empty
	}
}

// String returns the result as SGF and GTP write it: "B+3.5", "W+12", or "0"
// for a draw.
func (s *Score) String() string {
	// Rounding hides the error of a komi that binary cannot hold, such as 6.1.
	margin := strconv.FormatFloat(math.Round(math.Abs(s.Lead())*1e6)/1e6, 'f', -1, 64)
	return [...]string{goban.Empty: "", goban.Black: "B+", goban.White: "W+"}[s.Winner()] + margin
}

// Count scores a position. Naming a stone in dead marks its whole chain.
func Count(b *goban.Board, dead []goban.Point, terms Terms) (*Score, error) {
	if !terms.Rules.known() {
		return nil, fmt.Errorf("%w: %v", ErrBadRules, terms.Rules)
	}
	rules := terms.Rules.Set()
	g, err := markedGrid(b, dead)
	if err != nil {
		return nil, err
	}
	s := &Score{Dead: points(b, g.dead), Unsealed: points(b, g.unsealed())}
	tallies := [...]*Tally{goban.Black: &s.Black, goban.White: &s.White}
	captures := [...]int{goban.Black: terms.BlackCaptures, goban.White: terms.WhiteCaptures}
	var seki set
	for _, c := range players {
		territory, inSeki := g.territory(c)
		if rules.Territory {
			tallies[c].Prisoners = captures[c] + g.stones[c.Opponent()].and(g.dead).size()
		} else {
			territory = g.enclosed(c)
			tallies[c].Stones = g.live(c).size()
		}
		tallies[c].Territory = territory.size()
		seki = seki.or(inSeki)
		for i := range territory.or(g.live(c)).all() {
			s.owners[b.PointAt(i)] = c
		}
	}
	s.Seki = points(b, seki)
	s.White.Komi = terms.Komi
	s.White.Compensation = rules.Compensation(terms.Handicap)
	return s, nil
}

func markedGrid(b *goban.Board, dead []goban.Point) (*grid, error) {
	g := gridOf(b)
	for _, p := range dead {
		if !b.Contains(p) {
			return nil, fmt.Errorf("%w: %q", goban.ErrBadPoint, p)
		}
		if b.At(p) == goban.Empty {
			return nil, fmt.Errorf("%w at %v", ErrNoStone, p)
		}
		for stone := range b.Chain(p) {
			g.dead.add(b.Index(stone))
		}
	}
	return g, nil
}

func points(b *goban.Board, s set) []goban.Point {
	var list []goban.Point
	for i := range s.all() {
		list = append(list, b.PointAt(i))
	}
	return list
}
