package board

import (
	"cmp"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/wire"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

// SetStones sets stones up at a node, or in a child of it.
func (b *Board) SetStones(r *studyv1.SetNodeStonesRequest) (*Edit, error) {
	at, err := b.Node(r.GetNodeId())
	if err != nil {
		return nil, err
	}
	nodes, f := &stored.Nodes{}, familyOf(b.Nodes)
	e := b.edit(&stored.Change{Kind: &stored.Change_Nodes{Nodes: nodes}})
	// Those who put stones down after the same move at the same time share a node.
	var n *stored.Node
	before, _ := b.FindSetup(r)
	if r.GetNewNode() || before == nil || hasMove(at) && len(f[idOf(before)]) > 0 {
		n, before = e.add(&studyv1.BoardNode{Parent: idOf(at), ToMove: at.GetShown().GetToMove()}), nil
	} else {
		n = proto.CloneOf(before)
		nodes.Changed = []*stored.Node{n}
	}
	pos := b.replayer().positionAt(parentOf(n))
	if err := setUp(n, pos, r); err != nil {
		return nil, err
	}
	if len(before.GetShown().GetSetup()) == 0 && len(n.GetShown().GetSetup()) > 0 && countSetups(b.Nodes) >= mostSetups {
		return nil, errTooManySetups
	}
	affected, err := f.replayBelow(pos, n)
	if err != nil || proto.Equal(n, before) {
		return nil, err
	}
	nodes.Changed = append(nodes.Changed, affected...)
	return e, nil
}

// FindSetup returns the node that has a request's stones once they are set up.
func (b *Board) FindSetup(r *studyv1.SetNodeStonesRequest) (*stored.Node, error) {
	at, err := b.Node(r.GetNodeId())
	if err != nil || !hasMove(at) && !r.GetNewNode() {
		return at, err
	}
	for _, n := range slices.Backward(b.Nodes) {
		if parentOf(n) == idOf(at) && !hasMove(n) {
			return n, nil
		}
	}
	return nil, errNoNode
}

// setUp changes a node, given its parent's position. The node lists only what differs from that.
func setUp(n *stored.Node, parent *position, r *studyv1.SetNodeStonesRequest) error {
	shown := n.GetShown()
	for _, stone := range r.GetStones() {
		p, err := parent.intersection(stone.GetPoint())
		if err = cmp.Or(err, checkColor(stone.GetColor())); err != nil {
			return err
		}
		shown.Setup = slices.DeleteFunc(shown.Setup, func(m *gamev1.Move) bool { return m.GetPoint() == p.String() })
		if parent.at(p) != wire.ReadColor(stone.GetColor()) {
			shown.Setup = append(shown.Setup, &gamev1.Move{Color: stone.GetColor(), Point: p.String()})
		}
	}
	if r.GetToMove() != gamev1.Color_COLOR_UNSPECIFIED {
		shown.ToMove, n.StatesTurn = r.GetToMove(), true
	}
	after := *parent
	did, _ := after.follow(shown) // Only a move can fail.
	did.writeTo(shown)
	return after.impossible
}

// replayBelow returns the nodes below a changed one that now do something else, or
// refuses the change if one of their moves can no longer be played.
func (f family) replayBelow(parent *position, changed *stored.Node) (affected []*stored.Node, failure error) {
	f.replay(parent, changed, func(n *stored.Node, did effect, err error) {
		switch was := n.GetShown(); {
		case err != nil:
			cause := fault.From(err)
			failure = fault.Refused(cause.Reason, "study.spoilsMove", "A later move could then not be played: {.cause}", "cause", cause.Wording)
		case did.suicide != was.GetSuicide() || did.koPoint != was.GetKoPoint() || !slices.Equal(did.captured, was.GetCaptured()):
			n = proto.CloneOf(n)
			did.writeTo(n.GetShown())
			affected = append(affected, n)
		}
	})
	return affected, failure
}
