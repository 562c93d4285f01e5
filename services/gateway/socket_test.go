package gateway_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
	"google.golang.org/grpc"
	"google.golang.org/grpc/test/bufconn"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/services/gateway"
)

func TestASocketCarriesCallsAndStreams(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server) {
		black, white := guest(t, s), guest(t, s)
		match := black.begin(white)
		own, cancelled := black.watch(match+"/events"), black.watch(match+"/events")
		seq := black.want(own, "event.snapshot.you.color", "COLOR_BLACK").at("event.seq")
		black.next(cancelled)
		black.write(fmt.Sprintf(`{"id": %d, "cancel": true}`, cancelled))
		black.want(cancelled, "status", "200")

		resumed := white.send(`"method": "GET", "path": "%s/events?after=%s", "ack": true`, match, seq)
		white.want(resumed, "open", "true")
		black.call("POST", match+"/moves", `{"point": "D4"}`)
		white.call("POST", match+":resign", "{}")
		for p, id := range map[*peer]int{black: own, white: resumed} {
			p.want(id, "event.move.point", "D4")
			p.want(id, "event.finished.result.text", "B+R")
			p.want(id, "status", "200")
		}
		if synctest.Wait(); len(black.held)+len(black.inbox) > 0 {
			t.Errorf("a cancelled stream went on: %v", black.held)
		}

		// A file travels as a string.
		file, err := json.Marshal(black.call("GET", match+"/sgf", "null")["body"])
		must.Succeed(t, err)
		if parsed := black.call("POST", "/v1/records:parse", string(file)); !strings.Contains(parsed.at("body.records"), "point:D4") {
			t.Errorf("%s was read as %v", file, parsed)
		}
	})
}

func TestASocketAnswersAsRESTDoes(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server) {
		black, white, nobody := guest(t, s), guest(t, s), connect(t, s)
		match := black.begin(white)
		private := "/v1/matches/" + black.call("POST", "/v1/matches", `{"private": true}`).at("body.match.id")
		for _, p := range []*peer{white, nobody} {
			for _, test := range [][3]string{
				{"GET", match, ""},
				{"GET", "/v1/me", ""},
				{"GET", private, ""},
				{"GET", private + "/events", ""},
				{"GET", match + "/events?after=99", ""},
				{"GET", match + "?colour=red", ""},
				{"GET", "/v1/feed", ""},
				{"GET", "/v1/nothing", ""},
				{"GET", match + ":resign", ""},
				{"POST", match + "/moves", `{"point": "D4"}`},
				{"POST", match + "/moves", `{"point": 4}`},
				{"POST", match + "/moves", `[]`},
				{"POST", match + "/moves", `{"point": "` + strings.Repeat("x", 70_000) + `"}`},
			} {
				method, path, body := test[0], test[1], test[2]
				response := request(t, s, method, path, body, p.token)
				var want object
				must.Succeed(t, json.NewDecoder(response.Body).Decode(&want))
				must.Succeed(t, response.Body.Close())
				if body != "" {
					body = `, "body": ` + body
				}
				got := p.want(p.send(`"method": %q, "path": %q%s`, method, path, body), "status", fmt.Sprint(response.StatusCode))
				if got.at("body") != fmt.Sprint(want) {
					t.Errorf("%s %s: the socket has %v\nand REST %v", method, path, got.at("body"), want)
				}
			}
		}
	})
}

func TestABadMessageIsToldWhyAndHarmsNothing(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server) {
		p := guest(t, s)
		p.write(`{"id": 70, "method": "GET", "path": "/v1/lobby/events"}`)
		p.next(70)
		for _, test := range []struct {
			id            int
			message, says string
		}{
			{0, `hello`, "cannot be read"},
			{0, `[1]`, "one JSON object"},
			{0, `{"ping": true}`, "id: is missing"},
			{0, `{"id": "a", "ping": true}`, "whole number"},
			{7, `{"id": 7, "ping": true} {}`, "one JSON object"},
			{7, `{"id": 7}`, "exactly one"},
			{7, `{"id": 7, "ping": true, "token": ""}`, "exactly one"},
			{7, `{"id": 7, "url": "/v1/time"}`, `"url"`},
			{7, `{"id": 7, "path": "/v1/time"}`, "method: is missing"},
			{7, `{"id": 7, "method": "GET", "path": "v1/time"}`, "is not a path"},
			{7, `{"id": 7, "method": "GET", "path": "/docs"}`, "no route"},
			{70, `{"id": 70, "method": "GET", "path": "/v1/time"}`, "still under way"},
		} {
			p.write(test.message)
			if got := p.next(test.id); !strings.Contains(got.at("body.error.message"), test.says) {
				t.Errorf("%s got %v, which does not say %q", test.message, got, test.says)
			}
		}
		p.want(p.send(`"ping": true`), "status", "200")
		id := p.call("POST", "/v1/matches", "{}").at("body.match.id")
		p.want(70, "event.opened.id", id)

		_ = p.ws.Write(t.Context(), websocket.MessageText, []byte(strings.Repeat(" ", 2<<20)))
		if <-p.inbox; websocket.CloseStatus(p.ended) != websocket.StatusMessageTooBig {
			t.Errorf("after too large a message: %v", p.ended)
		}
	})
}

func TestARequestGoesWithTheLastToken(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server) {
		p, other := guest(t, s), guest(t, s)
		me := func() int { return p.watch("/v1/me") }
		p.send(`"token": %q`, other.token)
		p.want(me(), "body.account.id", other.call("GET", "/v1/me", "null").at("body.account.id"))
		for _, token := range []string{"wrong", "wröng"} {
			p.want(p.send(`"token": %q`, token), "status", "401")
			p.want(p.watch("/v1/games"), "status", "401")
		}
		p.want(p.send(`"token": ""`), "status", "200")
		p.want(p.watch("/v1/games"), "status", "200")
		p.want(me(), "body.error.reason", "UNAUTHENTICATED")

		p.send(`"token": %q`, p.token)
		time.Sleep(16 * time.Minute)
		p.want(me(), "body.error.reason", "TOKEN_EXPIRED")
	})
}

func TestAStreamOnASocketIsPresenceUntilThePeerIsDead(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server) {
		black, white := guest(t, s), guest(t, s)
		match := black.begin(white)
		black.call("POST", match+"/moves", `{"point": "D4"}`)
		white.call("POST", match+"/moves", `{"point": "F6"}`)
		events := black.watch(match + "/events")
		black.next(events)

		// This one reads its snapshot, and then neither a ping nor anything else.
		dead, _ := dial(t, s, http.Header{"Authorization": {"Bearer " + white.token}})
		must.Succeed(t, dead.Write(t.Context(), websocket.MessageText, fmt.Appendf(nil, `{"id": 1, "method": "GET", "path": "%s/events"}`, match)))
		_, _, err := dead.Read(t.Context())
		must.Succeed(t, err)
		time.Sleep(10 * time.Second)
		if _, _, err := dead.Read(t.Context()); err == nil || t.Context().Err() != nil {
			t.Errorf("after 10 s the socket is still open: %v", err)
		}
		black.want(events, "event.presence.away", "true")
		white.watch(match + "/events")
		black.want(events, "event.presence.away", "false")
	})
}

func TestASocketChecksTheOrigin(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server) {
		for origin, want := range map[string]int{
			servertest.URL: 101, "https://club.example": 101,
			"https://other.example": 403, "http://club.example": 403, servertest.URL + ".other.example": 403, "null": 403,
		} {
			if _, status := dial(t, s, http.Header{"Origin": {origin}}); status != want {
				t.Errorf("a page of %s got %d, want %d", origin, status, want)
			}
		}
	}, func(c *servertest.Config) { c.Origins = []string{"https://club.example"} })
}

func TestASocketHasTheLimitsOfREST(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server) {
		p := guest(t, s)
		// until repeats a request up to its refusal, which must say how long to wait.
		until := func(most int, path, says string) {
			t.Helper()
			for range most {
				if got := p.next(p.watch(path)); got.at("status") == "429" {
					if got.at("retryAfter") == "" || !strings.Contains(got.at("body.error.message"), says) {
						t.Errorf("%s was refused with %v", path, got)
					}
					return
				}
			}
			t.Errorf("%s was taken %d times", path, most)
		}
		until(500, "/v1/lobby/events", "streams")
		until(5000, "/v1/time", "your address")
		// The streams' claims are given back in the store, which must still be open.
		must.Succeed(t, p.ws.CloseNow())
		time.Sleep(5 * time.Second)
	}, func(c *servertest.Config) { c.RateLimit = true })
}

func TestDrainingEndsTheStreamsAndSaysGoodbye(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server) {
		p := guest(t, s)
		events := p.watch("/v1/me/events")
		p.next(events)
		dial(t, s, nil) // It never answers the goodbye.
		began := time.Now()
		s.Close()
		if took := time.Since(began); took > 2*time.Second {
			t.Errorf("the server took %v to stop", took)
		}
		p.want(events, "body.error.reason", "UNAVAILABLE")
		if <-p.inbox; websocket.CloseStatus(p.ended) != websocket.StatusGoingAway {
			t.Errorf("the socket ended with %v", p.ended)
		}
	})
}

func TestLoggingOutEndsTheStreamsOnASocket(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server) {
		p := connect(t, s)
		session := p.call("POST", "/v1/sessions:guest", "{}")
		p.send(`"token": %q`, session.at("body.accessToken"))
		// As a spectator it shares a stream that is no one's.
		paths := []string{"/v1/me", p.begin(guest(t, s)), guest(t, s).begin(guest(t, s))}
		time.Sleep(time.Second)
		var streams []int
		for _, path := range paths {
			streams = append(streams, p.watch(path+"/events"))
		}
		synctest.Wait()
		connect(t, s).call("POST", "/v1/sessions:logout", fmt.Sprintf(`{"refreshToken": %q}`, session.at("body.refreshToken")))
		began := time.Now()
		for _, id := range streams {
			last := p.next(id)
			for last.at("event") != "" {
				last = p.next(id)
			}
			if last.at("body.error.reason") != "UNAUTHENTICATED" || time.Since(began) > 5*time.Second {
				t.Errorf("after %v a stream ended with %v", time.Since(began), last)
			}
		}
		p.want(p.send(`"token": %q`, session.at("body.accessToken")), "status", "401")
	})
}

func TestOnlyAGoodKeyIsFreeOfItsAddressesLimit(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server) {
		p := connect(t, s)
		p.send(`"token": %q`, s.Auth.ServiceToken())
		key := p.call("POST", "/v1/admin/keys", `{"name": "site", "scopes": ["feed"]}`).at("body.secret")
		p.want(p.send(`"token": %q`, key), "status", "200")
		p.want(p.send(`"token": %q`, key+"x"), "status", "401")
		for range 1100 {
			p.next(p.watch("/v1/time?unknown"))
		}
		p.want(p.watch("/v1/time"), "status", "429")
		p.want(p.send(`"token": %q`, key), "status", "200")
		p.want(p.watch("/v1/feed"), "status", "200")
		p.want(p.watch("/v1/admin/keys"), "status", "403")
	}, func(c *servertest.Config) { c.RateLimit = true })
}

// stalledClock answers GetTime once it is released.
type stalledClock struct {
	grpc.ClientConnInterface
	release chan struct{}
}

func (c stalledClock) Invoke(ctx context.Context, _ string, _, _ any, _ ...grpc.CallOption) error {
	select {
	case <-c.release:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func TestASocketBoundsItsCallsAndAnswersThemBeforeItCloses(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server) {
		clock := stalledClock{release: make(chan struct{})}
		g, err := gateway.New(gateway.Config{Match: s.Conn(), Clock: clock, Auth: s.Auth})
		must.Succeed(t, err)
		// Two sockets, each on a pipe of its own to this gateway.
		through := &servertest.Server{HTTP: &http.Client{Transport: &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) {
			pipe := bufconn.Listen(64 << 10)
			front := &http.Server{Handler: g}
			go func() { _ = front.Serve(pipe) }()
			t.Cleanup(func() { _ = front.Close() })
			return pipe.Dial()
		}}}}
		many, large := connect(t, through), connect(t, through)
		for range 256 {
			many.watch("/v1/time")
		}
		many.want(many.watch("/v1/time"), "status", "429")
		bulky := func() int {
			return large.send(`"method": "GET", "path": "/v1/time", "body": %q`, strings.Repeat("x", 1<<20-100))
		}
		for range 4 {
			bulky()
		}
		large.want(bulky(), "status", "429")

		g.Drain()
		many.want(many.watch("/v1/time"), "status", "503")
		close(clock.release)
		for p, calls := range map[*peer]int{many: 256, large: 4} {
			for id := range calls {
				p.want(id+1, "status", "200")
			}
			if <-p.inbox; websocket.CloseStatus(p.ended) != websocket.StatusGoingAway {
				t.Errorf("the socket ended with %v", p.ended)
			}
		}
	})
}
