package study_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
)

func exportOf(p person) (boards []*studyv1.ExportedBoard) {
	for request := (&lobbyv1.ExportOwnDataRequest{}); ; {
		page := must.Answer(lobbyv1.NewPlayerServiceClient(p.conn).ExportOwnData(p.ctx, request))(p.t)
		boards, request.PageToken = append(boards, page.GetBoards()...), page.GetNextPageToken()
		if request.GetPageToken() == "" {
			return boards
		}
	}
}

func TestAViewerGetsNoTextFromSomeoneTheyHaveBlocked(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server, ann, bo person) {
		cy := logIn(t, s, "cy")
		b := ann.share("(;SZ[5];B[aa]C[fine])", bo, cy)
		must.Answer(cy.tryComment(b, root, 0, "rude"))(t)
		watching := bo.watch(afresh(b), "")
		bo.block(cy)
		equal(t, watching.next().GetSnapshot().GetNodes()[0].GetCommentMuted(), true)
		must.Answer(cy.tryLabel(b, root, "A1", "rude"))(t)
		answer := must.Answer(bo.tryLabel(b, root, "B1", "ok"))(t)
		watching.reach(bo.get(b))
		equal(t, strings.Contains(fmt.Sprint(watching.board, answer), "rude"), false)
		equal(t, bo.sgf(b), "(;SZ[5]LB[be:ok];B[aa]C[fine])")
		equal(t, ann.sgf(b), "(;SZ[5]LB[ae:rude][be:ok]C[rude];B[aa]C[fine])")
	})
}

func TestAModeratorActsOnAReportedComment(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server, ann, bo person) {
		ctx, moderation, operator := t.Context(), lobbyv1.NewModerationServiceClient(s.AsService()), studyv1.NewBoardServiceClient(s.AsService())
		b := ann.share("(;SZ[5])", bo)
		must.Answer(bo.tryComment(b, root, 0, "xyzzy"))(t)
		must.Answer(bo.tryLabel(b, root, "A1", "plugh"))(t)
		report := &lobbyv1.CreateReportRequest{BoardId: b.GetId(), NodeId: root, Reason: "rude"}
		refused(lobbyv1.NewModerationServiceClient(logIn(t, s, "cy").conn).CreateReport(ctx, report)).as(t, apiv1.Reason_NOT_FOUND)
		id := must.Answer(lobbyv1.NewModerationServiceClient(ann.conn).CreateReport(ctx, report))(t).GetId()

		watching := ann.watch(afresh(b), "")
		must.Answer(operator.RemoveNodeText(ctx, &studyv1.RemoveNodeTextRequest{Id: b.GetId(), NodeId: root, Reason: "rude"}))(t)
		watching.reach(ann.get(b))
		equal(t, stores(t, s.Store, "xyzzy") || stores(t, s.Store, "plugh"), false)
		open := must.Answer(moderation.ListReports(ctx, &lobbyv1.ListReportsRequest{}))(t).GetReports()[0]
		equal(t, open.GetAccused().GetName()+" "+open.GetBoardText()+" "+open.GetBoardId(), "bo xyzzy\nplugh "+b.GetId())
		equal(t, must.Answer(moderation.ResolveReport(ctx, &lobbyv1.ResolveReportRequest{Id: id}))(t).GetReport().GetBoardText(), "")

		must.Answer(moderation.SilenceAccount(ctx, &lobbyv1.SilenceAccountRequest{Id: bo.id, Reason: "rude"}))(t)
		settle()
		refused(bo.tryComment(b, root, 2, "again")).as(t, apiv1.Reason_SILENCED)
		refused(bo.tryLabel(b, root, "A1", "again")).as(t, apiv1.Reason_SILENCED)
		refused(bo.CreateBoard(ctx, &studyv1.CreateBoardRequest{Title: "again"})).as(t, apiv1.Reason_SILENCED)
		refused(bo.ImportBoard(ctx, upload("(;C[again])"))).as(t, apiv1.Reason_SILENCED)
		bo.play(b, root, "A1")

		must.Answer(operator.RemoveBoard(ctx, &studyv1.RemoveBoardRequest{Id: b.GetId()}))(t)
		watching.end()
		acts := must.Answer(moderation.ListAuditLog(ctx, &lobbyv1.ListAuditLogRequest{SubjectId: b.GetId()}))(t).GetEntries()
		equal(t, acts[0].GetAction()+acts[0].GetAccountId()+acts[1].GetAction()+acts[1].GetAccountId(), "RemoveBoard"+ann.id+"RemoveNodeText"+bo.id)
	})
}

func TestAnAccountIsExportedAndThenLeavesNoTrace(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server, ann, bo person) {
		own := bo.share("(;SZ[5]C[xyzzy own])", ann)
		joined, left := ann.share("(;SZ[5]C[stays])", bo), ann.share("(;SZ[5])", bo)
		must.Answer(bo.tryComment(joined, bo.play(joined, root, "A5").GetId(), 0, "xyzzy joined"))(t)
		must.Answer(bo.tryLabel(left, root, "A1", "xyzzy"))(t)
		must.Answer(bo.LeaveBoard(bo.ctx, &studyv1.LeaveBoardRequest{Id: left.GetId()}))(t)
		exported := map[string]string{}
		for _, b := range exportOf(bo) {
			exported[b.GetId()] = fmt.Sprint(strings.Contains(b.GetSgf(), "xyzzy own"), b.GetTexts())
		}
		equal(t, exported[own.GetId()]+exported[joined.GetId()]+exported[left.GetId()], "true []false [xyzzy joined]false [xyzzy]")

		theirs, mine := ann.watch(afresh(own), ""), ann.watch(afresh(joined), "")
		must.Answer(lobbyv1.NewModerationServiceClient(s.AsService()).EraseAccount(t.Context(), &lobbyv1.EraseAccountRequest{Id: bo.id, Reason: "asked"}))(t)
		// The login still works for a moment, and must leave nothing either.
		_, _ = bo.ImportBoard(bo.ctx, upload("(;C[xyzzy late])"))
		settle()
		theirs.end()
		mine.reach(ann.get(joined))
		equal(t, ann.sgf(joined)+ann.sgf(left), "(;SZ[5]C[stays];B[aa])(;SZ[5])")
		equal(t, stores(t, s.Store, "xyzzy"), false)
		equal(t, len(must.Answer(studyv1.NewStudyControlServiceClient(s.AsService()).ExportBoards(t.Context(), &studyv1.ExportBoardsRequest{AccountId: bo.id}))(t).GetBoards()), 0)
	})
}
