package client_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/client"
)

// service returns a client with a new key, and what revokes that.
func (s *site) service(scopes ...apiv1.Scope) (c *client.Client, revoke func()) {
	keys := s.withKey(s.running.Load().Auth.ServiceToken()).Keys
	made, err := keys.CreateKey(s.t.Context(), &lobbyv1.CreateKeyRequest{Name: "service", Scopes: scopes})
	must.Succeed(s.t, err)
	return s.withKey(made.GetSecret()), func() {
		_, err := keys.RevokeKey(s.t.Context(), &lobbyv1.RevokeKeyRequest{Id: made.GetKey().GetId()})
		must.Succeed(s.t, err)
	}
}

func TestAKeyWorksWithinItsScopes(t *testing.T) {
	onBothProtocols(t, func(t *testing.T, s *site) {
		c, _ := s.service(apiv1.Scope_SCOPE_SESSIONS, apiv1.Scope_SCOPE_ENGINE)
		session, err := c.Accounts.CreateExternalSession(t.Context(), &lobbyv1.CreateExternalSessionRequest{ExternalId: "7", Name: "Cy"})
		must.Succeed(t, err)
		if c.Session() != nil {
			t.Error("the service was logged in as its user")
		}
		user := s.client()
		user.SetSession(session)
		must.Succeed(t, whoAmI(t, user))

		start, err := c.Rules.Setup(t.Context(), &rulesv1.SetupRequest{BoardSize: 9})
		must.Succeed(t, err)
		ask := &botv1.ChooseMoveRequest{Situation: &botv1.Situation{Position: start.GetPosition()}}
		if move, err := c.Bot.ChooseMove(t.Context(), ask); err != nil || move.GetPoint() == "" {
			t.Errorf("the engine chose %v: %v", move, err)
		}
		_, err = user.Bot.ChooseMove(t.Context(), ask)
		wantReason(t, err, apiv1.Reason_PERMISSION_DENIED)
		_, err = c.Feed.ReadFeed(t.Context(), &feedv1.ReadFeedRequest{})
		wantReason(t, err, apiv1.Reason_PERMISSION_DENIED)
	})
}

func TestTheFeedIsFollowedThroughARestartUntilTheKeyIsRevoked(t *testing.T) {
	onBothProtocols(t, func(t *testing.T, s *site) {
		finish := func() string {
			id, black, _ := s.match()
			_, err := black.Matches.Resign(t.Context(), &matchv1.ResignRequest{Id: id})
			must.Succeed(t, err)
			return id
		}
		finish()
		time.Sleep(10 * time.Second)
		c, revoke := s.service(apiv1.Scope_SCOPE_FEED)
		var got []string
		ended := make(chan error)
		go func() {
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()
			for event, err := range c.FollowFeed(ctx, "latest") {
				if err != nil {
					ended <- err
				} else if event.GetType() == "match.finished" {
					got = append(got, event.GetMatchId())
				}
			}
		}()
		time.Sleep(time.Second)

		// The first comes while the follower, which has had no event yet, is away.
		s.stop()
		time.Sleep(10 * time.Second)
		s.start()
		want := []string{finish()}
		time.Sleep(10 * time.Second)
		want = append(want, finish())
		time.Sleep(10 * time.Second)

		revoke()
		wantReason(t, <-ended, apiv1.Reason_UNAUTHENTICATED)
		if !slices.Equal(got, want) {
			t.Errorf("the follower saw %v finish, want %v", got, want)
		}
	})
}

func TestTheFeedsRepeatsAreDroppedButMoveTheCursor(t *testing.T) {
	answers := map[string]string{
		"":  `{"id": "a", "cursor": "1"} {"id": "b", "cursor": "2"} {"id": "a", "cursor": "3"}`,
		"3": `{"id": "b", "cursor": "4"} {"id": "c", "cursor": "5"} {"error": {"reason": "CURSOR_EXPIRED"}}`,
	}
	feed := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		answer, known := answers[r.URL.Query().Get("after")]
		if !known {
			w.WriteHeader(http.StatusBadRequest)
		}
		fmt.Fprintln(w, strings.ReplaceAll(answer, "} {", "}\n{"))
	}))
	defer feed.Close()
	c, err := client.New(client.Config{Address: feed.URL})
	must.Succeed(t, err)
	defer c.Close()
	var got string
	for event, err := range c.FollowFeed(t.Context(), "") {
		if got += event.GetId(); err != nil {
			wantReason(t, err, apiv1.Reason_CURSOR_EXPIRED)
		}
	}
	if got != "abc" {
		t.Errorf("the follower got %q", got)
	}
}

func TestAServiceWithNoAddressIsNotConfigured(t *testing.T) {
	const unused = "127.0.0.1:9090"
	c, err := client.New(client.Config{Lobby: unused, Match: unused, Rules: unused, Clock: unused})
	must.Succeed(t, err)
	defer c.Close()
	for _, err := range c.FollowFeed(t.Context(), "") {
		wantReason(t, err, apiv1.Reason_NOT_CONFIGURED)
	}
}

func TestATournamentIsFollowedThroughARestart(t *testing.T) {
	onBothProtocols(t, func(t *testing.T, s *site) {
		c, _ := s.service(apiv1.Scope_SCOPE_MATCHES)
		made, err := c.Tournaments.CreateTournament(t.Context(), &tournamentv1.CreateTournamentRequest{
			Name: "Spring open", System: tournamentv1.System_SYSTEM_SWISS, Rounds: 1,
		})
		must.Succeed(t, err)
		snapshots := 0
		for event, err := range c.WatchTournament(t.Context(), made.GetTournament().GetId()) {
			must.Succeed(t, err)
			if event.GetSnapshot().GetName() != "Spring open" {
				t.Errorf("got %v", event)
			}
			if snapshots++; snapshots == 2 {
				break
			}
			s.stop()
			s.start()
		}
	})
}
