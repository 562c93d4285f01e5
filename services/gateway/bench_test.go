package gateway_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/testrig/must"
)

// A carrier is how one player of a benchmark reaches the server. It decodes nothing that
// it need not, so that most of what is measured is the server's.
type carrier interface {
	watch(match string)
	post(path, body string)
	// read waits until this many answers and move events have come.
	read(answers, moves int)
}

// BenchmarkMove measures a move with its answer and the event to each player.
func BenchmarkMove(b *testing.B) {
	const movesPerGame = 152 // Each side fills four rows.
	for _, over := range []string{"socket", "rest"} {
		for _, route := range []string{"moves", "moves:short"} {
			b.Run(over+"/"+route, func(b *testing.B) {
				s := servertest.Start(b)
				var match string
				var players [2]carrier
				b.ReportAllocs()
				for n := 0; b.Loop(); n = (n + 1) % movesPerGame {
					if n == 0 {
						b.StopTimer()
						match, players = seatPlayers(b, s, over)
						b.StartTimer()
					}
					point := fmt.Sprintf("%c%d", "ABCDEFGHJKLMNOPQRST"[n/2%19], 1+n/38+n%2*10)
					players[n%2].post(match+"/"+route, `{"point":"`+point+`"}`)
					players[n%2].read(1, 1)
					players[1-n%2].read(0, 1)
				}
			})
		}
	}
}

func seatPlayers(b *testing.B, s *servertest.Server, over string) (match string, players [2]carrier) {
	ask := func(token, path, body string) (answer object) {
		response := request(b, s, "POST", path, body, token)
		defer response.Body.Close()
		must.Succeed(b, json.NewDecoder(response.Body).Decode(&answer))
		return answer
	}
	tokens := []string{ask("", "/v1/sessions:guest", "").at("accessToken"), ask("", "/v1/sessions:guest", "").at("accessToken")}
	match = "/v1/matches/" + ask(tokens[0], "/v1/matches", `{"boardSize": 19, "color": "black"}`).at("match.id")
	ask(tokens[1], match+":join", "")
	for i, token := range tokens {
		players[i] = &restCarrier{b: b, s: s, token: token}
		if over == "socket" {
			ws, _ := dial(b, s, http.Header{"Authorization": {"Bearer " + token}})
			players[i] = &socketCarrier{b: b, ws: ws}
		}
		players[i].watch(match)
	}
	return match, players
}

type restCarrier struct {
	b      *testing.B
	s      *servertest.Server
	token  string
	events *bufio.Scanner
}

func (c *restCarrier) watch(match string) {
	response := request(c.b, c.s, "GET", match+"/events", "", c.token)
	c.b.Cleanup(func() { _ = response.Body.Close() })
	c.events = bufio.NewScanner(response.Body)
	c.events.Scan()
}

func (c *restCarrier) post(path, body string) {
	response := request(c.b, c.s, "POST", path, body, c.token)
	defer response.Body.Close()
	if must.Get(io.Copy(io.Discard, response.Body)); response.StatusCode != http.StatusOK {
		c.b.Fatalf("%s: %s", body, response.Status)
	}
}

func (c *restCarrier) read(_, moves int) {
	for moves > 0 && c.events.Scan() {
		moves -= bytes.Count(c.events.Bytes(), []byte(`"koPoint"`))
	}
}

type socketCarrier struct {
	b       *testing.B
	ws      *websocket.Conn
	message bytes.Buffer
}

func (c *socketCarrier) send(parts ...string) {
	must.Succeed(c.b, c.ws.Write(c.b.Context(), websocket.MessageText, []byte(strings.Join(parts, ""))))
}

func (c *socketCarrier) next() []byte {
	_, message, err := c.ws.Reader(c.b.Context())
	must.Succeed(c.b, err)
	c.message.Reset()
	must.Get(c.message.ReadFrom(message))
	return c.message.Bytes()
}

func (c *socketCarrier) watch(match string) {
	c.send(`{"id":1,"method":"GET","path":"`, match, `/events"}`)
	c.next()
}

func (c *socketCarrier) post(path, body string) {
	c.send(`{"id":2,"method":"POST","path":"`, path, `","body":`, body, `}`)
}

func (c *socketCarrier) read(answers, moves int) {
	for answers > 0 || moves > 0 {
		switch message := c.next(); {
		case bytes.HasPrefix(message, []byte(`{"id":2,"status":200`)):
			answers--
		case !bytes.HasPrefix(message, []byte(`{"id":1,"event"`)):
			c.b.Fatalf("got %s", message)
		case bytes.Contains(message, []byte(`"koPoint"`)):
			moves--
		}
	}
}
