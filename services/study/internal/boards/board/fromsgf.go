package board

import (
	"cmp"
	"slices"

	"github.com/tengen-go/tengen/internal/wire"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/ruleset"
	"github.com/tengen-go/tengen/pkg/sgf"
	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

// longestName bounds what the head keeps of a file's text. The root keeps all of it.
const longestName = 100

// markKinds is by the API's shapes.
var markKinds = []sgf.MarkKind{"", sgf.Circle, sgf.Square, sgf.Triangle, sgf.Cross, sgf.Label}

// Source is what a new board is made of.
type Source struct {
	// Game has its Tree.
	Game *sgf.Game
	// The accounts of a match's players, whose names are then not in Game.
	BlackID, WhiteID  string
	MatchID, ReviewID string
}

// New returns the board of a source. The head has its id, owner, link, receipt and any
// title, and New fills in the rest of what is known.
func New(head *stored.BoardHead, source Source) (*Board, error) {
	g := source.Game
	head.Editors = studyv1.BoardEditors_BOARD_EDITORS_MEMBERS
	head.Title = titleOf(cmp.Or(head.GetTitle(), clip(g.Tree.Text("GN"))))
	head.Game = &stored.BoardGame{
		BoardSize: int32(g.Start.Size()), Rules: rulesOf(g), Komi: float32(g.Komi), Handicap: int32(g.Handicap),
		Black:  &studyv1.BoardPlayer{AccountId: source.BlackID, Name: clip(g.Black.Name), Rank: clip(g.Black.Rank)},
		White:  &studyv1.BoardPlayer{AccountId: source.WhiteID, Name: clip(g.White.Name), Rank: clip(g.White.Rank)},
		Result: clip(g.Result), Date: clip(g.Date), MatchId: source.MatchID, ReviewId: source.ReviewID,
	}
	if taken := g.StartPrisoners; taken != [3]int{} {
		head.Game.StartPrisoners = &gamev1.Prisoners{Black: int32(taken[goban.Black]), White: int32(taken[goban.White])}
	}
	all := &stored.Nodes{}
	e := &Edit{Head: head, Change: &stored.Change{Kind: &stored.Change_Nodes{Nodes: all}}}
	if err := e.addTree(g.Tree, "", g.First); err != nil {
		return nil, err
	}
	if countSetups(all.GetAdded()) > mostSetups {
		return nil, errTooManySetups
	}
	b := &Board{Head: head, People: []*stored.Person{{AccountId: head.GetOwnerId(), State: member}}}
	familyOf(all.GetAdded()).replay(b.emptyPosition(), all.GetAdded()[0], func(n *stored.Node, did effect, err error) {
		// Reading the file has warned of a variation that stops at such a move.
		if err == nil {
			did.writeTo(n.GetShown())
			b.Nodes = append(b.Nodes, n)
		}
	})
	head.ViewNodeId, b.bytes = idOf(b.Nodes[0]), sizeOf(b.Nodes...)
	return b, b.CheckSize(0)
}

func clip(text string) string { return words.Clip(text, longestName) }

// rulesOf goes by the komi if the game names no rules that are known.
func rulesOf(g *sgf.Game) gamev1.Rules {
	rules, known := ruleset.Nearest(g.Rules)
	if !known {
		if rules = ruleset.Japanese; g.Komi >= ruleset.NewZealand.Komi {
			rules = ruleset.Chinese
		}
	}
	return wire.Rules(rules)
}

// addTree adds a file's node and all below it. The side to move is its parent's.
func (e *Edit) addTree(from *sgf.Node, parent string, toMove goban.Color) error {
	if e.Head.GetNodesMade() == mostNodes {
		return errTooManyNodes
	}
	n := e.add(&studyv1.BoardNode{Parent: parent, Point: from.Move.Point.String(), Color: wire.Color(from.Move.Color)})
	var next goban.Color
	if len(from.Children) > 0 {
		next = from.Children[0].Move.Color
	}
	toMove = cmp.Or(from.Move.Color.Opponent(), from.ToMove, next, toMove)
	n.Shown.ToMove, n.StatesTurn = wire.Color(toMove), from.ToMove != goban.Empty
	copyContents(n, from, e.Head.GetOwnerId())
	for _, child := range from.Children {
		if err := e.addTree(child, idOf(n), toMove); err != nil {
			return err
		}
	}
	return nil
}

func copyContents(n *stored.Node, from *sgf.Node, authorID string) {
	shown := n.GetShown()
	if from.Comment != "" {
		setComment(shown, authorID, from.Comment)
	}
	for _, stone := range from.Setup {
		shown.Setup = append(shown.Setup, &gamev1.Move{Color: wire.Color(stone.Color), Point: stone.Point.String()})
	}
	for _, m := range from.Marks {
		mark := &studyv1.NodeMark{Point: m.Point.String(), Shape: studyv1.MarkShape(slices.Index(markKinds, m.Kind)), Label: m.Text}
		if shown.Marks = append(shown.Marks, mark); m.Kind == sgf.Label {
			mark.AuthorId = authorID
		}
	}
	for _, p := range from.Other {
		n.Other = append(n.Other, &stored.Property{Name: p.Name, Values: p.Values})
	}
}
