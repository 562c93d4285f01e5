package board

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

// step is a move from a node.
type step struct {
	parent, point string
	color         gamev1.Color
}

func stepFrom(parent *stored.Node, m *gamev1.Move) step {
	return step{idOf(parent), pointOf(m.GetPoint()).String(), cmp.Or(m.GetColor(), parent.GetShown().GetToMove())}
}

// steps returns the nodes that some lines may pass through. A file may have a move twice
// on one parent, and then the first counts.
func (b *Board) steps(lines []*studyv1.NewLine) map[step]*stored.Node {
	points := map[string]bool{}
	for _, line := range lines {
		for _, m := range line.GetMoves() {
			points[pointOf(m.GetPoint()).String()] = true
		}
	}
	steps := map[step]*stored.Node{}
	for _, n := range slices.Backward(b.Nodes) {
		if s := n.GetShown(); hasMove(n) && points[s.GetPoint()] {
			steps[step{s.GetParent(), s.GetPoint(), s.GetColor()}] = n
		}
	}
	return steps
}

// AddLines adds those moves of some lines that the board lacks.
func (b *Board) AddLines(lines ...*studyv1.NewLine) (*Edit, error) {
	moves := 0
	for _, line := range lines {
		moves += len(line.GetMoves())
	}
	if moves > mostNewMoves {
		return nil, fault.BadField("lines", "study.tooManyMoves", "may have {.max} moves in all", "max", mostNewMoves)
	}
	nodes := &stored.Nodes{}
	e, steps, replayer := b.edit(&stored.Change{Kind: &stored.Change_Nodes{Nodes: nodes}}), b.steps(lines), b.replayer()
	for i, line := range lines {
		at, err := b.Node(line.GetParent())
		if err != nil {
			return nil, err
		}
		pos := replayer.positionAt(idOf(at))
		for j, m := range line.GetMoves() {
			if at, err = e.advance(pos, steps, at, m); err != nil && moves > 1 {
				cause := fault.From(err)
				return nil, fault.Refused(cause.Reason, "study.inLine", "Line {.line}, move {.number}: {.cause}", "line", i+1, "number", j+1, "cause", cause.Wording)
			} else if err != nil {
				return nil, err
			}
		}
	}
	if len(nodes.GetAdded()) == 0 {
		return nil, nil
	}
	return e, nil
}

// advance plays a move from a node, and returns the move's own node, which it adds if need be.
func (e *Edit) advance(pos *position, steps map[step]*stored.Node, parent *stored.Node, m *gamev1.Move) (*stored.Node, error) {
	p, err := wire.ReadPoint(&pos.board, m.GetPoint())
	if err != nil {
		return nil, err
	}
	s := stepFrom(parent, m)
	if known := steps[s]; known != nil {
		_, err := pos.follow(known.GetShown())
		return known, err
	}
	if err := checkColor(s.color); err != nil {
		return nil, err
	}
	color := wire.ReadColor(s.color)
	rules, _ := wire.ReadRules(e.Head.GetGame().GetRules())
	if err := pos.check(rules, color, p); err != nil {
		return nil, err
	}
	n := e.add(&studyv1.BoardNode{Parent: s.parent, Point: s.point, Color: s.color, ToMove: wire.Color(color.Opponent())})
	did, err := pos.follow(n.GetShown())
	did.writeTo(n.GetShown())
	steps[s] = n
	return n, err
}

// checkColor refuses a number that the enum lacks, which gRPC lets through.
func checkColor(c gamev1.Color) error {
	if c != wire.Color(wire.ReadColor(c)) {
		return fault.Refused(apiv1.Reason_INVALID_ARGUMENT, "move.noColor", "Its color must be COLOR_BLACK or COLOR_WHITE.")
	}
	return nil
}

// add gives a node its id, and adds it to a change of nodes.
func (e *Edit) add(shown *studyv1.BoardNode) *stored.Node {
	shown.Id = strconv.Itoa(int(e.Head.NodesMade))
	e.Head.NodesMade++
	n, nodes := &stored.Node{Shown: shown}, e.Change.GetNodes()
	nodes.Added = append(nodes.Added, n)
	return n
}

// Find returns the nodes of each line, as far as the board has them.
func (b *Board) Find(lines ...*studyv1.NewLine) [][]*stored.Node {
	found, steps := make([][]*stored.Node, len(lines)), b.steps(lines)
	for i, line := range lines {
		at, _ := b.Node(line.GetParent())
		for _, m := range line.GetMoves() {
			if at = steps[stepFrom(at, m)]; at == nil {
				break
			}
			found[i] = append(found[i], at)
		}
	}
	return found
}

// FindMove returns the node of a line of one move, or refuses it as NOT_FOUND.
func (b *Board) FindMove(line *studyv1.NewLine) (*stored.Node, error) {
	if found := b.Find(line)[0]; len(found) > 0 {
		return found[0], nil
	}
	return nil, errNoNode
}

// DeleteNode deletes a node and all below it.
func (b *Board) DeleteNode(id string) (*Edit, error) {
	n, err := b.Node(id)
	if err != nil {
		return nil, err
	}
	if parentOf(n) == "" {
		return nil, fault.BadField("nodeId", "study.deleteRoot", "is the root, which goes only with its board")
	}
	e := b.edit(&stored.Change{Kind: &stored.Change_Deleted{Deleted: id}})
	if b.subtree(id)[b.Head.GetViewNodeId()] {
		e.Head.ViewNodeId = parentOf(n)
	}
	return e, nil
}

// Promote makes the line to a node the main one.
func (b *Board) Promote(id string) (*Edit, error) {
	if _, err := b.Node(id); err != nil {
		return nil, err
	}
	return b.edit(&stored.Change{Kind: &stored.Change_Promoted{Promoted: id}}), nil
}
