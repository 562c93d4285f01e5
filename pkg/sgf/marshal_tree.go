package sgf

import (
	"fmt"
	"maps"
	"slices"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/words"
)

// forks lists the variations that leave each line, by the number of moves before them.
type forks map[int]map[int][]int

// forksOf checks that each variation leaves an earlier line at one of its moves.
func forksOf(g *Game) (forks, error) {
	if len(g.Variations) > MaxVariations {
		return nil, pastLimit(MaxVariations, words.New("sgf.variations", "variations"))
	}
	all, depths := forks{}, make([]int, 1+len(g.Variations))
	for i, v := range g.Variations {
		if v.Parent < 0 || v.Parent > i {
			return nil, fmt.Errorf("variation %d leaves line %d, which does not come before it", i+1, v.Parent)
		}
		if parent := g.line(v.Parent); v.After < parent.After || v.After > parent.After+len(parent.Moves) {
			return nil, fmt.Errorf("variation %d leaves after move %d, which line %d does not have", i+1, v.After, v.Parent)
		}
		if depths[i+1] = depths[v.Parent] + 1; depths[i+1] > MaxVariationDepth {
			return nil, errTooDeep
		}
		if all[v.Parent] == nil {
			all[v.Parent] = map[int][]int{}
		}
		all[v.Parent][v.After] = append(all[v.Parent][v.After], i+1)
	}
	return all, nil
}

// line returns a variation by its number, or for 0 the main line as one.
func (g *Game) line(number int) Variation {
	if number == 0 {
		return Variation{Moves: g.Moves}
	}
	return g.Variations[number-1]
}

// line writes a line from the writer's position, and the variations that leave it.
func (w *writer) line(g *Game, all forks, number int) error {
	v := g.line(number)
	w.position.edits = append(w.position.edits, v.Edits...)
	if err := w.position.settle(); err != nil {
		return fmt.Errorf("variation %d: %w", number, err)
	}
	if len(v.Edits) > 0 || v.Comment != "" || number > 0 && (len(v.Moves) == 0 || len(all[number][v.After]) > 0) {
		w.edits(v.Edits)
		w.text("C", v.Comment)
	}
	// The line goes on in the first branch of each fork, so the others are
	// written after its end, from the last fork back.
	boards := map[int]goban.Board{}
	for i := 0; ; i++ {
		if len(all[number][v.After+i]) > 0 {
			boards[v.After+i] = w.position.board
			if w.WriteString("\n("); i == len(v.Moves) {
				w.WriteString(";")
			}
		}
		if i == len(v.Moves) {
			break
		}
		m := &v.Moves[i]
		if err := w.position.follow(m); err != nil {
			return inLine(number, fmt.Errorf("move %d, %v %v: %w", v.After+i+1, m.Color, m.Point, err))
		}
		w.move(*m)
	}
	for _, after := range slices.Backward(slices.Sorted(maps.Keys(boards))) {
		w.WriteString(")")
		for _, other := range all[number][after] {
			w.position.board = boards[after]
			w.WriteString("\n(")
			if err := w.line(g, all, other); err != nil {
				return err
			}
			w.WriteString(")")
		}
	}
	return nil
}

func inLine(number int, err error) error {
	if number == 0 {
		return err
	}
	return fmt.Errorf("variation %d: %w", number, err)
}
