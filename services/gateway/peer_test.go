package gateway_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/testrig/must"
)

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

func dial(tb testing.TB, s *servertest.Server, header http.Header) (*websocket.Conn, int) {
	tb.Helper()
	ws, response, err := websocket.Dial(tb.Context(), servertest.URL+"/v1/socket", &websocket.DialOptions{HTTPClient: s.HTTP, HTTPHeader: header}) //nolint:bodyclose // Dial does
	if response == nil {
		tb.Fatal(err)
	}
	if err == nil {
		ws.SetReadLimit(-1)
		tb.Cleanup(func() { _ = ws.CloseNow() })
	}
	return ws, response.StatusCode
}

func connect(t *testing.T, s *servertest.Server) *peer {
	t.Helper()
	return connectWith(t, s, nil)
}

func connectWith(t *testing.T, s *servertest.Server, header http.Header) *peer {
	t.Helper()
	ws, status := dial(t, s, header)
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
	must.Succeed(p.t, p.ws.Write(p.t.Context(), websocket.MessageText, []byte(text)))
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

func request(tb testing.TB, s *servertest.Server, method, path, body, token string) *http.Response {
	tb.Helper()
	r, err := http.NewRequestWithContext(tb.Context(), method, servertest.URL+path, strings.NewReader(body))
	must.Succeed(tb, err)
	if token != "" {
		r.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := s.HTTP.Do(r)
	must.Succeed(tb, err)
	return response
}
