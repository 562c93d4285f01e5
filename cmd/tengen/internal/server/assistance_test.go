package server_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/genproto/googleapis/api/httpbody"
	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// helpDesk has matches on 7×7, in which the host is Black.
type helpDesk struct {
	*testing.T
	server  *servertest.Server
	control matchv1.ControlServiceClient
	made    int
}

func (d *helpDesk) as(name string) grpc.ClientConnInterface {
	return d.server.As(d, auth.Caller{ID: name, Name: name, Guest: true})
}

func (d *helpDesk) open(host, opponent string, settings *matchv1.Settings) (string, error) {
	d.made++
	settings.BoardSize, settings.CpuRank = 7, "25k"
	request := &matchv1.CreateMatchRequest{Id: fmt.Sprint("match", d.made), Host: &matchv1.Entrant{Id: host}, HostColor: gamev1.Color_COLOR_BLACK, Settings: settings}
	if opponent != "" {
		request.Opponent = &matchv1.Entrant{Id: opponent}
	}
	_, err := d.control.CreateMatch(d.Context(), request)
	return request.GetId(), err
}

func (d *helpDesk) resign(name, id string) {
	must.Get(matchv1.NewMatchServiceClient(d.as(name)).Resign(d.Context(), &matchv1.ResignRequest{Id: id}))
}

func TestNoEngineHelpsWithALiveGameBetweenPeople(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, ctx := servertest.Start(t), t.Context()
		d := &helpDesk{T: t, server: s, control: matchv1.NewControlServiceClient(s.AsService())}
		key := must.Get(lobbyv1.NewKeyServiceClient(s.AsService()).CreateKey(ctx, &lobbyv1.CreateKeyRequest{Name: "engine", Scopes: []apiv1.Scope{apiv1.Scope_SCOPE_ENGINE}}))
		bot := botv1.NewBotServiceClient(rpc.WithToken(s.Conn(), key.GetSecret()))
		matches, reviews := matchv1.NewMatchServiceClient(d.as("cy")), matchv1.NewReviewServiceClient(d.as("cy"))

		// The game's 16 moves, upside down, with the colours swapped and a stone added.
		moves := strings.Fields("C1 D1 C2 D2 C3 D3 C4 D4 B5 C5 B6 C6 B7 C7 A2 F2")
		copied := &gamev1.Position{ToMove: gamev1.Color_COLOR_BLACK, Board: &gamev1.Board{Rows: strings.Fields(`
			..OX...
			O.OX.X.
			..OX...
			..OX.O.
			.OX....
			.OX....
			.OX....`)}}
		file := "(;SZ[7]AW[ca][cb][cc][cd][be][bf][bg][ab]AB[da][db][dc][dd][ce][cf][cg][fb];W[fd];B[ff])"
		solo := func() *matchv1.Settings {
			return &matchv1.Settings{Mode: matchv1.Mode_MODE_SOLO, StartPosition: copied}
		}
		situation := &botv1.Situation{Position: copied}

		earlier := must.Get(d.open("cy", "", solo()))
		d.resign("cy", earlier)
		time.Sleep(time.Second)
		live := must.Get(d.open("ann", "bo", &matchv1.Settings{Private: true}))
		againstCPU, ended := must.Get(d.open("cy", "", solo())), must.Get(d.open("cy", "", solo()))
		d.resign("cy", ended)
		waiting := must.Get(d.open("cy", "", &matchv1.Settings{StartPosition: copied}))
		for i, point := range moves {
			if i == len(moves)-1 {
				opening := must.Get(matchv1.NewMatchServiceClient(d.as("ann")).GetMatch(ctx, &matchv1.GetMatchRequest{Id: live})).GetMatch().GetBoard()
				if _, err := reviews.AnalysePosition(ctx, &matchv1.AnalysePositionRequest{Position: &gamev1.Position{Board: opening}}); err != nil {
					t.Errorf("an opening gives %v", err)
				}
			}
			must.Get(matchv1.NewMatchServiceClient(d.as([]string{"ann", "bo"}[i%2])).PlayMove(ctx, &matchv1.PlayMoveRequest{Id: live, Point: point}))
		}

		variation := &matchv1.AnalysePositionRequest{Position: copied}
		for i, point := range strings.Fields("F1 A4 G2 A5 E2 G6") {
			variation.Moves = append(variation.Moves, &gamev1.Move{Color: gamev1.Color_COLOR_BLACK + gamev1.Color(i%2), Point: point})
		}
		failure := func(_ any, err error) error { return err }
		ask := func() []error {
			return []error{
				failure(reviews.AnalysePosition(ctx, &matchv1.AnalysePositionRequest{Position: copied})),
				failure(reviews.AnalysePosition(ctx, variation)),
				failure(reviews.CreateReview(ctx, &matchv1.CreateReviewRequest{File: &httpbody.HttpBody{Data: []byte(file)}})),
				failure(reviews.CreateMatchReview(ctx, &matchv1.CreateMatchReviewRequest{Id: ended})),
				failure(matches.GetReview(ctx, &matchv1.GetReviewRequest{Id: ended})),
				failure(matches.GetEstimate(ctx, &matchv1.GetEstimateRequest{Id: ended})),
				failure(matches.GetEstimate(ctx, &matchv1.GetEstimateRequest{Id: againstCPU})),
				failure(matches.GetHint(ctx, &matchv1.GetHintRequest{Id: againstCPU})),
				failure(d.open("cy", "", solo())),
				failure(d.control.SeatCpu(ctx, &matchv1.SeatCpuRequest{Id: waiting, AccountId: "cy"})),
				failure(bot.ChooseMove(ctx, &botv1.ChooseMoveRequest{Situation: situation, Rank: "25k"})),
				failure(bot.Estimate(ctx, &botv1.EstimateRequest{Situation: situation})),
				failure(bot.Judge(ctx, &botv1.JudgeRequest{Situation: situation})),
			}
		}
		for i, err := range ask() {
			if fault.ReasonOf(err) != apiv1.Reason_NO_ASSISTANCE {
				t.Errorf("during the game, call %d gives %v", i+1, err)
			}
		}
		if _, err := reviews.CreateMatchReview(ctx, &matchv1.CreateMatchReviewRequest{Id: earlier}); err != nil {
			t.Errorf("the review of a match that ended before the game began gives %v", err)
		}

		d.resign("bo", live)
		if errs := ask(); slices.ContainsFunc(errs, func(err error) bool { return err != nil }) {
			t.Errorf("after the game, the calls give %v", errs)
		}
		review := must.Get(matches.GetReview(ctx, &matchv1.GetReviewRequest{Id: ended})).GetReview()
		if review.GetEngine() != "Tengen" {
			t.Errorf("the review is %v", review)
		}
	})
}
