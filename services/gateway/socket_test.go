package gateway_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"github.com/tengen-go/tengen/internal/server"
	"github.com/tengen-go/tengen/internal/servertest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// An object is JSON from the server.
type object map[string]any

// at returns the value at a path such as "body.match.id", as text.
func (o object) at(path string) string {
	var value any = map[string]any(o)
	for key := range strings.SplitSeq(path, ".") {
		parent, _ := value.(map[string]any)
		if value = parent[key]; value == nil {
			return ""
		}
	}
	return fmt.Sprint(value)
}

// A peer is a socket's client. It reads all the time, and so answers pings.
type peer struct {
	t      *testing.T
	ws     *websocket.Conn
	lastID int
	// inbox is closed when the socket is, and ended then says why.
	inbox chan object
	ended error
	held  []object
	token string
}

func dial(t *testing.T, s *servertest.Server, header http.Header) (*websocket.Conn, int) {
	t.Helper()
	ws, response, err := websocket.Dial(t.Context(), servertest.URL+"/v1/socket", &websocket.DialOptions{HTTPClient: s.HTTP, HTTPHeader: header}) //nolint:bodyclose // Dial does
	if response == nil {
		t.Fatal(err)
	}
	if err == nil {
		ws.SetReadLimit(-1)
		t.Cleanup(func() { _ = ws.CloseNow() })
	}
	return ws, response.StatusCode
}

func connect(t *testing.T, s *servertest.Server) *peer {
	t.Helper()
	ws, status := dial(t, s, nil)
	if ws == nil {
		t.Fatalf("the socket was refused with %d", status)
	}
	p := &peer{t: t, ws: ws, inbox: make(chan object, 10_000)}
	go func() {
		defer close(p.inbox)
		for {
			var data []byte
			if _, data, p.ended = ws.Read(t.Context()); p.ended != nil {
				return
			}
			var message object
			if err := json.Unmarshal(data, &message); err != nil {
				t.Errorf("%s: %v", data, err)
			}
			p.inbox <- message
		}
	}()
	return p
}

func guest(t *testing.T, s *servertest.Server) *peer {
	t.Helper()
	p := connect(t, s)
	p.token = p.call("POST", "/v1/sessions:guest", "{}").at("body.accessToken")
	p.want(p.send(`"token": %q`, p.token), "status", "200")
	return p
}

func (p *peer) write(text string) {
	p.t.Helper()
	must(p.t, p.ws.Write(p.t.Context(), websocket.MessageText, []byte(text)))
}

// send numbers a message that has these other fields.
func (p *peer) send(format string, args ...any) (id int) {
	p.t.Helper()
	p.lastID++
	p.write(fmt.Sprintf(`{"id": %d, %s}`, p.lastID, fmt.Sprintf(format, args...)))
	return p.lastID
}

// next returns the next message that has the id.
func (p *peer) next(id int) object {
	p.t.Helper()
	for i := 0; ; i++ {
		if i == len(p.held) {
			select {
			case message, open := <-p.inbox:
				if !open {
					p.t.Fatalf("the socket ended before a message for %d: %v", id, p.ended)
				}
				p.held = append(p.held, message)
			case <-time.After(time.Minute):
				p.t.Fatalf("no message came for %d", id)
			}
		}
		if message := p.held[i]; message.at("id") == fmt.Sprint(id) {
			p.held = append(p.held[:i], p.held[i+1:]...)
			return message
		}
	}
}

func (p *peer) want(id int, path, value string) object {
	p.t.Helper()
	message := p.next(id)
	if message.at(path) != value {
		p.t.Fatalf("want %s to be %q in %.600s", path, value, fmt.Sprint(message))
	}
	return message
}

func (p *peer) call(method, path, body string) object {
	p.t.Helper()
	return p.want(p.send(`"method": %q, "path": %q, "body": %s`, method, path, body), "status", "200")
}

func (p *peer) watch(path string) (id int) {
	p.t.Helper()
	return p.send(`"method": "GET", "path": %q`, path)
}

// begin starts a match in which p is Black, and returns its path.
func (p *peer) begin(white *peer) string {
	p.t.Helper()
	match := "/v1/matches/" + p.call("POST", "/v1/matches", `{"boardSize": 9, "color": "black"}`).at("body.match.id")
	white.call("POST", match+":join", "null")
	return match
}

func inBubble(t *testing.T, test func(*testing.T, *servertest.Server), options ...servertest.Option) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(t, servertest.Start(t, options...)) })
}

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
		must(t, err)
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
				must(t, json.NewDecoder(response.Body).Decode(&want))
				must(t, response.Body.Close())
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

func request(t *testing.T, s *servertest.Server, method, path, body, token string) *http.Response {
	t.Helper()
	r, err := http.NewRequestWithContext(t.Context(), method, servertest.URL+path, strings.NewReader(body))
	must(t, err)
	if token != "" {
		r.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := s.HTTP.Do(r)
	must(t, err)
	return response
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
		must(t, dead.Write(t.Context(), websocket.MessageText, fmt.Appendf(nil, `{"id": 1, "method": "GET", "path": "%s/events"}`, match)))
		_, _, err := dead.Read(t.Context())
		must(t, err)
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
	}, func(c *server.Config) { c.Origins = []string{"https://club.example"} })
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
		must(t, p.ws.CloseNow())
		time.Sleep(5 * time.Second)
	}, func(c *server.Config) { c.RateLimit = true })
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

func TestAWrongMethodIsToldTheRightOnesAndHEADWorks(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server) {
		p := guest(t, s)
		match := p.begin(guest(t, s))
		for _, test := range []struct{ method, path, allow string }{
			{"DELETE", match, "GET, HEAD"},
			{"PUT", "/v1/challenges", "GET, HEAD, POST"},
			{"GET", match + ":resign", "POST"},
			{"HEAD", match + "/moves", "POST"},
			{"POST", "/v1/socket", "GET"},
			{"POST", "/docs", "GET, HEAD"},
		} {
			response := request(t, s, test.method, test.path, "", p.token)
			must(t, response.Body.Close())
			if response.StatusCode != http.StatusMethodNotAllowed || response.Header.Get("Allow") != test.allow {
				t.Errorf("%s %s: %s, allowing %q", test.method, test.path, response.Status, response.Header.Get("Allow"))
			}
		}
		for _, path := range []string{match, match + "/sgf", match + "/events", "/v1/matches/unknown", "/readyz"} {
			head, get := request(t, s, "HEAD", path, "", p.token), request(t, s, "GET", path, "", p.token)
			body, _ := io.ReadAll(head.Body)
			must(t, head.Body.Close())
			must(t, get.Body.Close())
			if head.StatusCode != get.StatusCode || head.Header.Get("Content-Type") != get.Header.Get("Content-Type") ||
				head.ContentLength != get.ContentLength || len(body) > 0 {
				t.Errorf("%s: HEAD has %s %v, and GET %s %v", path, head.Status, head.Header, get.Status, get.Header)
			}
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
	}, func(c *server.Config) { c.RateLimit = true })
}
