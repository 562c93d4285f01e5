package engine

import (
	"slices"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/nn"
)

// bentFourForms are the eye spaces that the attacker can turn into a bent four
// whenever that suits, while the defender can only die by playing there. Each
// runs along one edge, through the corner point and out along the other edge:
// X is an attacker's stone. The defender's stones enclose it.
var bentFourForms = []struct {
	points string
	corner int
}{
	{".XXX.", 2},
	{".X.X.", 2},
	{".XXX.", 1},
}

// bentFour is a corner that has one of the forms.
type bentFour struct {
	space    []goban.Point
	defender goban.Color
	// wall is the chains that enclose the space.
	wall []goban.Point
}

func findBentFours(b *goban.Board) (found []bentFour) {
	for symmetry := range nn.Symmetries {
		for _, form := range bentFourForms {
			space := make([]goban.Point, len(form.points))
			for i := range space {
				space[i] = goban.Pt(nn.Orient(symmetry, b.Size(), max(0, i-form.corner), max(0, form.corner-i)))
			}
			seen := func(f bentFour) bool { return slices.Contains(f.space, space[form.corner]) }
			if f, ok := matchBentFour(b, space, form.points); ok && !slices.ContainsFunc(found, seen) {
				found = append(found, f)
			}
		}
	}
	return found
}

func matchBentFour(b *goban.Board, space []goban.Point, form string) (f bentFour, ok bool) {
	attacker := b.At(space[1])
	f = bentFour{space: space, defender: attacker.Opponent()}
	for i, p := range space {
		if attacker == goban.Empty || (form[i] == 'X') != (b.At(p) == attacker) || b.At(p) == f.defender {
			return f, false
		}
		for n := range b.Neighbors(p) {
			switch {
			case slices.Contains(space, n):
			case b.At(n) != f.defender:
				return f, false
			case !slices.Contains(f.wall, b.ChainID(n)):
				f.wall = append(f.wall, b.ChainID(n))
			}
		}
	}
	return f, true
}

// killBentFours applies the rule of territory counting that a bent four in the
// corner is dead without play, if the stones around it live.
//
// The net takes the shape for a seki or a ko, so it is asked about a board on
// which each such space is a single eye. A group that dies there has no life
// elsewhere, and the rest of that board's verdict holds too.
func (w *worker) killBentFours(b *goban.Board) (*verdict, bool) {
	corners := slices.DeleteFunc(findBentFours(b), func(f bentFour) bool { return !w.surroundingsLive(b, f) })
	if len(corners) == 0 {
		return nil, false
	}
	var filled []goban.Move
	for _, f := range corners {
		for _, p := range f.space {
			filled = append(filled, goban.Move{Color: f.defender, Point: p})
		}
		filled = append(filled, goban.Move{Color: goban.Empty, Point: f.space[2]})
	}
	oneEyed, err := repaint(b, filled)
	if err != nil {
		return nil, false
	}
	v := w.assess(&oneEyed)
	dead := count(&oneEyed, v.dead).Dead
	for _, f := range corners {
		// Where the group lives, the stones inside it are its prisoners.
		wallDies := slices.Contains(dead, f.wall[0])
		dead = slices.DeleteFunc(dead, func(p goban.Point) bool { return slices.Contains(f.space, p) })
		if !wallDies {
			dead = append(dead, f.space...)
		}
		v.ruled = append(v.ruled, f.space...)
	}
	v.dead = slices.DeleteFunc(dead, func(p goban.Point) bool { return b.ChainID(p) != p })
	return v, true
}

// surroundingsLive reports whether the attacker's stones around a corner live
// without the eyes that taking it would give them.
func (w *worker) surroundingsLive(b *goban.Board, f bentFour) bool {
	var solid []goban.Move
	paint := func(p goban.Point) { solid = append(solid, goban.Move{Color: f.defender.Opponent(), Point: p}) }
	for _, p := range f.space {
		paint(p)
	}
	for _, chain := range f.wall {
		for p := range b.Chain(chain) {
			paint(p)
		}
	}
	taken, err := repaint(b, solid)
	if err != nil {
		return false
	}
	score := count(&taken, w.assess(&taken).dead)
	return !slices.Contains(score.Dead, f.space[0]) && !slices.Contains(score.Seki, f.space[0])
}

// repaint returns b with some points changed, or an error if that leaves a
// chain without liberties.
func repaint(b *goban.Board, changes []goban.Move) (goban.Board, error) {
	var colors [goban.PointLimit]goban.Color
	for p := range b.Points() {
		colors[p] = b.At(p)
	}
	for _, change := range changes {
		colors[change.Point] = change.Color
	}
	var stones [3][]goban.Point
	for p := range b.Points() {
		stones[colors[p]] = append(stones[colors[p]], p)
	}
	return goban.FromStones(b.Size(), stones[goban.Black], stones[goban.White])
}
