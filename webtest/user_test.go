package webtest

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"strings"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// A user plays through the REST API: as the opponent of a page, or to set the scene for one.
type user struct {
	server          *server
	id, name, token string
	session         answer
}

func (s *server) guest() *user { return s.logIn("/v1/sessions:guest", fields{}) }

func (s *server) account(name string) *user {
	return s.logIn("/v1/accounts", fields{"name": name, "password": password, "requestId": "the sign-up of " + name})
}

func (s *server) logIn(path string, body fields) *user {
	s.t.Helper()
	// On a busy machine, hashing a password can outlast the call's deadline.
	var session answer
	status := 0
	testenv.Eventually(s.t, "an answer from "+path, func() bool {
		status, session = (&user{server: s}).try(http.MethodPost, path, body)
		return status != http.StatusServiceUnavailable
	})
	if status != http.StatusOK {
		s.t.Fatalf("%s: %s", path, session)
	}
	return &user{s, session.at("account.id"), session.at("account.name"), session.at("accessToken"), session}
}

func (u *user) send(ctx context.Context, method, path string, body fields) *http.Response {
	t := u.server.t
	t.Helper()
	var encoded bytes.Buffer
	if body != nil {
		must.Succeed(t, json.NewEncoder(&encoded).Encode(body))
	}
	request, err := http.NewRequestWithContext(ctx, method, u.server.url+path, &encoded)
	must.Succeed(t, err)
	request.Header.Set("Content-Type", "application/json")
	if u.token != "" {
		request.Header.Set("Authorization", "Bearer "+u.token)
	}
	response, err := http.DefaultClient.Do(request)
	must.Succeed(t, err)
	return response
}

// try makes a call that may be refused.
func (u *user) try(method, path string, body fields) (status int, reply answer) {
	u.server.t.Helper()
	response := u.send(u.server.t.Context(), method, path, body)
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	must.Succeed(u.server.t, err)
	return response.StatusCode, reply
}

func (u *user) call(method, path string, body fields) answer {
	u.server.t.Helper()
	status, reply := u.try(method, path, body)
	if status != http.StatusOK {
		u.server.t.Fatalf("%s: %s %s: %s", u.name, method, path, reply)
	}
	return reply
}

func (u *user) get(path string) answer {
	u.server.t.Helper()
	return u.call(http.MethodGet, path, nil)
}

func (u *user) post(path string, body fields) answer {
	u.server.t.Helper()
	return u.call(http.MethodPost, path, body)
}

// A game is a match's id.
type game string

func (g game) page() string { return "/match/" + string(g) }
func (g game) api() string  { return "/v1/matches/" + string(g) }

// host opens a match: unless the options say otherwise, on 9×9 with the user as Black.
func (u *user) host(options fields) game {
	u.server.t.Helper()
	request := fields{"boardSize": 9, "color": "COLOR_BLACK"}
	maps.Copy(request, options)
	return game(u.post("/v1/matches", request).at("match.id"))
}

func (u *user) challenge(opponent *user, options fields) (id string) {
	u.server.t.Helper()
	request := fields{"opponentId": opponent.id, "boardSize": 9}
	maps.Copy(request, options)
	return u.post("/v1/challenges", request).at("challenge.id")
}

// do makes one of a match's calls that need no fields, such as "resign".
func (u *user) do(g game, verb string) {
	u.server.t.Helper()
	u.post(g.api()+":"+verb, fields{})
}

func (u *user) say(g game, text string) {
	u.server.t.Helper()
	u.post(g.api()+"/messages", fields{"text": text})
}

// await waits until a field of the match has a value.
func (u *user) await(g game, field, want string) {
	u.server.t.Helper()
	testenv.Eventually(u.server.t, field+" to be "+want, func() bool { return u.get(g.api()).at("match."+field) == want })
}

// sitAt holds the match's stream, as a present player does, until leave is called.
func (u *user) sitAt(g game) (leave func()) {
	u.server.t.Helper()
	response := u.send(u.server.t.Context(), http.MethodGet, g.api()+"/events", nil)
	_, err := response.Body.Read(make([]byte, 1))
	must.Succeed(u.server.t, err)
	leave = func() { _ = response.Body.Close() }
	u.server.t.Cleanup(leave)
	return leave
}

// startGame begins a game, and plays some moves from Black's first on.
func startGame(black, white *user, options fields, moves string) game {
	black.server.t.Helper()
	g := black.host(options)
	white.do(g, "join")
	g.play(black, white, moves)
	return g
}

func (g game) play(first, second *user, moves string) {
	first.server.t.Helper()
	for i, point := range strings.Fields(moves) {
		[]*user{first, second}[i%2].post(g.api()+"/moves", fields{"point": point})
	}
}

// walls are moves from White's on: each side builds a wall, White puts a stone behind Black's, and both pass.
const walls = "F1 E1 F2 E2 F3 E3 F4 E4 F5 E5 F6 E6 F7 E7 F8 E8 F9 E9 B5 pass pass"

// countGame plays a game up to counting. Black's H2 and White's B5 are marked dead, which gives B+1.5.
func countGame(black, white *user) game {
	black.server.t.Helper()
	g := startGame(black, white, nil, "H2 "+walls)
	black.await(g, "scoring.judged", "true")
	black.post(g.api()+":mark", fields{"deadStones": []string{"B5", "H2"}})
	return g
}
