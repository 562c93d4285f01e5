package board

import (
	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/wire"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/sgf"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

// SGF returns the board as a file, as a viewer sees it. names has those of a match's players.
func (b *Board) SGF(v Viewer, names map[string]account.Label) []byte {
	made := make(map[string]*sgf.Node, len(b.Nodes))
	for _, n := range b.Nodes {
		made[idOf(n)] = sgfNode(n, v.node(n))
		if parent := made[parentOf(n)]; parent != nil {
			parent.Children = append(parent.Children, made[idOf(n)])
		}
	}
	root, g := made[idOf(b.Nodes[0])], b.Head.GetGame()
	if id := g.GetBlack().GetAccountId(); id != "" {
		root.SetText("PB", names[id].Name)
	}
	if id := g.GetWhite().GetAccountId(); id != "" {
		root.SetText("PW", names[id].Name)
	}
	// A title that came from the file may have been cut short.
	if title := b.Head.GetTitle(); title != "" && title != titleOf(clip(root.Text("GN"))) {
		root.SetText("GN", title)
	}
	return sgf.MarshalTree(int(g.GetBoardSize()), root)
}

func sgfNode(n *stored.Node, shown *studyv1.BoardNode) *sgf.Node {
	to := &sgf.Node{Comment: shown.GetComment()}
	if hasMove(n) {
		to.Move = goban.Move{Color: wire.ReadColor(shown.GetColor()), Point: pointOf(shown.GetPoint())}
	}
	if n.GetStatesTurn() {
		to.ToMove = wire.ReadColor(shown.GetToMove())
	}
	for _, stone := range shown.GetSetup() {
		to.Setup = append(to.Setup, goban.Move{Color: wire.ReadColor(stone.GetColor()), Point: pointOf(stone.GetPoint())})
	}
	for _, m := range shown.GetMarks() {
		to.Marks = append(to.Marks, sgf.Mark{Kind: markKinds[m.GetShape()], Point: pointOf(m.GetPoint()), Text: m.GetLabel()})
	}
	for _, p := range n.GetOther() {
		to.Other = append(to.Other, sgf.Property{Name: p.GetName(), Values: p.GetValues()})
	}
	return to
}
