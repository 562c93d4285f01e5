package compare

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"google.golang.org/genproto/googleapis/api/httpbody"

	"github.com/tengen-go/tengen/internal/bench"
	"github.com/tengen-go/tengen/internal/corpus"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/client"
	"github.com/tengen-go/tengen/pkg/fault"
)

// The costliest kinds of call are made all at once while other people play.
func BenchmarkCostlyCallers(b *testing.B) {
	c := startCostly(b)
	c.measure(func() []func(context.Context) {
		return []func(context.Context){c.uploads(), c.notes(), c.ownStreams(), c.reviews(), c.idleConfirms(), c.undoLoops(), c.lobbyWatchers()}
	})
}

// startCostly starts one process with the limits on.
func startCostly(b *testing.B, env ...string) *costly {
	plan := testenv.Plan{Env: append(env, "TENGEN_RATE_LIMIT=true", "TENGEN_TRUSTED_PROXY=127.0.0.1")}
	return &costly{tengen: startPlan(b, plan), b: b, outcomes: map[string]int{}}
}

// measure has other people play, first alone and then beside the callers that prepare
// returns. The peak of resident memory stands for a cap, which would take privileges to
// set: a process that stays under it would not have been killed.
func (c *costly) measure(prepare func() []func(context.Context)) {
	const memoryCap = 512 << 20
	b, idle := c.b, c.othersPlay(func() {})
	callers := prepare()

	ctx, stop := context.WithCancel(b.Context())
	var running sync.WaitGroup
	busy := c.othersPlay(func() {
		for _, caller := range callers {
			running.Go(func() { caller(ctx) })
		}
	})
	stop()
	running.Wait()

	peak := peakMemory(c.Processes["all"].PID())
	report(b, map[string]float64{"MiB/peak": float64(peak >> 20), "ms/busy": busy.Moves.P99, "ms/idle": idle.Moves.P99, "ratio": busy.Moves.P99 / idle.Moves.P99})
	b.Logf("the costly calls ended as %v", c.outcomes)
	if ready, _ := testenv.Get(c.URLs[0] + "/readyz"); peak > memoryCap || len(busy.Failures) > 0 || busy.MissedEvents > 0 || ready != http.StatusOK {
		b.Errorf("the server's peak was %d MiB, /readyz answers %d, and the other players had:\n%v", peak>>20, ready, busy)
	}
	for outcome := range c.outcomes {
		if strings.HasSuffix(outcome, "UNAVAILABLE") || strings.HasSuffix(outcome, "INTERNAL") {
			b.Errorf("%s: a call past its budget should be refused at once", outcome)
		}
	}
}

// othersPlay has people play for 20 seconds, and calls begun after the first. They
// have a process of their own, so that the costly callers' work does not count as
// the server's delay.
func (c *costly) othersPlay(begun func()) (r bench.Report) {
	players := exec.CommandContext(c.b.Context(), testenv.Binary(c.b), "bench", "--server", c.URLs[0], "--json", "--matches", "8", "--rate", "40", "--duration", "20s")
	var output bytes.Buffer
	players.Stdout = &output
	progress := bufio.NewScanner(must.Get(players.StderrPipe()))
	must.Do(players.Start())
	for line := 1; progress.Scan(); line++ {
		if line == 2 {
			begun()
		}
	}
	// It exits with an error if a move failed, which the report tells too.
	_ = players.Wait()
	must.Do(json.Unmarshal(output.Bytes(), &r))
	return r
}

func peakMemory(pid int) int {
	status := must.Get(os.ReadFile(fmt.Sprintf("/proc/%d/status", pid)))
	return must.Get(strconv.Atoi(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]))) << 10
}

// costly makes callers who ask for as much as they can. Each method prepares one
// kind, and returns the function that does the asking.
type costly struct {
	tengen
	b       *testing.B
	callers atomic.Int32

	mu       sync.Mutex
	outcomes map[string]int
}

var costlyTransport = &http.Transport{MaxIdleConnsPerHost: tables}

// behindProxy gives a caller an address of their own in the limits' eyes. The
// address is only a header's text.
type behindProxy string

func (address behindProxy) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.Header.Set("X-Forwarded-For", fmt.Sprint(address, ":", 1024+rand.IntN(60000)))
	return costlyTransport.RoundTrip(request)
}

func (c *costly) newAddress() behindProxy {
	n := c.callers.Add(1)
	return behindProxy(fmt.Sprintf("127.1.%d.%d", n/256, n%256))
}

func (c *costly) visitorAt(address behindProxy) *client.Client {
	visitor, err := client.New(client.Config{Address: c.URLs[0], Patience: -1, HTTPClient: &http.Client{Transport: address}})
	must.Do(err)
	c.b.Cleanup(func() { _ = visitor.Close() })
	return visitor
}

func (c *costly) newGuest() *client.Client { return c.guestAt(c.newAddress()) }

func (c *costly) guestAt(address behindProxy) *client.Client {
	guest := c.visitorAt(address)
	_, err := guest.LogInAsGuest(c.b.Context())
	must.Do(err)
	return guest
}

// repeat makes a call again and again, and counts how it ends. After a refusal it
// waits a moment, which a real flood would not: the machine's cores are shared.
func (c *costly) repeat(ctx context.Context, name string, times int, call func() error) {
	for range times {
		err := call()
		if ctx.Err() != nil {
			return
		}
		c.mu.Lock()
		c.outcomes[name+" "+strings.Replace(fault.ReasonOf(err).String(), "REASON_UNSPECIFIED", "OK", 1)]++
		c.mu.Unlock()
		if err != nil {
			time.Sleep(100 * time.Millisecond)
		}
	}
}

func together(count int, each func(i int)) {
	var running sync.WaitGroup
	for i := range count {
		running.Go(func() { each(i) })
	}
	running.Wait()
}

// steadily does some work so many times, one after another at a rate.
func steadily(ctx context.Context, perSecond, count int, work func(i int)) {
	next := 0
	bench.Pace(ctx, float64(perSecond), timeFor(count, perSecond), 1, func(int, time.Time) {
		work(next)
		next++
	})
}

// arrange starts a match between two guests as the lobby would, past its rates.
func (c *costly) arrange(count int, black, white *client.Client) (last string) {
	control := matchv1.NewControlServiceClient(c.asService("match"))
	seat := func(guest *client.Client) *matchv1.Entrant {
		return &matchv1.Entrant{Id: guest.Session().GetAccount().GetId(), Guest: true}
	}
	for i := range count {
		last = fmt.Sprint(seat(black).GetId(), i)
		_, err := control.CreateMatch(c.b.Context(), &matchv1.CreateMatchRequest{
			Id: last, Host: seat(black), HostColor: gamev1.Color_COLOR_BLACK, Opponent: seat(white), Settings: &matchv1.Settings{},
		})
		must.Do(err)
	}
	return last
}

// played returns a new match in which two guests have made these moves.
func (c *costly) played(points ...string) (id string, players [2]*client.Client) {
	players = [2]*client.Client{c.newGuest(), c.newGuest()}
	id = c.arrange(1, players[0], players[1])
	for i, point := range points {
		_, err := players[i%2].Matches.PlayMove(c.b.Context(), &matchv1.PlayMoveRequest{Id: id, Point: point})
		must.Do(err)
	}
	return id, players
}

func (c *costly) uploads() func(context.Context) {
	file := strings.Repeat("(;SZ[19]"+strings.Repeat(";B[];W[]", 4980/2)+")", 52)
	return func(ctx context.Context) {
		together(20, func(int) {
			visitor := c.visitorAt(c.newAddress())
			c.repeat(ctx, "upload", 3, func() error {
				_, err := visitor.Rules.ParseRecords(ctx, &rulesv1.ParseRecordsRequest{File: &httpbody.HttpBody{Data: []byte(file)}})
				return err
			})
		})
	}
}

func (c *costly) notes() func(context.Context) {
	guest := c.newGuest()
	made, err := guest.Lobby.CreateMatch(c.b.Context(), &lobbyv1.CreateMatchRequest{Mode: matchv1.Mode_MODE_SOLO, LogLevel: matchv1.LogLevel_LOG_LEVEL_DETAILED})
	must.Do(err)
	return func(ctx context.Context) {
		// The game must end, and be packed, while the others still play.
		writing, stop := context.WithTimeout(ctx, 10*time.Second)
		defer stop()
		c.repeat(writing, "note", 10_000, func() error {
			_, err := guest.Matches.AddNote(writing, &matchv1.AddNoteRequest{Id: made.GetMatch().GetId(), Text: strings.Repeat(fmt.Sprintf("%010d", rand.Uint32()), 200)})
			return err
		})
		c.repeat(ctx, "resign", 1, func() error {
			_, err := guest.Matches.Resign(ctx, &matchv1.ResignRequest{Id: made.GetMatch().GetId()})
			return err
		})
	}
}

// send makes a request with no body, and returns that of its answer.
func (c *costly) send(ctx context.Context, from behindProxy, method, path, token string) (io.ReadCloser, error) {
	request := must.Get(http.NewRequestWithContext(ctx, method, c.URLs[0]+path, nil))
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := from.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode == http.StatusOK {
		return response.Body, nil
	}
	defer response.Body.Close()
	var refusal struct{ Error struct{ Reason string } }
	must.Do(json.NewDecoder(response.Body).Decode(&refusal))
	return nil, fault.New(apiv1.Reason(apiv1.Reason_value[refusal.Error.Reason]), "The request was refused.")
}

// drain reads a stream until it ends. It decodes nothing, as that would take the
// server's cores.
func drain(body io.ReadCloser) {
	_, _ = io.Copy(io.Discard, body)
	_ = body.Close()
}

// hold reads a stream that is not meant to end.
func (c *costly) hold(ctx context.Context, from behindProxy, path, token string) error {
	body, err := c.send(ctx, from, http.MethodGet, path, token)
	if err == nil {
		drain(body)
	}
	return cmp.Or(err, io.ErrUnexpectedEOF)
}

func (c *costly) ownStreams() func(context.Context) {
	guest, address := c.newGuest(), c.newAddress()
	c.arrange(200, guest, c.newGuest())
	return func(ctx context.Context) {
		together(100, func(int) {
			c.repeat(ctx, "own stream", 1, func() error { return c.hold(ctx, address, "/v1/me/events", guest.Session().GetAccessToken()) })
		})
	}
}

func (c *costly) reviews() func(context.Context) {
	var points []string
	for _, point := range corpus.Random(19, 250, rand.New(rand.NewPCG(2, 2))).Moves {
		points = append(points, point.String())
	}
	id, players := c.played(points...)
	_, err := players[0].Matches.Resign(c.b.Context(), &matchv1.ResignRequest{Id: id})
	must.Do(err)
	var readers []*client.Client
	for range 30 {
		readers = append(readers, c.newGuest())
	}
	return func(ctx context.Context) {
		together(len(readers), func(i int) {
			c.repeat(ctx, "review", 1, func() error {
				_, err := readers[i].Matches.GetReview(ctx, &matchv1.GetReviewRequest{Id: id})
				return err
			})
		})
	}
}

func (c *costly) idleConfirms() func(context.Context) {
	id, players := c.played("D4", "Q16", "pass", "pass")
	return func(ctx context.Context) {
		c.repeat(ctx, "confirm", 100_000, func() error {
			now, err := players[0].Matches.GetMatch(ctx, &matchv1.GetMatchRequest{Id: id})
			if err == nil {
				_, err = players[0].Matches.Confirm(ctx, &matchv1.ConfirmRequest{Id: id, MarkingVersion: now.GetMatch().GetScoring().GetMarkingVersion()})
			}
			return err
		})
	}
}

func (c *costly) undoLoops() func(context.Context) {
	id, players := c.played("D4", "Q16")
	return func(ctx context.Context) {
		c.repeat(ctx, "undo", 100_000, func() error {
			_, played := players[0].Matches.PlayMove(ctx, &matchv1.PlayMoveRequest{Id: id, Point: "K10"})
			_, asked := players[0].Matches.RequestUndo(ctx, &matchv1.RequestUndoRequest{Id: id, MoveNumber: 3})
			_, answered := players[1].Matches.AnswerUndo(ctx, &matchv1.AnswerUndoRequest{Id: id, Accept: true})
			return cmp.Or(played, asked, answered)
		})
	}
}

func (c *costly) lobbyWatchers() func(context.Context) {
	for range 10 {
		host := c.newGuest()
		for range 20 {
			_, err := host.Lobby.CreateMatch(c.b.Context(), &lobbyv1.CreateMatchRequest{})
			must.Do(err)
		}
	}
	address := c.newAddress()
	return func(ctx context.Context) {
		bench.Pace(ctx, 10, 20*time.Second, 200, func(int, time.Time) {
			c.repeat(ctx, "lobby stream", 1, func() error { return c.hold(ctx, address, "/v1/lobby/events", "") })
		})
	}
}
