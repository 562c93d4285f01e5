package study_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/genproto/googleapis/api/httpbody"
	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
)

// In blunders, Black opens in two corners of a small board.
const blunders = "(;SZ[7]KM[7];B[aa];W[dd];B[gg];W[dc])"

// review returns the id of a file's review, once that is made.
func (p person) review(file string) string {
	p.t.Helper()
	reviews := matchv1.NewReviewServiceClient(p.conn)
	id := must.Answer(reviews.CreateReview(p.ctx, &matchv1.CreateReviewRequest{File: &httpbody.HttpBody{Data: []byte(file)}}))(p.t).GetReview().GetId()
	settle()
	return id
}

func (p person) addMistakes(reviewID string, color gamev1.Color) (*studyv1.AddOwnMistakesResponse, error) {
	return p.problems().AddOwnMistakes(p.ctx, &studyv1.AddOwnMistakesRequest{ReviewId: reviewID, Color: color})
}

func (p person) mistakes(due bool) []*studyv1.Problem {
	p.t.Helper()
	return must.Answer(p.problems().ListOwnMistakes(p.ctx, &studyv1.ListOwnMistakesRequest{Due: due}))(p.t).GetProblems()
}

func (p person) giveUp(id string) (*studyv1.TryProblemResponse, error) {
	return p.problems().TryProblem(p.ctx, &studyv1.TryProblemRequest{Id: id, GiveUp: true})
}

// startMatch plays some moves of a match on 7×7, in which the first person is Black.
func startMatch(s *servertest.Server, id string, seats [2]person, moves string) {
	t, ctx := seats[0].t, seats[0].ctx
	must.Answer(matchv1.NewControlServiceClient(s.AsService()).CreateMatch(ctx, &matchv1.CreateMatchRequest{
		Id: id, Host: &matchv1.Entrant{Id: seats[0].id}, HostColor: black, Opponent: &matchv1.Entrant{Id: seats[1].id}, Settings: &matchv1.Settings{BoardSize: 7},
	}))(t)
	for i, point := range strings.Fields(moves) {
		must.Answer(matchv1.NewMatchServiceClient(seats[i%2].conn).PlayMove(ctx, &matchv1.PlayMoveRequest{Id: id, Point: point}))(t)
	}
}

func (p person) resign(id string) {
	must.Answer(matchv1.NewMatchServiceClient(p.conn).Resign(p.ctx, &matchv1.ResignRequest{Id: id}))(p.t)
}

func TestAPlayerTriesTheirMistakesAgain(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		kept := servertest.NewStore(t)
		s := servertest.Start(t, servertest.On(kept))
		ann, bo := logIn(t, s, "ann"), logIn(t, s, "bo")
		review := ann.review(blunders)
		refused(ann.addMistakes(review, 0)).as(t, apiv1.Reason_INVALID_ARGUMENT)
		added := must.Answer(ann.addMistakes(review, black))(t).GetProblems()
		if len(added) != 2 || !proto.Equal(added[1], ann.mistakes(true)[1]) {
			t.Fatalf("the mistakes are %v, and %v are due", added, ann.mistakes(true))
		}
		first, second := added[0].GetId(), added[1].GetId()
		equal(t, fmt.Sprint(added[1].GetMistake().GetPlayedPoint(), added[1].GetBoard().GetRows()), "G1[X...... ....... ....... ...O... ....... ....... .......]")
		refused(bo.try(first, "D4")).as(t, apiv1.Reason_NOT_FOUND)
		refused(ann.try(second, "D4")).as(t, apiv1.Reason_OCCUPIED)
		refused(ann.try(first, "D4", "C3")).as(t, apiv1.Reason_INVALID_ARGUMENT)
		equal(t, len(ann.mistakes(true)), 2)

		rest := ann.wantVerdict(solved, first, "D4").GetDueTime().AsTime()
		equal(t, time.Until(rest).Round(time.Hour), 14*24*time.Hour)
		missed := ann.wantVerdict(failed, second, "A1")
		equal(t, missed.GetLoss() > 2 && missed.GetReply() != "" && missed.GetBestLine() == nil, true)
		shown := must.Answer(ann.giveUp(second))(t)
		equal(t, proto.Equal(ann.wantVerdict(solved, second, shown.GetBestLine()[0]).GetBoard(), shown.GetBoard()), true)
		must.Answer(ann.addMistakes(review, black))(t)
		equal(t, fmt.Sprint(len(ann.mistakes(true)), len(ann.mistakes(false))), "0 2")

		// The days pass while no server runs, which would poll through every second of them.
		s.Close()
		time.Sleep(25 * time.Hour)
		s = servertest.Start(t, servertest.On(kept))
		ann = logIn(t, s, "ann")
		due := ann.mistakes(true)
		equal(t, fmt.Sprint(len(due), due[0].GetId()), fmt.Sprint(1, second))
		must.Answer(ann.problems().DeleteOwnMistake(ann.ctx, &studyv1.DeleteOwnMistakeRequest{Id: second}))(t)
		equal(t, len(ann.mistakes(false)), 1)
	})
}

func TestTryingAgainIsNoWayToAnEnginesHelp(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server, ann, bo person) {
		const opening = "C1 D1 C2 D2 C3 D3 C4 D4 B5 D5 A4 F4 A1 F6 A2 F2"
		cy := logIn(t, s, "cy")
		startMatch(s, "first", [2]person{ann, bo}, opening+" B1 C6")
		ann.resign("first")
		review := must.Answer(matchv1.NewReviewServiceClient(ann.conn).CreateMatchReview(ann.ctx, &matchv1.CreateMatchReviewRequest{Id: "first"}))(t).GetReview().GetId()
		settle()
		refused(cy.addMistakes(review, black)).as(t, apiv1.Reason_NOT_A_PLAYER)
		refused(ann.addMistakes(review, white)).as(t, apiv1.Reason_NOT_A_PLAYER)
		added := must.Answer(ann.addMistakes(review, 0))(t).GetProblems()
		last := added[len(added)-1]
		equal(t, fmt.Sprint(last.GetToMove(), last.GetMistake().GetMoveNumber(), last.GetMistake().GetMatchId()), "COLOR_BLACK 17first")

		startMatch(s, "second", [2]person{ann, cy}, opening)
		refused(ann.try(last.GetId(), "C6")).as(t, apiv1.Reason_NO_ASSISTANCE)
		refused(ann.giveUp(last.GetId())).as(t, apiv1.Reason_NO_ASSISTANCE)
		equal(t, len(ann.mistakes(true)), len(added))

		// Refused analyses spend the rate too, and cost the test no search.
		var err error
		for range 30 {
			_, err = matchv1.NewReviewServiceClient(ann.conn).AnalysePosition(ann.ctx, &matchv1.AnalysePositionRequest{Position: &gamev1.Position{Board: last.GetBoard()}})
		}
		refused(nil, err).as(t, apiv1.Reason_RATE_LIMITED)
		cy.resign("second")
		refused(ann.try(last.GetId(), "C6")).as(t, apiv1.Reason_RATE_LIMITED)
		settle()
		must.Answer(ann.try(last.GetId(), "C6"))(t)
	}, func(c *servertest.Config) { c.RateLimit = true })
}
