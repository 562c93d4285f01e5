package board

import (
	"crypto/subtle"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

// ErrNotFound refuses a board that does not exist, or that the caller may not know of.
var ErrNotFound = fault.Refused(apiv1.Reason_NOT_FOUND, "study.noBoard", "There is no such board, or it is not shared with you.")

// Viewer is someone who asks for a board. Every read, stream and export goes through one.
type Viewer struct {
	// ID is empty for someone with no login.
	ID, InviteCode string
	// Moderator may read any board, and has no more rights on it for that.
	Moderator bool
	// Unwelcome is set if the board's owner has blocked the viewer.
	Unwelcome bool
	// Blocked has the accounts whose text the viewer does not get.
	Blocked map[string]bool
}

// Admit refuses a viewer who may not read the board.
func (b *Board) Admit(v Viewer) error {
	code, state := b.Head.GetInviteCode(), b.person(v.ID).GetState()
	invited := code != "" && state != removed && subtle.ConstantTimeCompare([]byte(code), []byte(v.InviteCode)) == 1
	if v.Moderator || !v.Unwelcome && (state == member || invited) {
		return nil
	}
	return ErrNotFound
}

func (b *Board) rights(v Viewer) *studyv1.BoardRights {
	p, editors := b.person(v.ID), b.Head.GetEditors()
	r := &studyv1.BoardRights{Owner: v.ID == b.Head.GetOwnerId(), Member: p.GetState() == member && !v.Unwelcome}
	chosen := editors == studyv1.BoardEditors_BOARD_EDITORS_CHOSEN && p.GetEditor()
	r.Edit = r.Owner || r.Member && (editors == studyv1.BoardEditors_BOARD_EDITORS_MEMBERS || chosen)
	return r
}

// CheckEditor refuses a viewer who may not change the nodes.
func (b *Board) CheckEditor(v Viewer) error {
	if !b.rights(v).GetEdit() {
		return fault.Refused(apiv1.Reason_PERMISSION_DENIED, "study.notEditor", "The board's owner has not let you edit it.")
	}
	return nil
}

// CheckOwner refuses a viewer who does not own the board.
func (b *Board) CheckOwner(v Viewer) error {
	if !b.rights(v).GetOwner() {
		return fault.Refused(apiv1.Reason_PERMISSION_DENIED, "study.notOwner", "Only the board's owner may do this.")
	}
	return nil
}

// Settings returns the settings as a viewer sees them.
func (b *Board) Settings(v Viewer) *studyv1.BoardSettings {
	h := b.Head
	s := &studyv1.BoardSettings{Title: h.GetTitle(), Shared: h.GetInviteCode() != "", Editors: h.GetEditors(), LeaderId: h.GetLeaderId(), You: b.rights(v)}
	if s.You.GetOwner() {
		s.InviteCode = h.GetInviteCode()
	}
	return s
}

// View returns the whole board as a viewer sees it. Its nodes are shared, and must not be changed.
func (b *Board) View(v Viewer) *studyv1.SharedBoard {
	h, g, s := b.Head, b.Head.GetGame(), b.Settings(v)
	view := &studyv1.SharedBoard{
		Id: h.GetId(), Version: h.GetSeq(), OwnerId: h.GetOwnerId(), ViewNodeId: h.GetViewNodeId(), CreateTime: timeOf(h.GetCreateMs()),
		Title: s.Title, Shared: s.Shared, InviteCode: s.InviteCode, Editors: s.Editors, LeaderId: s.LeaderId, You: s.You,
		BoardSize: g.GetBoardSize(), Rules: g.GetRules(), Komi: g.GetKomi(), Handicap: g.GetHandicap(),
		Black: proto.CloneOf(g.GetBlack()), White: proto.CloneOf(g.GetWhite()), Result: g.GetResult(), Date: g.GetDate(),
		MatchId: g.GetMatchId(), ReviewId: g.GetReviewId(), StartPrisoners: g.GetStartPrisoners(), Nodes: v.Nodes(b.Nodes...),
	}
	for _, p := range b.People {
		if p.GetState() == member {
			view.Members = append(view.Members, memberOf(p))
		}
	}
	return view
}

// Summary returns a board as its members' lists show it.
func Summary(h *stored.BoardHead) *studyv1.BoardSummary {
	g := h.GetGame()
	return &studyv1.BoardSummary{
		Id: h.GetId(), Title: h.GetTitle(), OwnerId: h.GetOwnerId(), Shared: h.GetInviteCode() != "", BoardSize: g.GetBoardSize(),
		Black: proto.CloneOf(g.GetBlack()), White: proto.CloneOf(g.GetWhite()), Result: g.GetResult(), MatchId: g.GetMatchId(),
		NodeCount: h.GetNodeCount(), CreateTime: timeOf(h.GetCreateMs()), UpdateTime: timeOf(h.GetUpdateMs()),
	}
}

func timeOf(ms int64) *timestamppb.Timestamp { return timestamppb.New(time.UnixMilli(ms)) }

func memberOf(p *stored.Person) *studyv1.BoardMember {
	return &studyv1.BoardMember{AccountId: p.GetAccountId(), Editor: p.GetEditor()}
}

// Nodes returns nodes as the viewer sees them.
func (v Viewer) Nodes(nodes ...*stored.Node) []*studyv1.BoardNode {
	shown := make([]*studyv1.BoardNode, len(nodes))
	for i, n := range nodes {
		shown[i] = v.node(n)
	}
	return shown
}

func (v Viewer) node(n *stored.Node) *studyv1.BoardNode {
	whole := n.GetShown()
	if len(v.Blocked) == 0 {
		return whole
	}
	shown := erased(n, func(id string) bool { return v.Blocked[id] }).GetShown()
	if shown.GetComment() != whole.GetComment() {
		shown.CommentMuted, shown.CommentVersion, shown.CommentAuthorId = true, whole.GetCommentVersion(), whole.GetCommentAuthorId()
	}
	return shown
}
