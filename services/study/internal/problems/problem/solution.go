package problem

import (
	"cmp"
	"slices"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/sgf"
	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

// What one problem may hold.
const (
	mostNodes = 2000
	// mostMoves is along one line, and as many as a try may send.
	mostMoves                    = 200
	longestComment, longestTitle = 2000, 100
)

var (
	errTooLarge    = words.Error("problem.tooLarge", "it has over {.nodes} nodes, or a line of over {.moves} moves", "nodes", mostNodes, "moves", mostMoves)
	errNoRightLine = words.Error("problem.noRightLine", "it has no right line of legal moves in turn")
)

// line is a move of a file, with all that follows it. Unlike a [stored.Step], it may have
// a sibling on the same point: many files write each variation from the start.
type line struct {
	point   goban.Point
	comment string
	grade   grade
	next    []*line
	// works is whether a right line goes through it, if one comes as far as its parent.
	works bool
}

// solutionOf makes a solution of the nodes that follow a position.
func solutionOf(nodes []*sgf.Node, b *goban.Board, solver goban.Color) (*stored.Step, error) {
	g, root := &grower{solver: solver}, &line{}
	if err := g.grow(root, nodes, b, 0); err != nil {
		return nil, err
	}
	// Marks that cannot be reached must not leave the first line to be taken as right.
	firstIsRight := root.grade == right || !anyRight(nodes, solver)
	root.grade = ungraded
	if !root.judge(firstIsRight, true) || len(root.next) == 0 {
		return nil, errNoRightLine
	}
	solution := &stored.Step{Right: true}
	root.addTo(solution, true)
	root.addTo(solution, false)
	return solution, nil
}

func anyRight(nodes []*sgf.Node, solver goban.Color) bool {
	return slices.ContainsFunc(nodes, func(n *sgf.Node) bool { return gradeOf(n, solver) == right || anyRight(n.Children, solver) })
}

type grower struct {
	solver goban.Color
	nodes  int
}

// grow adds nodes to the line that has led to a board in so many moves. It leaves out
// what no try could reach: a setup, a move out of turn and an illegal one.
func (g *grower) grow(parent *line, nodes []*sgf.Node, b *goban.Board, moves int) error {
	mover := [2]goban.Color{g.solver, g.solver.Opponent()}[moves%2]
	for _, n := range nodes {
		if g.nodes++; g.nodes > mostNodes || moves == mostMoves && n.HasMove() {
			return errTooLarge
		}
		l := &line{point: n.Move.Point, comment: commentOf(n), grade: gradeOf(n, g.solver)}
		var err error
		switch {
		case !n.HasMove() && len(n.Setup) == 0:
			err = g.grow(l, n.Children, b, moves)
			parent.adopt(l, len(nodes) == 1)
		case n.Move.Color == mover && b.Legal(mover, l.point):
			after := *b
			_, _ = after.Play(mover, l.point) // It is legal.
			err = g.grow(l, n.Children, &after, moves+1)
			parent.next = append(parent.next, l)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// adopt takes over the moves of a node that has none itself. What that says is about the
// move before it if it is alone, and otherwise heads its own variation.
func (l *line) adopt(note *line, alone bool) {
	l.next = append(l.next, note.next...)
	if alone {
		l.grade, l.comment = cmp.Or(l.grade, note.grade), words.Clip(join(l.comment, note.comment), longestComment)
		return
	}
	for i, move := range note.next {
		if move.grade = cmp.Or(move.grade, note.grade); i == 0 {
			move.comment = join(note.comment, move.comment)
		}
	}
}

func (l *line) hasRight() bool {
	return l.grade == right || slices.ContainsFunc(l.next, (*line).hasRight)
}

// judge finds the right lines. They lead to each node that is graded right, and go on from
// the last such by the solver's first move that is not graded wrong. granted says that l is
// past such a node.
func (l *line) judge(granted, solverIsNext bool) bool {
	graded := slices.ContainsFunc(l.next, (*line).hasRight)
	// An opponent's move may be called wrong because the solver goes on to punish it.
	if l.grade == wrong && (!solverIsNext || !graded) || !graded && !granted && l.grade != right {
		return false
	}
	for _, next := range l.next {
		l.works = next.judge(!graded, !solverIsNext) || l.works
		// The solver has one move that is taken on trust. The opponent's first is their best.
		if !graded && l.works == solverIsNext {
			break
		}
	}
	l.works = l.works || l.grade == right || len(l.next) == 0
	return l.works
}

// addTo merges what follows a line into a solution. The right lines go in first, so that
// theirs are the replies and the comments where lines share a move.
func (l *line) addTo(s *stored.Step, rightOnes bool) {
	for _, next := range l.next {
		if rightOnes && !next.works {
			continue
		}
		step := stepAt(s, next.point)
		if step == nil {
			step = &stored.Step{Point: next.point.String(), Right: rightOnes}
			s.Next = append(s.Next, step)
		}
		if step.GetRight() == rightOnes {
			step.Comment = cmp.Or(step.GetComment(), next.comment)
		}
		next.addTo(step, rightOnes)
	}
}

// stepAt returns the step on a point that follows another, or nil.
func stepAt(s *stored.Step, p goban.Point) *stored.Step {
	point := p.String()
	for _, next := range s.GetNext() {
		if next.GetPoint() == point {
			return next
		}
	}
	return nil
}

// solves reports whether a right line ends at a step.
func solves(s *stored.Step) bool {
	return s.GetRight() && (len(s.GetNext()) == 0 || !s.GetNext()[0].GetRight())
}
