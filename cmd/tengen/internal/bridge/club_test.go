package bridge

import (
	"context"
	"log/slog"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/client"
)

// club is a real server that everyone reaches through its REST gateway.
type club struct {
	t      *testing.T
	server atomic.Pointer[servertest.Server]
}

func newClub(t *testing.T) *club {
	c := &club{t: t}
	c.server.Store(servertest.Start(t))
	return c
}

func (c *club) RoundTrip(request *http.Request) (*http.Response, error) {
	return c.server.Load().HTTP.Transport.RoundTrip(request)
}

func (c *club) restart() {
	old := c.server.Load()
	old.Close()
	c.server.Store(servertest.Start(c.t, servertest.On(old.Store)))
}

// member is a logged-in player.
type member struct {
	*client.Client
	t *testing.T
}

func (c *club) member() member {
	m, err := client.New(client.Config{Address: servertest.URL, HTTPClient: &http.Client{Transport: c}})
	if err == nil {
		_, err = m.LogInAsGuest(c.t.Context())
	}
	if err != nil {
		c.t.Fatal(err)
	}
	c.t.Cleanup(func() { _ = m.Close() })
	return member{m, c.t}
}

func (m member) ok(_ any, err error) {
	m.t.Helper()
	if err != nil {
		m.t.Fatal(err)
	}
}

var anyGame = Policy{
	Sizes: []int{7, 9, 13, 19}, Speeds: []clockv1.Speed{clockv1.Speed_SPEED_LIVE}, MaxHandicap: 9, Rated: true, Undo: true, MaxGames: 1,
}

// bridge plays for the member until stop is called or the test ends.
func (m member) bridge(policy Policy, engine ...string) (stop func()) {
	ctx, cancel := context.WithCancel(m.t.Context())
	var running sync.WaitGroup
	running.Go(func() {
		logger := slog.New(slog.NewTextHandler(m.t.Output(), &slog.HandlerOptions{Level: slog.LevelDebug}))
		if err := Run(ctx, Config{Client: m.Client, Engine: engine, Policy: policy, Logger: logger}); err != nil {
			m.t.Error(err)
		}
	})
	stop = func() {
		cancel()
		running.Wait()
	}
	m.t.Cleanup(stop)
	return stop
}

func (m member) challenge(opponent member, terms *lobbyv1.CreateChallengeRequest) string {
	m.t.Helper()
	terms.Opponent = &lobbyv1.CreateChallengeRequest_OpponentId{OpponentId: opponent.Session().GetAccount().GetId()}
	made, err := m.Challenges.CreateChallenge(m.t.Context(), terms)
	m.ok(made, err)
	return made.GetChallenge().GetId()
}

func (m member) reply(challengeID string) *lobbyv1.Challenge {
	m.t.Helper()
	answer, err := m.Challenges.GetChallenge(m.t.Context(), &lobbyv1.GetChallengeRequest{Id: challengeID})
	m.ok(answer, err)
	return answer.GetChallenge()
}

// awaitReply returns a challenge once it has been answered.
func (m member) awaitReply(challengeID string) *lobbyv1.Challenge {
	m.t.Helper()
	for event, err := range m.WatchPlayer(m.patience()) {
		m.ok(event, err)
		if reply := m.reply(challengeID); reply.GetState() != lobbyv1.ChallengeState_CHALLENGE_STATE_PENDING {
			return reply
		}
	}
	return nil
}

// await returns a match once it passes a test.
func (m member) await(id string, test func(*matchv1.Match) bool) *matchv1.Match {
	m.t.Helper()
	for event, err := range m.WatchMatch(m.patience(), &matchv1.WatchMatchRequest{Id: id}) {
		m.ok(event, err)
		answer, err := m.Matches.GetMatch(m.t.Context(), &matchv1.GetMatchRequest{Id: id})
		if m.ok(answer, err); test(answer.GetMatch()) {
			return answer.GetMatch()
		}
	}
	m.t.Fatal("the match ended first")
	return nil
}

func (m member) patience() context.Context {
	ctx, cancel := context.WithTimeout(m.t.Context(), 4*testenv.Patience)
	m.t.Cleanup(cancel)
	return ctx
}

func (m member) play(id, point string) {
	m.t.Helper()
	m.ok(m.Matches.PlayMove(m.t.Context(), &matchv1.PlayMoveRequest{Id: id, Point: point}))
}

func moves(count int32) func(*matchv1.Match) bool {
	return func(m *matchv1.Match) bool { return m.GetMoveCount() >= count }
}

func finished(m *matchv1.Match) bool { return m.GetPhase() == matchv1.Phase_PHASE_FINISHED }
