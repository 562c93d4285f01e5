package sgf

import (
	"errors"
	"slices"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/words"
)

// Variation is a line of play that leaves the main line, or another variation.
type Variation struct {
	// Parent is the line that it leaves: 0 for the main line, and n for
	// Variations[n-1], which comes before it.
	Parent int
	// After is how many moves lead up to it, from the start of the game.
	After int
	// Edits and Comment come before its first move.
	Edits   []goban.Move
	Comment string
	Moves   []Move
}

func (v *Variation) empty() bool { return len(v.Edits)+len(v.Comment)+len(v.Moves) == 0 }

// departure is a branch at a step.
type departure struct {
	branch
	// edits is how many of the step's edits come before it.
	edits int
}

func (r *reader) addDepartures(branches []branch) {
	last := r.last()
	for _, b := range branches {
		last.departures = append(last.departures, departure{b, len(last.Edits)})
	}
}

// departAfterEdits has the step's variations start from all its edits.
func (s *step) departAfterEdits() {
	for i := range s.departures {
		s.departures[i].edits = len(s.Edits)
	}
}

// readVariation adds a variation to the game, and those that leave it. It leaves
// a step whose move led to the board unedited, and whose edits led on to the
// reader's position. A fault in it is only a warning, since the game stands
// without it.
func (r *reader) readVariation(v Variation, d departure, unedited *goban.Board, edits []goban.Move, depth int) error {
	if r.variations++; r.variations > MaxVariations {
		return r.fail(d.at, pastLimit(MaxVariations, words.New("sgf.variations", "variations")))
	}
	if depth > MaxVariationDepth {
		return r.fail(d.at, errTooDeep)
	}
	outer, board, prisoners := r.steps, r.position.board, r.position.prisoners
	r.steps = nil
	err := r.readLine(d.line)
	steps := r.steps
	if len(edits) > d.edits || len(steps[0].Edits) > 0 {
		// What the parent line sets up after the fork is not this line's.
		r.position.board, r.position.edits = *unedited, slices.Concat(edits[:d.edits], steps[0].Edits)
		fault := r.position.settle()
		if fault == nil {
			v.Edits = difference(&board, &r.position.board)
			fault = r.countSetup(len(v.Edits))
		}
		if fault != nil && !errors.Is(err, ErrTooLarge) {
			steps, err = nil, r.fail(d.at, fault)
		}
	}
	if len(steps) > 0 && !errors.Is(err, ErrTooLarge) {
		before := len(r.game.Variations)
		if fault := r.playVariation(v, steps, depth); fault != nil {
			err = fault
		}
		// A fault at its very start leaves nothing of it to keep.
		if added := r.game.Variations[before:]; err != nil && len(added) == 1 && added[0].empty() {
			r.game.Variations = r.game.Variations[:before]
		}
	}
	r.steps, r.position.board, r.position.edits, r.position.prisoners = outer, board, nil, prisoners
	if fault, ok := errors.AsType[*Error](err); ok && !errors.Is(err, ErrTooLarge) {
		r.addWarning(words.New("sgf.variationStops", "{.cause}; the variation stops there", "cause", fault))
		return nil
	}
	return err
}

func (r *reader) playVariation(v Variation, steps []step, depth int) error {
	start := &steps[0]
	v.Comment = start.finished().Comment
	r.game.Variations = append(r.game.Variations, v)
	number := len(r.game.Variations)
	// The start's edits are on the board already.
	start.Edits = nil
	start.departAfterEdits()
	for i := range steps {
		if err := r.take(&steps[i], v.After+i, number, depth); err != nil {
			return err
		}
		if added := &r.game.Variations[number-1]; i > 0 {
			added.Moves = append(added.Moves, steps[i].finished())
		}
	}
	return nil
}

// difference returns the edits that make one board of another.
func difference(from, to *goban.Board) (edits []goban.Move) {
	for p := range from.Points() {
		if from.At(p) != to.At(p) {
			edits = append(edits, goban.Move{Color: to.At(p), Point: p})
		}
	}
	return edits
}
