package board

import (
	"slices"

	"github.com/tengen-go/tengen/services/study/internal/stored"
)

// replayer works out the positions at a board's nodes, for the length of one decision.
type replayer struct {
	*Board
	// afterSetup spares a second line the slow part of the first.
	afterSetup map[string]position
}

func (b *Board) replayer() replayer { return replayer{b, map[string]position{}} }

// positionAt returns the position after a node, or for no id the empty board.
func (r replayer) positionAt(id string) *position {
	pos := r.emptyPosition()
	var line []*stored.Node
	for _, n := range slices.Backward(r.Nodes) {
		if idOf(n) != id {
			continue
		}
		if known, ok := r.afterSetup[id]; ok {
			*pos = known
			break
		}
		line, id = append(line, n), parentOf(n)
	}
	for _, n := range slices.Backward(line) {
		_, _ = pos.follow(n.GetShown()) // Every stored node can be played.
		if len(n.GetShown().GetSetup()) > 0 {
			r.afterSetup[idOf(n)] = *pos
		}
	}
	return pos
}

// family has each node's children by its id.
type family map[string][]*stored.Node

func familyOf(nodes []*stored.Node) family {
	f := family{}
	for _, n := range nodes {
		f[parentOf(n)] = append(f[parentOf(n)], n)
	}
	return f
}

// replay plays a node and all below it, depth first, from its parent's position, which
// it uses up. It does not go on below a move that cannot be played.
func (f family) replay(pos *position, n *stored.Node, visit func(*stored.Node, effect, error)) {
	for {
		e, err := pos.follow(n.GetShown())
		visit(n, e, err)
		children := f[idOf(n)]
		if err != nil || len(children) == 0 {
			return
		}
		for _, child := range children[:len(children)-1] {
			f.replay(new(*pos), child, visit)
		}
		n = children[len(children)-1]
	}
}
