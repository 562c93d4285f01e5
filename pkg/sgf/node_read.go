package sgf

import (
	"errors"
	"slices"
	"strings"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/words"
)

// readTree fills in the Tree of a game that has been read.
func (r *reader) readTree(main *line) error {
	root := &Node{}
	ends, err := r.growLine(root, main)
	if err != nil {
		return err
	}
	if len(root.Children) == 1 && !root.Children[0].HasMove() {
		root = root.Children[0]
	}
	// The game's information belongs to the root, even where the file's first node has a move.
	if len(ends) > 1 && ends[1] != root {
		root.Other, ends[1].Other = ends[1].Other, nil
		root.SetText("PL", "")
	}
	if handicapIsImplied(root) {
		for _, p := range r.game.Start.Stones(goban.Black) {
			root.Setup = append(root.Setup, goban.Move{Color: goban.Black, Point: p})
		}
	}
	r.game.Tree = root
	return nil
}

// handicapIsImplied reports whether nothing in the tree puts down the stones that the
// game may start with.
func handicapIsImplied(n *Node) bool {
	for len(n.Setup) == 0 && !n.HasMove() && len(n.Children) > 0 {
		n = n.Children[0]
	}
	return len(n.Setup) == 0 && n.Move.Color != goban.Black
}

// growLine adds a line and its variations below a node. It returns that node, and the
// last Node made of each of the line's own.
func (r *reader) growLine(parent *Node, l *line) (ends []*Node, _ error) {
	ends = []*Node{parent}
	for _, n := range l.nodes {
		first, last, err := r.nodesOf(n)
		if errors.Is(err, ErrTooLarge) {
			return nil, r.fail(n[0].at, err)
		} else if err != nil {
			break // This is a variation, and reading it has warned that it stops here.
		}
		parent.Children = append(parent.Children, first)
		parent, ends = last, append(ends, last)
	}
	for _, b := range l.branches {
		if b.after < len(ends) {
			if _, err := r.growLine(ends[b.after], b.line); err != nil {
				return nil, err
			}
		}
	}
	return ends, nil
}

// nodesOf returns the ends of the run of Nodes that one of the file's makes.
func (r *reader) nodesOf(n node) (first, last *Node, err error) {
	first = &Node{}
	if first.Setup, err = r.setupOf(n); err != nil {
		return nil, nil, err
	}
	last = first
	for _, p := range n {
		color, isMove := moveColors[p.name]
		if !isMove {
			continue
		}
		if last.HasMove() || len(last.Setup) > 0 {
			last.Children = []*Node{{}}
			last = last.Children[0]
		}
		last.Move.Color = color
		if last.Move.Point, err = parsePoint(p.values[0], r.game.Start.Size()); err != nil {
			return nil, nil, err
		}
	}
	return first, last, r.annotate(first, last, n)
}

// setupOf keeps the last of a node's edits of each point.
func (r *reader) setupOf(n node) (setup []goban.Move, _ error) {
	var places [goban.PointLimit]int16
	for _, p := range n {
		color, isSetup := setupColors[p.name]
		for i := 0; isSetup && i < len(p.values); i++ {
			points, err := r.areaOf(p.values[i])
			if err != nil {
				return nil, err
			}
			for _, point := range points {
				if places[point] == 0 {
					setup = append(setup, goban.Move{Point: point})
					places[point] = int16(len(setup))
				}
				setup[places[point]-1].Color = color
			}
		}
	}
	return setup, nil
}

func (r *reader) areaOf(value string) ([]goban.Point, error) {
	points, err := parseArea(value, r.game.Start.Size())
	if r.treePoints += len(points); r.treePoints > MaxTreePoints {
		return nil, pastLimit(MaxTreePoints, words.New("sgf.treePoints", "marks and setup stones"))
	}
	return points, err
}

// annotate gives the Nodes of one of the file's all its properties but the stones.
func (r *reader) annotate(first, last *Node, n node) error {
	var comments []string
	others := map[string]int{}
	for _, p := range n {
		_, isMove := moveColors[p.name]
		_, isSetup := setupColors[p.name]
		switch place, repeated := others[p.name]; {
		case isMove, isSetup, p.name == "", !isLetter(p.name[0]), slices.Contains([]string{"GM", "FF", "CA", "SZ"}, p.name):
		case p.name == "C":
			comments = append(comments, p.text())
		case p.name == "PL" && !first.HasMove():
			first.ToMove, _ = goban.ParseColor(strings.NewReplacer("1", "B", "2", "W").Replace(p.simpleText()))
		case slices.Contains(markKinds, MarkKind(p.name)):
			if err := r.addMarks(last, p); err != nil {
				return err
			}
		case repeated:
			last.Other[place].Values = append(last.Other[place].Values, p.values...)
		default:
			others[p.name], last.Other = len(last.Other), append(last.Other, Property{p.name, slices.Clip(p.values)})
		}
	}
	last.Comment = strings.Join(slices.DeleteFunc(comments, func(c string) bool { return c == "" }), "\n")
	return nil
}

// addMarks leaves out a mark that has no place on the board, since the game does not depend on it.
func (r *reader) addMarks(n *Node, p property) error {
	for _, area := range p.values {
		mark := Mark{Kind: MarkKind(p.name)}
		if mark.Kind == Label {
			var text string
			area, text, _ = strings.Cut(area, ":")
			mark.Text = property{values: []string{text}}.simpleText()
		}
		points, err := r.areaOf(area)
		if errors.Is(err, ErrTooLarge) {
			return err
		} else if err != nil && r.mayWarn() {
			r.warn(p.at, words.Error("sgf.markLeftOut", "{.property}: {.cause}; the mark is left out", "property", p.name, "cause", err))
		}
		for _, mark.Point = range points {
			if !slices.ContainsFunc(n.Marks, func(m Mark) bool { return m.Point == mark.Point && m.Kind == mark.Kind }) {
				n.Marks = append(n.Marks, mark)
			}
		}
	}
	return nil
}
