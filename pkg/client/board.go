package client

import (
	"context"
	"iter"
	"slices"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
)

// WatchBoard yields each event of a shared board once and in order, through lost
// connections and restarts of the server. It ends only with an error, which is
// NOT_FOUND once the board is deleted or the caller may no longer see it.
func (c *Client) WatchBoard(ctx context.Context, request *studyv1.WatchBoardRequest) iter.Seq2[*studyv1.BoardEvent, error] {
	return func(yield func(*studyv1.BoardEvent, error) bool) {
		next := proto.CloneOf(request)
		w := watch[studyv1.BoardEvent]{client: c, name: "WatchBoard"}
		w.open = func(ctx context.Context) (grpc.ServerStreamingClient[studyv1.BoardEvent], error) {
			return c.Boards.WatchBoard(ctx, proto.CloneOf(next))
		}
		w.run(ctx, func(event *studyv1.BoardEvent, err error) bool {
			if event.GetSeq() > 0 {
				next.After = new(event.GetSeq())
			}
			return yield(event, err)
		})
	}
}

// ApplyBoardEvent returns a shared board after the next event of its stream. It changes
// neither, and the result shares nodes and members with both. An event that the board
// already includes is ignored. The board is nil before the first snapshot.
func ApplyBoardEvent(before *studyv1.SharedBoard, event *studyv1.BoardEvent) *studyv1.SharedBoard {
	if event.GetSnapshot() != nil {
		return event.GetSnapshot()
	}
	if before == nil || event.GetRenamed() == nil && event.GetSeq() <= before.GetVersion() {
		return before
	}
	b := &studyv1.SharedBoard{}
	before.ProtoReflect().Range(func(field protoreflect.FieldDescriptor, value protoreflect.Value) bool {
		b.ProtoReflect().Set(field, value)
		return true
	})
	b.Version = max(b.Version, event.GetSeq())
	switch kind := event.GetKind().(type) {
	case *studyv1.BoardEvent_Changed:
		b.Nodes = merge(b.Nodes, kind.Changed.GetNodes(), false, (*studyv1.BoardNode).GetId)
	case *studyv1.BoardEvent_Deleted:
		deleteNode(b, kind.Deleted.GetNodeId())
	case *studyv1.BoardEvent_Promoted:
		promoteNode(b, kind.Promoted.GetNodeId())
	case *studyv1.BoardEvent_View:
		b.ViewNodeId = kind.View.GetNodeId()
	case *studyv1.BoardEvent_Settings:
		s := kind.Settings
		b.Title, b.Shared, b.InviteCode, b.Editors, b.LeaderId, b.You = s.GetTitle(), s.GetShared(), s.GetInviteCode(), s.GetEditors(), s.GetLeaderId(), s.GetYou()
	case *studyv1.BoardEvent_Member:
		b.Members = merge(b.Members, []*studyv1.BoardMember{kind.Member.GetMember()}, false, (*studyv1.BoardMember).GetAccountId)
		b.You = kind.Member.GetYou()
	case *studyv1.BoardEvent_Left:
		id := kind.Left.GetMember().GetAccountId()
		b.Members = slices.DeleteFunc(slices.Clone(b.Members), func(m *studyv1.BoardMember) bool { return m.GetAccountId() == id })
		if b.You = kind.Left.GetYou(); b.LeaderId == id {
			b.LeaderId = ""
		}
	case *studyv1.BoardEvent_Renamed:
		renameOnBoard(b, kind.Renamed.GetAccountId(), kind.Renamed.GetName())
	}
	return b
}

func deleteNode(b *studyv1.SharedBoard, id string) {
	gone, parent := map[string]bool{}, ""
	b.Nodes = slices.DeleteFunc(slices.Clone(b.Nodes), func(n *studyv1.BoardNode) bool {
		if n.GetId() == id {
			parent = n.GetParent()
		}
		gone[n.GetId()] = n.GetId() == id || gone[n.GetParent()]
		return gone[n.GetId()]
	})
	if gone[b.ViewNodeId] {
		b.ViewNodeId = parent
	}
}

func promoteNode(b *studyv1.SharedBoard, id string) {
	var line, others []*studyv1.BoardNode
	for _, n := range slices.Backward(b.Nodes) {
		if n.GetId() == id {
			line, id = append(line, n), n.GetParent()
		} else {
			others = append(others, n)
		}
	}
	b.Nodes = append(others, line...)
	slices.Reverse(b.Nodes)
}

func renameOnBoard(b *studyv1.SharedBoard, id, name string) {
	if b.OwnerId == id {
		b.OwnerName = name
	}
	for _, player := range []**studyv1.BoardPlayer{&b.Black, &b.White} {
		if (*player).GetAccountId() == id {
			*player = proto.CloneOf(*player)
			(*player).Name = name
		}
	}
	if i := slices.IndexFunc(b.Members, func(m *studyv1.BoardMember) bool { return m.GetAccountId() == id }); i >= 0 {
		b.Members = slices.Clone(b.Members)
		b.Members[i] = proto.CloneOf(b.Members[i])
		b.Members[i].Name = name
	}
}
