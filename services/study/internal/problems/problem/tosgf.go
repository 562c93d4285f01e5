package problem

import (
	"github.com/tengen-go/tengen/internal/wire"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/sgf"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

// SGF returns a problem as one game, in which each right line's last comment ends in RIGHT.
func (p Problem) SGF(setTitle string) []byte {
	q, b := p.Question, BoardOf(p.Question)
	root := &sgf.Node{ToMove: wire.ReadColor(q.GetToMove()), Comment: q.GetText()}
	root.SetText("EV", setTitle)
	root.SetText("GN", q.GetTitle())
	for point := range b.Points() {
		if color := b.At(point); color != goban.Empty {
			root.Setup = append(root.Setup, goban.Move{Color: color, Point: point})
		}
	}
	for _, m := range q.GetMarks() {
		root.Marks = append(root.Marks, sgf.Mark{Kind: markKinds[m.GetShape()], Point: pointOf(m.GetPoint()), Text: m.GetLabel()})
	}
	root.Children = nodesOf(p.Solution.GetNext(), root.ToMove)
	return sgf.MarshalTree(b.Size(), root)
}

func nodesOf(steps []*stored.Step, mover goban.Color) (nodes []*sgf.Node) {
	for _, s := range steps {
		n := &sgf.Node{Move: goban.Move{Color: mover, Point: pointOf(s.GetPoint())}, Comment: s.GetComment(), Children: nodesOf(s.GetNext(), mover.Opponent())}
		if solves(s) {
			n.Comment = join(n.Comment, "RIGHT")
		}
		nodes = append(nodes, n)
	}
	return nodes
}
