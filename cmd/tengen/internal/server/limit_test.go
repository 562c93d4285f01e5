package server_test

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tengen-go/tengen/cmd/tengen/internal/server"
	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

func limited(c *server.Config) { c.RateLimit = true }

func startReplicas(t *testing.T) []*servertest.Server {
	first := servertest.Start(t, limited)
	return []*servertest.Server{first, servertest.Start(t, limited, servertest.On(first.Store))}
}

func TestRatesHoldAcrossReplicasAndProtocols(t *testing.T) {
	for _, test := range []struct {
		method, path, body string
		// A replica may hold some of a burst for itself.
		least, most int
		interval    time.Duration
	}{
		{"lobby.v1.AccountService/CreateGuestSession", "/v1/sessions:guest", "{}", 199, 199, 5 * time.Second},
		{"lobby.v1.AccountService/CreateSession", "/v1/sessions", `{"name": "ann", "password": "not hers"}`, 240, 240, 2 * time.Second},
		{"lobby.v1.QuickMatchService/CreateTicket", "/v1/tickets", "{}", 60, 60, 2 * time.Second},
		{"match.v1.MatchService/PlayMove", "/v1/matches/none/moves", `{"id": "none", "point": "A1"}`, 480, 500, 50 * time.Millisecond},
		{"match.v1.MatchService/GetHint", "/v1/matches/none:hint", `{"id": "none"}`, 30, 30, 2 * time.Second},
	} {
		synctest.Test(t, func(t *testing.T) {
			replicas := startReplicas(t)
			ann := logIn(t, replicas[0], "")
			refused := func(n int) bool {
				if s := replicas[n%2]; n%4 < 2 {
					response := send(t, s, "POST", test.path, test.body, ann.header()...)
					defer response.Body.Close()
					return response.StatusCode == http.StatusTooManyRequests && response.Header.Get("Retry-After") != ""
				}
				_, err := caller{t: t, conn: rpc.WithToken(replicas[n%2].Conn(), ann.GetAccessToken())}.try(test.method, test.body)
				return fault.ReasonOf(err) == apiv1.Reason_RATE_LIMITED && fault.From(err).RetryAfter > 0
			}
			n := 0
			for n <= test.most && !refused(n) {
				n++
			}
			if n < test.least || n > test.most || !refused(n+2) {
				t.Errorf("%s was taken %d times, want %d to %d", test.method, n, test.least, test.most)
			}
			if time.Sleep(test.interval); refused(n) {
				t.Errorf("%s is still refused after %v", test.method, test.interval)
			}
		})
	}
}

func TestStreamsAreCountedAcrossReplicas(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		replicas := startReplicas(t)
		ann := logIn(t, replicas[0], "")
		id := logIn(t, replicas[0], "").begin(logIn(t, replicas[0], ""), `"timeControl": {"none": {}}`).GetId()
		open := func(n int) *http.Response {
			response := send(t, replicas[n%2], "GET", fmt.Sprintf("/v1/matches/%s/events", id), "", ann.header()...)
			go func() { _, _ = io.Copy(io.Discard, response.Body) }()
			t.Cleanup(func() { _ = response.Body.Close() })
			return response
		}
		var last *http.Response
		for n := range 250 {
			if last = open(n); last.StatusCode != http.StatusOK {
				t.Fatalf("stream %d: %s", n+1, last.Status)
			}
		}
		// Longer than a stream counts unless it is renewed.
		time.Sleep(4 * time.Minute)
		if status := open(0).StatusCode; status != http.StatusTooManyRequests { //nolint:bodyclose // as above
			t.Errorf("one more got %d", status)
		}
		_ = last.Body.Close()
		time.Sleep(5 * time.Second)
		if status := open(0).StatusCode; status != http.StatusOK { //nolint:bodyclose // as above
			t.Errorf("after one closed, another got %d", status)
		}
	})
}

func TestAFloodIsRefusedBeforeTheStore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		anyone, taken := nobody(t, servertest.Start(t, limited)), 0
		for range 1100 {
			if _, err := anyone.try("clock.v1.ClockService/GetTime", "{}"); err == nil {
				taken++
			}
		}
		if taken != 1000 {
			t.Errorf("%d calls were taken at once, want 1000", taken)
		}
	})
}

func TestMadeUpKeysCountAsAFlood(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, lookedUp := servertest.Start(t, limited), 0
		for n := range 1100 {
			guesser := caller{t: t, conn: rpc.WithToken(s.Conn(), fmt.Sprint(auth.KeyPrefix, n))}
			if _, err := guesser.try("clock.v1.ClockService/GetTime", "{}"); fault.ReasonOf(err) != apiv1.Reason_RATE_LIMITED {
				lookedUp++
			}
		}
		if lookedUp != 1000 {
			t.Errorf("%d keys were looked up at once, want 1000", lookedUp)
		}
	})
}

func TestAnAddressThatHasReadTooMuchCanStillPlay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := servertest.Start(t, limited)
		ann := logIn(t, s, "")
		id := ann.begin(logIn(t, s, ""), `"timeControl": {"none": {}}`).GetId()
		read := func(method, request string) error {
			_, err := ann.try(method, request)
			return err
		}
		const current = "lobby.v1.PlayerService/ListCurrentMatches"
		ofAnn, reads := fmt.Sprintf(`{"id": %q}`, ann.GetAccount().GetId()), 0
		for reads < 500 && read(current, ofAnn) == nil {
			reads++
		}
		// Each takes 32 KiB of 4 MiB, and the last may leave a debt.
		if reads < 128 || reads > 129 {
			t.Errorf("%d reads were taken at once", reads)
		}
		refusal := fault.From(read("lobby.v1.PlayerService/WatchPlayer", "{}"))
		if refusal.Reason != apiv1.Reason_RATE_LIMITED {
			t.Fatalf("a stream got %v", refusal)
		}
		ann.do("match.v1.MatchService/PlayMove", `{"id": %q, "point": "A1"}`, id)
		ann.do("match.v1.MatchService/Resign", `{"id": %q}`, id)
		ann.do("match.v1.MatchService/GetMatch", `{"id": %q}`, id)
		ann.do("match.v1.MatchService/WatchMatch", `{"id": %q}`, id)
		time.Sleep(refusal.RetryAfter)
		must.Succeed(t, read(current, ofAnn))
	})
}

func TestAClassOfFortyIsAnOrdinaryUser(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := servertest.Start(t, limited)
		post := func(want int, path, body string, header ...string) {
			response := send(t, s, "POST", path, body, header...)
			defer response.Body.Close()
			if response.StatusCode != want {
				t.Errorf("%s: %s", path, response.Status)
			}
		}
		var pupils sync.WaitGroup
		for n := range 40 {
			pupils.Go(func() {
				post(http.StatusOK, "/v1/sessions:guest", "{}")
				// Signing up costs a hash, which the race detector makes slow.
				if login := fmt.Sprintf(`{"name": "pupil%d", "password": %q}`, n, password); !testenv.Long() {
					post(http.StatusOK, "/v1/sessions:guest", "{}")
				} else {
					post(http.StatusOK, "/v1/accounts", login)
					post(http.StatusUnauthorized, "/v1/sessions", strings.Replace(login, password, "a typing error", 1))
					post(http.StatusOK, "/v1/sessions", login)
				}
				for _, path := range []string{"/v1/games", "/v1/lobby/matches", "/v1/leaderboard", "/v1/lobby/events"} {
					response := send(t, s, "GET", path, "")
					if _ = response.Body.Close(); response.StatusCode != http.StatusOK {
						t.Errorf("%s: %s", path, response.Status)
					}
				}
			})
		}
		pupils.Wait()
	})
}
