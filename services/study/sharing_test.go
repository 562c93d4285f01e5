package study_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
)

func TestTheOwnerDecidesWhoEditsAndWhoLeads(t *testing.T) {
	inBubble(t, func(t *testing.T, _ *servertest.Server, ann, bo person) {
		b := ann.share("(;SZ[5];B[aa];W[bb])", bo)
		watching := bo.watch(afresh(b), "")
		mayEdit := func(want bool) {
			t.Helper()
			_, err := bo.tryPlay(b, root, "A5")
			watching.reach(bo.get(b))
			equal(t, fmt.Sprint(err == nil, watching.board.GetYou().GetEdit()), fmt.Sprint(want, want))
		}
		mayEdit(true)
		ann.update(b, &studyv1.UpdateBoardRequest{Editors: studyv1.BoardEditors_BOARD_EDITORS_CHOSEN})
		mayEdit(false)
		must.Answer(ann.SetBoardEditor(ann.ctx, &studyv1.SetBoardEditorRequest{Id: b.GetId(), AccountId: bo.id, Editor: true}))(t)
		mayEdit(true)
		ann.update(b, &studyv1.UpdateBoardRequest{Editors: studyv1.BoardEditors_BOARD_EDITORS_OWNER, LeaderId: &bo.id})
		mayEdit(false)
		equal(t, watching.board.GetInviteCode(), "")

		view := &studyv1.SetBoardViewRequest{Id: b.GetId(), NodeId: "2"}
		refused(ann.SetBoardView(ann.ctx, view)).as(t, apiv1.Reason_PERMISSION_DENIED)
		must.Answer(bo.SetBoardView(bo.ctx, view))(t)
		equal(t, watching.next().GetView().GetNodeId(), "2")
		must.Answer(ann.DeleteNode(ann.ctx, &studyv1.DeleteNodeRequest{Id: b.GetId(), NodeId: "1"}))(t)
		watching.reach(bo.get(b))
		equal(t, watching.board.GetViewNodeId(), root)

		equal(t, len(bo.list()), 1)
		must.Answer(bo.LeaveBoard(bo.ctx, &studyv1.LeaveBoardRequest{Id: b.GetId()}))(t)
		watching.end()
		equal(t, fmt.Sprint(len(bo.list()), len(ann.get(b).GetMembers()), ann.get(b).GetLeaderId()), "0 1")
		refused(ann.UpdateBoard(ann.ctx, &studyv1.UpdateBoardRequest{Id: b.GetId(), LeaderId: &bo.id})).as(t, apiv1.Reason_INVALID_ARGUMENT)
	})
}

func TestAStreamEndsForAViewerWhoLosesAccess(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server, ann, bo person) {
		cy, nobody := logIn(t, s, "cy"), visitor(t, s)
		b := ann.share("(;SZ[5])", bo, cy)
		code, written := b.GetInviteCode(), int32(0)
		shutsOut := func(p person, act func()) {
			t.Helper()
			watching := p.watch(afresh(b), code)
			act()
			settle()
			secret := fmt.Sprint("secret ", written)
			_, _ = ann.tryComment(b, root, written, secret)
			written++
			equal(t, strings.Contains(watching.end(), secret), false)
			refused(p.GetBoard(p.ctx, &studyv1.GetBoardRequest{Id: b.GetId(), InviteCode: code})).as(t, apiv1.Reason_NOT_FOUND)
		}
		join := func(p person) (*studyv1.BoardResponse, error) {
			return p.JoinBoard(p.ctx, &studyv1.JoinBoardRequest{Id: b.GetId(), InviteCode: code})
		}
		shutsOut(bo, func() {
			must.Answer(ann.RemoveBoardMember(ann.ctx, &studyv1.RemoveBoardMemberRequest{Id: b.GetId(), AccountId: bo.id}))(t)
		})
		refused(join(bo)).as(t, apiv1.Reason_NOT_FOUND)
		shutsOut(nobody, func() { ann.update(b, &studyv1.UpdateBoardRequest{NewLink: true}) })
		code = ann.get(b).GetInviteCode()
		must.Answer(join(bo))(t)
		shutsOut(cy, func() { ann.block(cy) })
		equal(t, len(cy.list()), 0)
		shutsOut(nobody, func() { ann.update(b, &studyv1.UpdateBoardRequest{Shared: new(false)}) })
		refused(nobody.GetBoard(nobody.ctx, &studyv1.GetBoardRequest{Id: b.GetId()})).as(t, apiv1.Reason_NOT_FOUND)
		shutsOut(bo, func() { must.Answer(ann.DeleteBoard(ann.ctx, &studyv1.DeleteBoardRequest{Id: b.GetId()}))(t) })
		equal(t, stores(t, s.Store, ann.id) || stores(t, s.Store, bo.id), false)
	})
}

func TestAResumedStreamDoesNotRepeatTextThatWasTakenBack(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server, ann, _ person) {
		b, nobody := ann.share("(;SZ[5];B[aa])"), visitor(t, s)
		get := &studyv1.GetBoardRequest{Id: b.GetId(), InviteCode: b.GetInviteCode()}
		before := must.Answer(nobody.GetBoard(nobody.ctx, get))(t).GetBoard()
		ann.update(b, &studyv1.UpdateBoardRequest{Title: new("secret")})
		must.Answer(ann.tryComment(b, root, 0, "secret"))(t)
		must.Answer(ann.tryComment(b, "1", 0, "secret"))(t)
		must.Answer(ann.tryComment(b, root, 1, "public"))(t)
		must.Answer(ann.DeleteNode(ann.ctx, &studyv1.DeleteNodeRequest{Id: b.GetId(), NodeId: "1"}))(t)
		ann.update(b, &studyv1.UpdateBoardRequest{Title: new("public")})
		watching := nobody.watch(before, b.GetInviteCode())
		for range 6 {
			if event := fmt.Sprint(watching.next()); strings.Contains(event, "secret") || strings.Contains(event, b.GetInviteCode()) {
				t.Errorf("the stream sent %s", event)
			}
		}
		watching.reach(must.Answer(nobody.GetBoard(nobody.ctx, get))(t).GetBoard())
		equal(t, watching.snapshots, 0)
	})
}

func TestAnAccountHasOnlySoManyBoards(t *testing.T) {
	inBubble(t, func(t *testing.T, _ *servertest.Server, ann, _ person) {
		var b *studyv1.SharedBoard
		for range 200 {
			b = ann.share("(;SZ[5])")
			time.Sleep(2 * time.Second)
		}
		refused(ann.CreateBoard(ann.ctx, &studyv1.CreateBoardRequest{})).as(t, apiv1.Reason_LIMIT_REACHED)
		must.Answer(ann.DeleteBoard(ann.ctx, &studyv1.DeleteBoardRequest{Id: b.GetId()}))(t)
		b = ann.share("(;SZ[5])")
		var err error
		for i := 0; i < 600 && err == nil; i++ {
			_, err = ann.tryPlay(b, root, "A1")
		}
		refused(nil, err).as(t, apiv1.Reason_RATE_LIMITED)
		equal(t, len(exportOf(ann)), 200)
	}, func(c *servertest.Config) { c.RateLimit = true })
}
