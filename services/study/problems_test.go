package study_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"google.golang.org/genproto/googleapis/api/httpbody"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/store/redisstore"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
)

const (
	solved, failed, goOn = studyv1.Verdict_VERDICT_SOLVED, studyv1.Verdict_VERDICT_FAILED, studyv1.Verdict_VERDICT_GO_ON

	// In homework, the first problem is solved by B4 A5 C3, and the third by E1.
	homework = `(;SZ[5]EV[xyzzy week]AB[ae]C[xyzzy text](;B[aa];W[bb]C[plugh no])(;B[bb];W[aa];B[cc]C[plugh RIGHT]))(;SZ[5]AB[aa])(;SZ[5]PL[W];W[ee])`
)

func (p person) problems() studyv1.ProblemServiceClient {
	return studyv1.NewProblemServiceClient(p.conn)
}

func stranger(t *testing.T, s *servertest.Server) person {
	return person{t: t, ctx: t.Context(), conn: s.Conn()}
}

func setOf(file string) *studyv1.CreateProblemSetRequest {
	return &studyv1.CreateProblemSetRequest{File: &httpbody.HttpBody{Data: []byte(file)}}
}

func (p person) setHomework() *studyv1.ProblemSet {
	p.t.Helper()
	return must.Answer(p.problems().CreateProblemSet(p.ctx, setOf(homework)))(p.t).GetProblemSet()
}

func (p person) getSet(id string) (*studyv1.ProblemSet, error) {
	answer, err := p.problems().GetProblemSet(p.ctx, &studyv1.GetProblemSetRequest{Id: id})
	return answer.GetProblemSet(), err
}

func (p person) try(id string, points ...string) (*studyv1.TryProblemResponse, error) {
	return p.problems().TryProblem(p.ctx, &studyv1.TryProblemRequest{Id: id, Points: points})
}

func (p person) wantVerdict(want studyv1.Verdict, id string, points ...string) *studyv1.TryProblemResponse {
	p.t.Helper()
	answer := must.Answer(p.try(id, points...))(p.t)
	equal(p.t, answer.GetVerdict(), want)
	return answer
}

func (p person) solvers(id string) (all []string) {
	p.t.Helper()
	for _, s := range must.Answer(p.problems().ListSolvers(p.ctx, &studyv1.ListSolversRequest{Id: id}))(p.t).GetSolvers() {
		all = append(all, fmt.Sprint(s.GetAccountName(), s.GetSolved(), s.GetMissed()))
	}
	slices.Sort(all)
	return all
}

// problemRecords counts the entities and index entries that the room has in a store.
func problemRecords(t *testing.T, s store.Store) (count int) {
	t.Helper()
	ours := regexp.MustCompile(`^(problemset|progress|mistake|solvers)`)
	must.Succeed(t, s.Dump(t.Context(), func(c store.Commit) error {
		if ours.MatchString(c.Key.Kind) || slices.ContainsFunc(c.Shared, func(e store.IndexChange) bool { return ours.MatchString(e.Index) }) {
			count++
		}
		return nil
	}))
	return count
}

func TestATeacherSetsProblemsAndSeesWhoSolvedThem(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server, ann, bo person) {
		request := setOf(homework)
		request.RequestId = "once"
		made := must.Answer(ann.problems().CreateProblemSet(ann.ctx, request))(t)
		equal(t, proto.Equal(made, must.Answer(ann.problems().CreateProblemSet(ann.ctx, request))(t)), true)
		equal(t, fmt.Sprint(made.GetWarnings()), "[Problem 2 is left out: it has no moves, so its solution is not known.]")
		request.Title = "other"
		refused(ann.problems().CreateProblemSet(ann.ctx, request)).as(t, apiv1.Reason_REQUEST_ID_REUSED)

		id, anyone := made.GetProblemSet().GetId(), stranger(t, s)
		set := must.Answer(anyone.getSet(id))(t)
		first, third := set.GetProblems()[0].GetId(), set.GetProblems()[1].GetId()
		equal(t, fmt.Sprint(set.GetOwnerName(), set.GetTitle(), set.GetProblems()[1].GetToMove()), "annxyzzy weekCOLOR_WHITE")
		step := anyone.wantVerdict(goOn, first, "B4")
		equal(t, regexp.MustCompile(`C3|plugh`).FindString(fmt.Sprint(made, set, step)), "")
		refused(bo.problems().ExportProblemSetSgf(bo.ctx, &studyv1.ExportProblemSetSgfRequest{Id: id})).as(t, apiv1.Reason_PERMISSION_DENIED)
		refused(bo.problems().TryProblem(bo.ctx, &studyv1.TryProblemRequest{Id: first, GiveUp: true})).as(t, apiv1.Reason_INVALID_ARGUMENT)
		refused(bo.try(first)).as(t, apiv1.Reason_INVALID_ARGUMENT)
		for _, missing := range []string{id, id + "-2", id + "-01", id + "-4294967297", "-1", "mistake-1", "starter-0"} {
			refused(bo.try(missing, "A1")).as(t, apiv1.Reason_NOT_FOUND)
		}

		refused(bo.try(first, "A1")).as(t, apiv1.Reason_OCCUPIED)
		anyone.wantVerdict(solved, third, "E1")
		equal(t, len(ann.solvers(id)), 0)
		bo.wantVerdict(solved, third, "E1")
		bo.wantVerdict(failed, third, "A1")
		equal(t, bo.wantVerdict(failed, first, "A5").GetComment(), "plugh no")
		equal(t, must.Answer(bo.getSet(id))(t).GetProblems()[0].GetSolved(), false)
		bo.wantVerdict(solved, first, "B4", step.GetReply(), "C3")
		equal(t, must.Answer(bo.getSet(id))(t).GetProblems()[0].GetSolved(), true)
		equal(t, fmt.Sprint(ann.solvers(id)), "[bo[1 3] [1]]")

		own := must.Answer(ann.problems().ListOwnProblemSets(ann.ctx, &studyv1.ListOwnProblemSetsRequest{}))(t).GetProblemSets()
		equal(t, fmt.Sprint(len(own), own[0].GetProblemCount(), len(own[0].GetProblems())), "1 2 0")
		must.Answer(ann.problems().DeleteProblemSet(ann.ctx, &studyv1.DeleteProblemSetRequest{Id: id}))(t)
		refused(bo.try(first, "B4")).as(t, apiv1.Reason_NOT_FOUND)
		time.Sleep(2 * time.Minute)
		equal(t, problemRecords(t, s.Store), 0)
	})
}

func TestTheStarterSetIsOpenToAllInEveryLanguage(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server, ann, bo person) {
		anyone := stranger(t, s)
		equal(t, anyone.wantVerdict(failed, "starter-1", "A1").GetReply(), "D3")
		equal(t, ann.wantVerdict(solved, "starter-1", "D3").GetComment(), "White could not get away.")
		for p, want := range map[*person]bool{&ann: true, &bo: false, &anyone: false} {
			equal(t, must.Answer(p.getSet("starter"))(t).GetProblems()[0].GetSolved(), want)
		}
		anyone.ctx = metadata.AppendToOutgoingContext(anyone.ctx, "accept-language", "ja")
		set := must.Answer(anyone.getSet("starter"))(t)
		equal(t, set.GetTitle()+set.GetProblems()[0].GetTitle()+set.GetProblems()[0].GetText(), "はじめての問題アタリ黒番で白石を取ってください。")
		refused(ann.problems().DeleteProblemSet(ann.ctx, &studyv1.DeleteProblemSetRequest{Id: "starter"})).as(t, apiv1.Reason_PERMISSION_DENIED)
	})
}

func TestBlocksAndModeratorsReachProblemSets(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server, ann, bo person) {
		set, cy, ctx := ann.setHomework(), logIn(t, s, "cy"), t.Context()
		id, first := set.GetId(), set.GetProblems()[0].GetId()
		bo.wantVerdict(failed, first, "A5")
		ann.block(bo)
		refused(bo.getSet(id)).as(t, apiv1.Reason_NOT_FOUND)
		refused(bo.try(first, "B4")).as(t, apiv1.Reason_NOT_FOUND)
		equal(t, len(ann.solvers(id)), 0)
		cy.block(ann)
		equal(t, regexp.MustCompile(`xyzzy|plugh`).FindString(fmt.Sprint(must.Answer(cy.getSet(id))(t), cy.wantVerdict(failed, first, "A5"))), "")

		report := func(p person, id string) (*lobbyv1.CreateReportResponse, error) {
			return lobbyv1.NewModerationServiceClient(p.conn).CreateReport(ctx, &lobbyv1.CreateReportRequest{ProblemSetId: id, Reason: "rude"})
		}
		refused(report(ann, id)).as(t, apiv1.Reason_INVALID_ARGUMENT)
		refused(report(bo, id)).as(t, apiv1.Reason_NOT_FOUND)
		refused(report(cy, "starter")).as(t, apiv1.Reason_INVALID_ARGUMENT)
		must.Answer(report(cy, id))(t)
		moderation, operator := lobbyv1.NewModerationServiceClient(s.AsService()), studyv1.NewProblemServiceClient(s.AsService())
		open := must.Answer(moderation.ListReports(ctx, &lobbyv1.ListReportsRequest{}))(t).GetReports()[0]
		equal(t, open.GetAccused().GetName()+open.GetBoardText()+open.GetProblemSetId(), "annxyzzy week"+id)
		file := must.Answer(operator.ExportProblemSetSgf(ctx, &studyv1.ExportProblemSetSgfRequest{Id: id}))(t).GetData()
		equal(t, strings.Contains(string(file), "plugh no"), true)

		must.Answer(operator.RemoveProblemSet(ctx, &studyv1.RemoveProblemSetRequest{Id: id, Reason: "rude"}))(t)
		refused(ann.getSet(id)).as(t, apiv1.Reason_NOT_FOUND)
		act := must.Answer(moderation.ListAuditLog(ctx, &lobbyv1.ListAuditLogRequest{SubjectId: id}))(t).GetEntries()[0]
		equal(t, act.GetAction()+act.GetAccountId()+act.GetReason(), "RemoveProblemSet"+ann.id+"rude")
		must.Answer(moderation.SilenceAccount(ctx, &lobbyv1.SilenceAccountRequest{Id: ann.id, Reason: "rude"}))(t)
		settle()
		refused(ann.problems().CreateProblemSet(ctx, setOf(homework))).as(t, apiv1.Reason_SILENCED)
	})
}

func TestProblemsAreExportedAndThenLeaveNoTrace(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server, ann, bo person) {
		// With their progress, these fill more than a page.
		const sets = 120
		for range sets {
			third := bo.setHomework().GetProblems()[1].GetId()
			bo.wantVerdict(solved, third, "E1")
		}
		ann.wantVerdict(solved, bo.setHomework().GetProblems()[1].GetId(), "E1")
		bo.wantVerdict(solved, "starter-1", "D3")
		mistakes := must.Answer(bo.addMistakes(bo.review(blunders), black))(t).GetProblems()

		all, pages := &studyv1.ExportedProblems{}, 0
		for request := (&lobbyv1.ExportOwnDataRequest{}); pages == 0 || request.GetPageToken() != ""; pages++ {
			page := must.Answer(lobbyv1.NewPlayerServiceClient(bo.conn).ExportOwnData(bo.ctx, request))(t)
			proto.Merge(all, page.GetProblems())
			request.PageToken = page.GetNextPageToken()
		}
		equal(t, fmt.Sprint(pages, len(all.GetSets()), len(all.GetProgress()), len(all.GetMistakes())), fmt.Sprint(2, sets+1, sets+1, len(mistakes)))
		equal(t, strings.Contains(all.GetSets()[0].GetSgf(), "plugh no"), true)
		refused(lobbyv1.NewPlayerServiceClient(bo.conn).ExportOwnData(bo.ctx, &lobbyv1.ExportOwnDataRequest{PageToken: "problems-7.x"})).as(t, apiv1.Reason_INVALID_ARGUMENT)

		must.Answer(lobbyv1.NewModerationServiceClient(s.AsService()).EraseAccount(t.Context(), &lobbyv1.EraseAccountRequest{Id: bo.id, Reason: "asked"}))(t)
		// The login still works for a moment, and must leave nothing either.
		_, _ = bo.problems().CreateProblemSet(bo.ctx, setOf(homework))
		_, _ = bo.try("starter-2", "E1")
		time.Sleep(2 * time.Minute)
		equal(t, problemRecords(t, s.Store), 0)
	})
}

func TestTriesAtOnceOnTwoReplicasAllCount(t *testing.T) {
	t.Parallel()
	s := must.Answer(redisstore.Open(t.Context(), testenv.Redis(t)))(t)
	t.Cleanup(func() { must.Succeed(t, s.Close()) })
	servers := []*servertest.Server{servertest.Start(t, servertest.On(s)), replica(t, s)}
	ann, bo := logIn(t, servers[0], "ann"), logIn(t, servers[0], "bo")
	set := must.Answer(ann.problems().CreateProblemSet(ann.ctx, setOf(strings.Repeat("(;SZ[5];B[aa])", 8))))(t).GetProblemSet()
	var trying sync.WaitGroup
	for i, p := range set.GetProblems() {
		trying.Go(func() { must.Get(bo.at(servers[i%2]).try(p.GetId(), "A5")) })
	}
	trying.Wait()
	equal(t, fmt.Sprint(ann.solvers(set.GetId())), "[bo[1 2 3 4 5 6 7 8] []]")
	must.Answer(studyv1.NewStudyControlServiceClient(servers[1].AsService()).ForgetStudent(t.Context(), &studyv1.ForgetStudentRequest{AccountId: bo.id}))(t)
	equal(t, len(ann.solvers(set.GetId())), 0)
}
