package compare

import (
	"bufio"
	"bytes"
	"context"
	"net/http"
	"sync"
	"testing"
	"time"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/internal/bench"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/wire"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	"github.com/tengen-go/tengen/pkg/goban"
)

// openStream returns an NDJSON stream, after its first line.
func openStream(b *testing.B, url, token string) *bufio.Reader {
	request := must.Get(http.NewRequestWithContext(b.Context(), http.MethodGet, url, nil))
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response := must.Get(http.DefaultTransport.RoundTrip(request)) //nolint:bodyclose // it closes with the benchmark's context
	if response.StatusCode != http.StatusOK {
		b.Fatalf("%s: %s", url, response.Status)
	}
	lines := bufio.NewReader(response.Body)
	must.Get(lines.ReadBytes('\n'))
	return lines
}

// audience is many streams that all get the same lines.
type audience struct {
	size    int
	waiting sync.WaitGroup
	// line is the latest that the first stream has had.
	line   []byte
	delays bench.Delays
}

func gather(b *testing.B, url string, size int) *audience {
	a := &audience{size: size}
	for i := range size {
		lines := openStream(b, url, "")
		go func() {
			for line, err := lines.ReadSlice('\n'); err == nil; line, err = lines.ReadSlice('\n') {
				if len(line) == 1 {
					continue
				}
				if i == 0 {
					a.line = bytes.Clone(line)
				}
				a.waiting.Done()
			}
		}()
	}
	return a
}

func (a *audience) time(send func()) {
	a.waiting.Add(a.size)
	start := time.Now()
	send()
	a.waiting.Wait()
	a.delays.Add(time.Since(start))
}

// Tengen's time starts when the move is sent, and so includes its commit.
func BenchmarkFanOut(b *testing.B) {
	const watchers = 1000
	t := startApart(b)
	c := t.crowd(b, 1, func(int) time.Duration { return time.Hour }, nil)
	_, address := startBaseline(b, "streams")
	ours, bare := gather(b, t.URLs[0]+"/v1/matches/"+matchID(0)+"/events", watchers), gather(b, "http://"+address, watchers)
	for played, point := range proGames(b, 201)[0].Moves[:200] {
		ours.time(func() { c.play(0, played, point.String()) })
		bare.time(func() { must.Do(must.Get(http.Post("http://"+address, "", bytes.NewReader(ours.line))).Body.Close()) }) //nolint:bodyclose // it is closed
	}
	a, z := ours.delays.Percentiles().P50, bare.delays.Percentiles().P50
	report(b, map[string]float64{"ms/tengen": a, "ms/bare": z, "ratio": a / z})
}

// Each game has had two moves, so each timeout is a loss with a result to record.
func BenchmarkTimeouts(b *testing.B) {
	const matches = 10_000
	t, first := startApart(b), time.Now().Add(70*time.Second)
	t.crowd(b, matches, func(n int) time.Duration { return time.Until(first) + time.Duration(n)*800*time.Millisecond/matches }, []string{"D4", "Q16"})
	if time.Until(first) < 0 {
		b.Fatal("the matches were not ready before their deadline")
	}
	time.Sleep(time.Until(first))
	for t.Metric("match", "tengen_timeout_lateness_seconds_count") < matches {
		time.Sleep(50 * time.Millisecond)
	}
	report(b, map[string]float64{"s/from-first-deadline": time.Since(first).Seconds()})
}

func BenchmarkBusyBot(b *testing.B) {
	const rate, rounds, moves = 200, 5, 1000
	for _, shape := range shapes {
		b.Run(shape.name, func(b *testing.B) {
			t := shape.start(b)
			l := t.load(b, proGames(b, 2), tables, 0)
			l.playAt(rate, rate)
			var idle, busy bench.Delays
			p99 := func() time.Duration {
				return time.Duration(l.playAt(rate, moves).Moves.P99 * float64(time.Millisecond))
			}
			for range rounds {
				idle.Add(p99())
				stop := saturate(b, t.asService("bot"))
				busy.Add(p99())
				stop()
			}
			a, z := busy.Percentiles().P50, idle.Percentiles().P50
			report(b, map[string]float64{"ms/busy": a, "ms/idle": z, "ratio": a / z})
		})
	}
}

// saturate keeps the bot thinking hard about more games than it has cores.
func saturate(b *testing.B, bot grpc.ClientConnInterface) (stop func()) {
	ctx, cancel := context.WithCancel(b.Context())
	board := must.Get(goban.New(19))
	request := &botv1.ChooseMoveRequest{
		Level:     gamev1.CpuLevel_CPU_LEVEL_HARD,
		Situation: &botv1.Situation{Position: wire.Position(&board, goban.Black), Terms: &gamev1.Terms{Rules: gamev1.Rules_RULES_CHINESE}},
	}
	var asking sync.WaitGroup
	for range 32 {
		asking.Go(func() {
			for ctx.Err() == nil {
				if _, err := botv1.NewBotServiceClient(bot).ChooseMove(ctx, request); err != nil && ctx.Err() == nil {
					b.Error(err)
					return
				}
			}
		})
	}
	return func() {
		cancel()
		asking.Wait()
	}
}
