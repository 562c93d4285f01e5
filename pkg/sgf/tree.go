package sgf

import (
	"slices"
	"strings"

	"github.com/tengen-go/tengen/pkg/words"
)

// line is a run of nodes: a game's main line, or a variation. Where the tree
// forks, the first branch continues the line.
type line struct {
	nodes    []node
	branches []branch
	// notes are the places where the file broke the format in a way that can be read.
	notes []note
}

// branch is a line that leaves another after that many of its nodes.
type branch struct {
	after, at int
	*line
}

// note is a warning and its place in the file.
type note struct {
	at      int
	problem error
}

var errBareVariation = words.Error("sgf.bareVariation", `nodes follow a variation with no "(" of their own; they are read as another variation`)

// fork is an open parenthesis.
type fork struct {
	// line is nil in a variation that is not kept.
	line *line
	// nodes is how many the line had at the end of this parenthesis's own.
	nodes int
	// taken is set once a first branch has continued the line.
	taken bool
}

// extend returns the fork for what follows f's nodes, starting at a place in the file.
func (f *fork) extend(at int, keepVariations bool) fork {
	switch {
	case !f.taken:
		f.taken = true
		return fork{line: f.line}
	case f.line == nil || !keepVariations:
		return fork{}
	}
	variation := &line{}
	f.line.branches = append(f.line.branches, branch{f.nodes, at, variation})
	return fork{line: variation}
}

// tree checks one game tree and returns its main line. It does not recurse, so
// depth is free.
func (s *scanner) tree(keepVariations bool) (*line, error) {
	main := &line{}
	open, bare := []fork{{line: main}}, false
	for {
		last := &open[len(open)-1]
		if len(open) > 1 && s.brokeOff() {
			// It comes first, so that it outlasts the limit on warnings.
			main.notes = slices.Insert(main.notes, 0, note{len(strings.TrimRightFunc(s.text[:s.at], isBlank)), errNoEnd})
			return main, nil
		}
		switch next := s.peek(); next {
		case ')':
			s.at++
			if open = open[:len(open)-1]; len(open) == 1 {
				return main, nil
			}
			continue
		case '(':
			if len(open) > MaxDepth {
				return nil, s.fail(s.at, pastLimit(MaxDepth, words.New("sgf.nestedVariations", "nested variations")))
			}
			s.at++
			if next = s.peek(); len(open) > 1 && next != ';' && next != 0 && !isLetter(next) {
				return nil, s.unexpected(words.New("sgf.wantedNode", `";" to start a variation`))
			}
			open = append(open, last.extend(s.at, keepVariations))
		case ';':
			if !bare {
				main.notes, bare = append(main.notes, note{s.at, errBareVariation}), true
			}
			*last = last.extend(s.at, keepVariations)
		default:
			return nil, s.unexpected(words.New("sgf.wantedVariation", `")" or a variation`))
		}
		nodes, err := s.sequence()
		if err != nil {
			return nil, err
		}
		open[len(open)-1].take(nodes, main)
	}
}

// take adds nodes to the fork's line, if that is kept. The main line gets their warnings.
func (f *fork) take(nodes []node, main *line) {
	if f.line == nil {
		return
	}
	for _, n := range nodes {
		f.line.nodes = append(f.line.nodes, main.withoutRepeats(n))
	}
	f.nodes = len(f.line.nodes)
}
