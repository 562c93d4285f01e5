package board

import (
	"cmp"
	"strings"

	"google.golang.org/protobuf/proto"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

// Update changes the settings. It uses the code if the board gets a new link.
func (b *Board) Update(r *studyv1.UpdateBoardRequest, newCode string) (*Edit, error) {
	e := b.edit(&stored.Change{Kind: &stored.Change_Settings{Settings: true}})
	head := e.Head
	if r.Title != nil {
		head.Title = titleOf(r.GetTitle())
	}
	head.Editors = cmp.Or(r.GetEditors(), head.Editors)
	if r.LeaderId != nil {
		if head.LeaderId = r.GetLeaderId(); head.LeaderId != "" && !b.IsMember(head.LeaderId) {
			return nil, fault.BadField("leaderId", "study.leaderIsMember", "must be the id of a member, or empty")
		}
	}
	switch turnsOff := r.Shared != nil && !r.GetShared(); {
	case turnsOff && r.GetNewLink():
		return nil, fault.BadField("newLink", "request.notWith", "cannot be sent together with {.other}", "other", "shared: false")
	case turnsOff:
		head.InviteCode = ""
	case r.GetNewLink(), r.GetShared() && head.InviteCode == "":
		head.InviteCode = newCode
		// Only the old link had to keep them out.
		for _, p := range b.People {
			if p.GetState() == removed {
				e.Change.People = append(e.Change.People, &stored.Person{AccountId: p.GetAccountId(), State: left})
			}
		}
	}
	if proto.Equal(head, b.Head) {
		return nil, nil
	}
	return e, nil
}

func titleOf(text string) string { return strings.Join(strings.Fields(text), " ") }

// SetView moves the view that everyone follows, for the leader.
func (b *Board) SetView(accountID, nodeID string) (*Edit, error) {
	if accountID != b.Head.GetLeaderId() {
		return nil, fault.Refused(apiv1.Reason_PERMISSION_DENIED, "study.notLeader", "This board does not follow your view.")
	}
	if _, err := b.Node(nodeID); err != nil || nodeID == b.Head.GetViewNodeId() {
		return nil, err
	}
	e := b.edit(&stored.Change{Kind: &stored.Change_View{View: nodeID}})
	e.Head.ViewNodeId = nodeID
	return e, nil
}
