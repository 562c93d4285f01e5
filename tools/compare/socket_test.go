package compare

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/tengen-go/tengen/internal/bench"
	"github.com/tengen-go/tengen/internal/corpus"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
)

// socket is a client's end of /v1/socket.
type socket struct {
	b      *testing.B
	ws     *websocket.Conn
	lastID int
	// answers has the first message of each call or stream, and moves the number of
	// each move that a stream has told of.
	answers chan socketMessage
	moves   chan int
}

type socketMessage struct {
	ID     int
	Status int
	Open   bool
	Body   json.RawMessage
	Event  struct{ Move *struct{ MoveNumber int } }
}

func dialSocket(b *testing.B, url, token string) *socket {
	options := &websocket.DialOptions{}
	if token != "" {
		options.HTTPHeader = http.Header{"Authorization": {"Bearer " + token}}
	}
	ws, _, err := websocket.Dial(b.Context(), url+"/v1/socket", options) //nolint:bodyclose // Dial closes it
	must.Do(err)
	s := &socket{b: b, ws: ws, answers: make(chan socketMessage, 1), moves: make(chan int, 1)}
	go func() {
		streams := map[int]bool{}
		for m := (socketMessage{}); wsjson.Read(b.Context(), ws, &m) == nil; m = (socketMessage{}) {
			switch {
			case m.Event.Move != nil:
				s.moves <- m.Event.Move.MoveNumber
			case !streams[m.ID]:
				if m.Open {
					streams[m.ID] = true
				}
				s.answers <- m
			}
		}
	}()
	return s
}

// ask makes a call, or opens a stream, and returns the body of the answer.
func (s *socket) ask(method, path, body string) json.RawMessage {
	s.lastID++
	message := fmt.Sprintf(`{"id":%d,"method":%q,"path":%q,"body":%s,"ack":true}`, s.lastID, method, path, body)
	must.Do(s.ws.Write(s.b.Context(), websocket.MessageText, []byte(message)))
	answer := <-s.answers
	if answer.Status != http.StatusOK && !answer.Open {
		panic(fmt.Sprintf("%s gave %d: %s", path, answer.Status, answer.Body))
	}
	return answer.Body
}

// socketTable is two players, each with a socket on which they move and watch.
type socketTable struct {
	players [2]*socket
	path    string
	game    corpus.Game
	played  int
}

func (t *socketTable) begin(game corpus.Game) {
	var opened struct{ Match struct{ ID string } }
	must.Do(json.Unmarshal(t.players[0].ask("POST", "/v1/matches", `{"color":"COLOR_BLACK","boardSize":19}`), &opened))
	t.path, t.game, t.played = "/v1/matches/"+opened.Match.ID, game, 0
	t.players[1].ask("POST", t.path+":join", "{}")
	for _, p := range t.players {
		p.ask("GET", t.path+"/events", "null")
	}
}

// move returns once both players have heard of it.
func (t *socketTable) move() {
	body := fmt.Sprintf(`{"point":%q,"moveNumber":%d,"requestId":%q}`, t.game.Moves[t.played], t.played+1, rand.Text())
	t.players[t.played%2].ask("POST", t.path+"/moves:short", body)
	t.played++
	for _, p := range t.players {
		if heard := <-p.moves; heard != t.played {
			panic(fmt.Sprintf("a player heard of move %d, not %d", heard, t.played))
		}
	}
}

// socketMoves returns what plays moves over the socket, for players who get their
// tokens from logIn.
func socketMoves(b *testing.B, url string, rate int, logIn func() string) func(moves int) {
	games, all := proGames(b, 100), make([]socketTable, tables)
	var dealt atomic.Int64
	deal := func() corpus.Game { return games[int(dealt.Add(1))%len(games)] }
	for i := range all {
		all[i].players = [2]*socket{dialSocket(b, url, logIn()), dialSocket(b, url, logIn())}
		all[i].begin(deal())
	}
	return func(moves int) {
		bench.Pace(b.Context(), float64(rate), timeFor(moves, rate), tables, func(lane int, _ time.Time) {
			t := &all[lane]
			if t.move(); t.played == len(t.game.Moves) {
				t.players[0].ask("POST", t.path+":resign", "{}")
				t.begin(deal())
			}
		})
	}
}

func (t tengen) socketMoves(b *testing.B, rate int) func(moves int) {
	return socketMoves(b, t.URLs[0], rate, func() string {
		guest := restClient(t.URLs[0])
		must.Get(guest.LogInAsGuest(b.Context()))
		return guest.Session().GetAccessToken()
	})
}

// bareSocket is the least that a server could do for [socketMoves]: it stores each
// move in one commit of a match's shape, and tells both players. It checks nothing.
type bareSocket struct {
	store   store.Store
	matches sync.Map
}

type bareMatch struct {
	mu       sync.Mutex
	version  int64
	watchers map[*websocket.Conn]int
}

func (s *bareSocket) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	ws, ctx := must.Get(websocket.Accept(w, r, nil)), r.Context()
	send := func(to *websocket.Conn, format string, args ...any) {
		_ = to.Write(ctx, websocket.MessageText, fmt.Appendf(nil, format, args...))
	}
	for {
		var m struct {
			ID   int
			Path string
			Body struct {
				Point, RequestID string
				MoveNumber       int
			}
		}
		if wsjson.Read(ctx, ws, &m) != nil {
			return
		}
		id, action, _ := strings.Cut(strings.TrimPrefix(m.Path, "/v1/matches/"), "/")
		found, _ := s.matches.Load(id)
		switch match, _ := found.(*bareMatch); action {
		case "events":
			match.mu.Lock()
			match.watchers[ws] = m.ID
			match.mu.Unlock()
			send(ws, `{"id":%d,"open":true}`, m.ID)
		case "moves:short":
			match.mu.Lock()
			must.Do(s.store.Commit(ctx, store.Commit{
				Key: store.Key{Kind: "match", ID: id}, Version: match.version, Value: make([]byte, 400),
				Appends: []store.Append{{Log: "events", Entries: [][]byte{make([]byte, 40)}}},
				Own:     []store.IndexChange{{Index: "requests", Member: m.Body.RequestID[:10]}},
				Shared:  []store.IndexChange{{Index: "wakeups", Score: time.Now().UnixMilli()}},
			}))
			match.version++
			for watcher, stream := range match.watchers {
				send(watcher, `{"id":%d,"event":{"move":{"point":%q,"moveNumber":%d}}}`, stream, m.Body.Point, m.Body.MoveNumber)
			}
			match.mu.Unlock()
			send(ws, `{"id":%d,"status":200,"body":{}}`, m.ID)
		default:
			id = rand.Text()
			s.matches.Store(id, &bareMatch{watchers: map[*websocket.Conn]int{}})
			send(ws, `{"id":%d,"status":200,"body":{"match":{"id":%q}}}`, m.ID, id)
		}
	}
}
