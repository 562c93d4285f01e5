package server_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/genproto/googleapis/api/annotations"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/testrig/must"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

func httpRule(method protoreflect.MethodDescriptor) *annotations.HttpRule {
	return proto.GetExtension(method.Options(), annotations.E_Http).(*annotations.HttpRule)
}

// readings returns the requests that ask the most of a method about these ids.
func readings(method protoreflect.MethodDescriptor, ids []string) []string {
	requests, fields := []string{"{}"}, method.Input().Fields()
	if fields.ByName("in_progress") != nil {
		requests = append(requests, `{"inProgress": true}`)
	}
	for _, id := range ids {
		if fields.ByName("id") != nil {
			requests = append(requests, fmt.Sprintf(`{"id": %q}`, id))
		}
		if fields.ByName("include_private") != nil {
			requests = append(requests, fmt.Sprintf(`{"id": %q, "after": 0, "includePrivate": true}`, id))
		}
		if fields.ByName("channel") != nil {
			requests = append(requests, fmt.Sprintf(`{"id": %q, "channel": "CHANNEL_SPECTATORS"}`, id))
		}
	}
	return requests
}

// everything returns all the bytes that a viewer can read, errors included.
// The second id is that of a match which only some know of.
func everything(viewer caller, methods []protoreflect.MethodDescriptor, ids []string) string {
	var all strings.Builder
	for _, method := range methods {
		if httpRule(method).GetGet() == "" {
			continue
		}
		for _, request := range readings(method, ids) {
			answers, err := viewer.try(nameOf(method), request)
			// An error may repeat the id that was asked for.
			all.WriteString(strings.NewReplacer(ids[1], "").Replace(fmt.Sprint(err)))
			for _, answer := range answers {
				all.Write(must.Get(proto.Marshal(answer)))
			}
		}
	}
	return all.String()
}

func TestPrivateTextReachesOnlyItsOwner(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const match = "match.v1.MatchService/"
		s := servertest.Start(t)
		ann, bo, cy := logIn(t, s, "ann"), logIn(t, s, "bo"), logIn(t, s, "cy")
		const options = `"logLevel": "LOG_LEVEL_DETAILED", "timeControl": {"perTurn": {"limit": "86400s"}}`
		// The game is long enough to be packed once it is over.
		var moves []string
		for i := range 32 {
			moves = append(moves, fmt.Sprintf("%c%d", "AJBH"[i/16*2+i%2], 1+i%16/2))
		}
		public, hidden := ann.begin(bo, options, moves...).GetId(), ann.begin(bo, options+", "+private)
		ann.do(match+"AddNote", `{"id": %q, "text": "PLANTED NOTE"}`, public)
		if _, err := ann.try(match+"PlayMove", fmt.Sprintf(`{"id": %q, "point": "PLANTED MOVE"}`, public)); err == nil {
			t.Fatal("the move was played")
		}
		bo.do(match+"UpdateSeat", `{"id": %q, "logLevel": "LOG_LEVEL_DETAILED"}`, public)
		cy.do(match+"SendMessage", `{"id": %q, "text": "PLANTED KIBITZ"}`, public)
		ann.do(match+"SendMessage", `{"id": %q, "text": "PLANTED WHISPER"}`, hidden.GetId())
		bo.do(match+"PlanMoves", `{"id": %q, "lines": [{"points": ["E7", "D3"]}]}`, public)
		plan := string(must.Get(proto.Marshal(&matchv1.PlannedLine{Points: []string{"E7", "D3"}})))
		token := ann.do("lobby.v1.AccountService/CreateApiToken", `{"label": "PLANTED LABEL", "password": %q}`, password).(*lobbyv1.CreateApiTokenResponse)

		readers := map[string]string{
			"PLANTED NOTE": "ann", "PLANTED MOVE": "ann", "PLANTED LABEL": "ann", hidden.GetYou().GetInviteCode(): "ann",
			"PLANTED WHISPER": "ann bo", hidden.GetId(): "ann bo", "PLANTED KIBITZ": "cy nobody", plan: "bo",
			password: "", "argon2": "", token.GetSecret(): "", ann.GetRefreshToken(): "", ann.GetAccessToken(): "",
		}
		check := func(when string) {
			methods, ids := servedMethods(t), []string{public, hidden.GetId(), ann.GetAccount().GetId()}
			for name, viewer := range map[string]caller{"ann": ann, "bo": bo, "cy": cy, "nobody": nobody(t, s)} {
				bytes := everything(viewer, methods, ids)
				for text, who := range readers {
					if got := strings.Contains(bytes, text); got != slices.Contains(strings.Fields(who), name) {
						t.Errorf("%s, %s can read %q: %t", when, name, text, got)
					}
				}
			}
		}
		check("during the games")
		for _, id := range []string{public, hidden.GetId()} {
			bo.do(match+"Resign", `{"id": %q}`, id)
		}
		time.Sleep(10 * time.Second)
		readers["PLANTED KIBITZ"], readers[plan] = "ann bo cy nobody", ""
		check("after the games")

		feed := string(must.Get(proto.Marshal(must.Get(feedv1.NewFeedServiceClient(s.AsService()).ReadFeed(t.Context(), &feedv1.ReadFeedRequest{PageSize: 1000})))))
		for text := range readers {
			// The feed tells of private games too, but of nothing said in any game.
			if got := strings.Contains(feed, text); got != (text == hidden.GetId()) {
				t.Errorf("the feed holds %q: %t", text, got)
			}
		}
	})
}
