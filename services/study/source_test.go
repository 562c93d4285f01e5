package study_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/genproto/googleapis/api/httpbody"
	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
)

func TestAFileGoesInAndOutWhole(t *testing.T) {
	inBubble(t, func(t *testing.T, _ *servertest.Server, ann, _ person) {
		// The second variation sets a stone up with no liberties, and then frees it.
		const file = `(;SZ[5]GN[Ko]PB[秀策]BR[4d]KM[6.5]RU[Japanese]RE[B+R]ZZ[a\]][b]AB[bb][ac][bd]AW[cb][bc][dc][cd]PL[B]C[root]` +
			`(;B[cc]TE[1]CR[aa]SQ[ba]TR[ca]MA[da]LB[ea:A];W[bc]C[as written])(;AB[cc];AE[dc][bb]PL[W];W[ee]))`
		b := ann.share(file)
		equal(t, ann.sgf(b), file)
		equal(t, fmt.Sprintf("%s %s %s %v %v %s", b.GetTitle(), b.GetBlack().GetName(), b.GetBlack().GetRank(), b.GetRules(), b.GetKomi(), b.GetResult()),
			"Ko 秀策 4d RULES_JAPANESE 6.5 B+R")
		equal(t, fmt.Sprint(len(b.GetNodes()[1].GetMarks()), b.GetNodes()[2].GetCaptured()), "5 [C3]")

		request := upload("(;SZ[5]KM[0])(;SZ[7]KM[0]RU[AGA];B[aa](;W[bb])(;W[cc];B[aa];W[dd]))")
		request.Game, request.Komi, request.Rules, request.Title = 2, new(float32(7.5)), gamev1.Rules_RULES_CHINESE, "Mine"
		answer := must.Answer(ann.ImportBoard(ann.ctx, request))(t)
		equal(t, ann.sgf(answer.GetBoard()), "(;SZ[7]RU[Chinese]KM[7.5]GN[Mine];B[aa](;W[bb])(;W[cc]))")
		equal(t, strings.Contains(fmt.Sprint(answer.GetWarnings()), "the variation stops"), true)
		request.Game = 3
		refused(ann.ImportBoard(ann.ctx, request)).as(t, apiv1.Reason_INVALID_ARGUMENT)
		refused(ann.ImportBoard(ann.ctx, upload("(;B[aa];W[aa])"))).as(t, apiv1.Reason_BAD_RECORD)
	})
}

func TestOtherServersFilesComeBackAsTheSameBoard(t *testing.T) {
	files := must.Get(filepath.Glob(filepath.Join(filepath.Dir(testenv.Data(t, "records/even.ngf")), "*.???")))
	inBubble(t, func(t *testing.T, _ *servertest.Server, ann, _ person) {
		for _, file := range files {
			first := ann.share(string(must.Get(os.ReadFile(file))))
			second := ann.share(string(must.Answer(ann.ExportBoardSgf(ann.ctx, &studyv1.ExportBoardSgfRequest{Id: first.GetId()}))(t).GetData()))
			second.Id, second.InviteCode = first.GetId(), first.GetInviteCode()
			if len(first.GetNodes()) < 40 || !proto.Equal(first, second) {
				t.Errorf("%s changed on its way through SGF", file)
			}
		}
	})
}

func TestAnEmptyBoardHasItsOptions(t *testing.T) {
	inBubble(t, func(t *testing.T, _ *servertest.Server, ann, _ person) {
		b := must.Answer(ann.CreateBoard(ann.ctx, &studyv1.CreateBoardRequest{BoardSize: 9, Rules: gamev1.Rules_RULES_JAPANESE, Handicap: 2}))(t).GetBoard()
		equal(t, ann.sgf(b), "(;SZ[9]KM[0.5]HA[2]RU[Japanese]AB[gc][cg])")
		equal(t, b.GetNodes()[0].GetToMove(), white)
		for _, bad := range []*studyv1.CreateBoardRequest{{BoardSize: 20}, {Komi: new(float32(0.3))}, {MatchId: "a", BoardSize: 9}, {MatchId: "a", ReviewId: "b"}} {
			refused(ann.CreateBoard(ann.ctx, bad)).as(t, apiv1.Reason_INVALID_ARGUMENT)
		}
	})
}

func TestABoardStartsFromAFinishedMatchAndKeepsNoNameOrChat(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server, ann, _ person) {
		zed, ctx := logIn(t, s, "Zorblax"), t.Context()
		const id = "game"
		must.Answer(matchv1.NewControlServiceClient(s.AsService()).CreateMatch(ctx, &matchv1.CreateMatchRequest{
			Id: id, Host: &matchv1.Entrant{Id: zed.id}, HostColor: black, Opponent: &matchv1.Entrant{Id: ann.id}, Settings: &matchv1.Settings{BoardSize: 9},
		}))(t)
		seats := []matchv1.MatchServiceClient{matchv1.NewMatchServiceClient(zed.conn), matchv1.NewMatchServiceClient(ann.conn)}
		for i, point := range []string{"A2", "A1", "B1"} {
			must.Answer(seats[i%2].PlayMove(ctx, &matchv1.PlayMoveRequest{Id: id, Point: point}))(t)
		}
		must.Answer(seats[0].SendMessage(ctx, &matchv1.SendMessageRequest{Id: id, Text: "xyzzy"}))(t)
		create := &studyv1.CreateBoardRequest{MatchId: id}
		refused(ann.CreateBoard(ctx, create)).as(t, apiv1.Reason_WRONG_PHASE)
		must.Answer(seats[1].Resign(ctx, &matchv1.ResignRequest{Id: id}))(t)

		b := must.Answer(ann.CreateBoard(ctx, create))(t).GetBoard()
		equal(t, fmt.Sprintf("%s %s %s %v", b.GetMatchId(), b.GetBlack().GetName(), b.GetResult(), b.GetNodes()[3].GetCaptured()), "game Zorblax B+R [A1]")
		equal(t, stores(t, s.Store, "Zorblax") || stores(t, s.Store, "xyzzy"), false)
		watching := ann.watch(afresh(b), "")
		settle()
		must.Answer(lobbyv1.NewAccountServiceClient(zed.conn).RenameOwnAccount(ctx, &lobbyv1.RenameOwnAccountRequest{Name: "Quixtar"}))(t)
		equal(t, watching.next().GetRenamed().GetName(), "Quixtar")
		watching.reach(ann.get(b))
		equal(t, strings.Contains(ann.sgf(b), "PB[Quixtar]PW[ann]"), true)

		review := must.Answer(matchv1.NewReviewServiceClient(ann.conn).CreateMatchReview(ctx, &matchv1.CreateMatchReviewRequest{Id: id}))(t).GetReview()
		again := must.Answer(ann.CreateBoard(ctx, &studyv1.CreateBoardRequest{ReviewId: review.GetId()}))(t).GetBoard()
		equal(t, again.GetMatchId()+again.GetReviewId()+ann.sgf(again), id+review.GetId()+ann.sgf(b))
	})
}

func TestABoardStartsFromTheMainLineOfAFilesReview(t *testing.T) {
	inBubble(t, func(t *testing.T, _ *servertest.Server, ann, _ person) {
		reviews := matchv1.NewReviewServiceClient(ann.conn)
		file := &httpbody.HttpBody{Data: []byte("(;SZ[5]KM[0.5]RU[AGA]PB[Kim]TGPB[3](;B[cc]C[x];W[bb])(;B[aa]))")}
		review := must.Answer(reviews.CreateReview(ann.ctx, &matchv1.CreateReviewRequest{File: file}))(t).GetReview()
		for !review.GetDone() {
			time.Sleep(time.Second)
			review = must.Answer(reviews.GetGameReview(ann.ctx, &matchv1.GetGameReviewRequest{Id: review.GetId()}))(t).GetReview()
		}
		b := must.Answer(ann.CreateBoard(ann.ctx, &studyv1.CreateBoardRequest{ReviewId: review.GetId()}))(t).GetBoard()
		equal(t, ann.sgf(b), "(;SZ[5]KM[0.5]RU[AGA]PB[Kim]TGPB[3];B[cc];W[bb])")
		equal(t, b.GetStartPrisoners().GetBlack(), 3)
		equal(t, slices.ContainsFunc(ann.list(), func(s *studyv1.BoardSummary) bool { return s.GetId() == b.GetId() && s.GetNodeCount() == 3 }), true)
	})
}
