package board

import (
	"slices"

	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

// Event returns what a viewer is told of a change. The board is as that change or a
// later one left it, and may be an outline.
func (b *Board) Event(v Viewer, c *stored.Change) *studyv1.BoardEvent {
	e := &studyv1.BoardEvent{Seq: c.GetSeq()}
	switch kind := c.GetKind().(type) {
	case *stored.Change_Nodes:
		nodes := v.Nodes(slices.Concat(kind.Nodes.GetChanged(), kind.Nodes.GetAdded())...)
		e.Kind = &studyv1.BoardEvent_Changed{Changed: &studyv1.NodesChanged{Nodes: nodes}}
	case *stored.Change_Deleted:
		e.Kind = &studyv1.BoardEvent_Deleted{Deleted: &studyv1.NodeNamed{NodeId: kind.Deleted}}
	case *stored.Change_Promoted:
		e.Kind = &studyv1.BoardEvent_Promoted{Promoted: &studyv1.NodeNamed{NodeId: kind.Promoted}}
	case *stored.Change_View:
		e.Kind = &studyv1.BoardEvent_View{View: &studyv1.NodeNamed{NodeId: kind.View}}
	case *stored.Change_Settings:
		e.Kind = &studyv1.BoardEvent_Settings{Settings: b.Settings(v)}
	case *stored.Change_Person:
		p := c.GetPeople()[0]
		changed := &studyv1.BoardMemberChanged{Member: memberOf(p), You: b.rights(v)}
		if e.Kind = (&studyv1.BoardEvent_Left{Left: changed}); p.GetState() == member {
			e.Kind = &studyv1.BoardEvent_Member{Member: changed}
		}
	}
	return e
}

// Redact gives past changes their nodes as they are now, and deleted ones no text.
// Otherwise someone who gets the link today could read what was taken back before.
func (b *Board) Redact(changes []*stored.Change) {
	now := map[string]*stored.Node{}
	var places []**stored.Node
	for _, c := range changes {
		for _, nodes := range [][]*stored.Node{c.GetNodes().GetChanged(), c.GetNodes().GetAdded()} {
			for i, n := range nodes {
				now[idOf(n)], places = nil, append(places, &nodes[i])
			}
		}
	}
	for _, n := range b.Nodes {
		if _, wanted := now[idOf(n)]; wanted {
			now[idOf(n)] = n
		}
	}
	for _, place := range places {
		if n := now[idOf(*place)]; n != nil {
			*place = n
		} else {
			*place = erased(*place, anyone)
		}
	}
}
