package compare

import (
	"io"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/bench"
	"github.com/tengen-go/tengen/internal/corpus"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/pkg/client"
)

// rate is the moves a second at which CPU time is compared.
const rate = 1000

// server is all the processes that serve something.
type server []*testenv.Process

// stat sums fields of Linux's /proc/PID/stat, numbered as in proc(5).
func (s server) stat(fields ...int) (sum int) {
	for _, p := range s {
		_, after, _ := strings.Cut(string(must.Get(os.ReadFile("/proc/"+strconv.Itoa(p.PID())+"/stat"))), ") ")
		for _, field := range fields {
			sum += must.Get(strconv.Atoi(strings.Fields(after)[field-3]))
		}
	}
	return sum
}

// cpu returns user and system time, that of ended children too.
func (s server) cpu() time.Duration { return time.Duration(s.stat(14, 15, 16, 17)) * time.Second / 100 }

func (s server) residentBytes() int { return s.stat(24) * os.Getpagesize() }

// writtenBytes returns how much the processes have sent to disks.
func (s server) writtenBytes() (sum int) {
	for _, p := range s {
		_, after, _ := strings.Cut(string(must.Get(os.ReadFile("/proc/"+strconv.Itoa(p.PID())+"/io"))), "\nwrite_bytes:")
		sum += must.Get(strconv.Atoi(strings.Fields(after)[0]))
	}
	return sum
}

// side is one side of a comparison of CPU time.
type side struct {
	name string
	server
	// play makes that many moves at the rate.
	play func(moves int)
}

// compareCPU has the sides take turns, so that both meet the same noise. It
// reports what a move costs each, and the first's cost over each other's.
func compareCPU(b *testing.B, rounds, moves int, sides ...side) {
	spent := map[string]float64{}
	for range rounds {
		for _, s := range sides {
			before := s.cpu()
			s.play(moves)
			spent["µs/"+s.name] += float64((s.cpu() - before).Microseconds()) / float64(rounds*moves)
		}
	}
	for _, s := range sides[1:] {
		spent["×"+s.name] = spent["µs/"+sides[0].name] / spent["µs/"+s.name]
	}
	report(b, spent)
}

func report(b *testing.B, figures map[string]float64) {
	b.ReportMetric(0, "ns/op")
	for unit, value := range figures {
		b.ReportMetric(value, unit)
	}
}

// tengen is a deployment.
type tengen struct {
	*testenv.Fleet
	server
	redis *testenv.RedisServer
}

func startOne(b *testing.B) tengen { return startPlan(b, testenv.Plan{}) }

// startApart gives each service a process, on Redis.
func startApart(b *testing.B) tengen { return startPlan(b, testenv.Plan{Apart: true}) }

var shapes = []struct {
	name  string
	start func(*testing.B) tengen
}{{"apart", startApart}, {"one", startOne}}

func startPlan(b *testing.B, plan testenv.Plan) (t tengen) {
	if plan.Apart {
		t.redis = testenv.StartRedis(b, testenv.ShippedRedisConfig(b))
		t.server, plan.Redis = server{t.redis.Process}, t.redis.URL
	}
	t.Fleet = testenv.StartFleet(b, plan)
	t.server = slices.AppendSeq(t.server, maps.Values(t.Processes))
	return t
}

// proGames returns professional games on 19×19 that have at least so many moves.
func proGames(b *testing.B, fewestMoves int) []corpus.Game {
	games := must.Get(corpus.Read(testenv.Data(b, "corpus/cwi-even.txt.gz")))
	return slices.DeleteFunc(games, func(g corpus.Game) bool { return !g.Playable() || len(g.Moves) < fewestMoves })[:400]
}

// load is matches that are played over REST.
type load struct {
	*bench.Load
	b *testing.B
}

func (t tengen) load(b *testing.B, games []corpus.Game, matches, watchers int) load {
	l := must.Get(bench.Start(b.Context(), bench.Config{Server: client.Config{Address: t.URLs[0]}, Games: games, Matches: matches, Watchers: watchers}))
	b.Cleanup(func() { must.Do(l.Close(b.Context())) })
	return load{l, b}
}

func (l load) play(moves int) { l.playAt(rate, moves) }

func (l load) playAt(rate, moves int) bench.Report {
	r := l.Run(l.b.Context(), float64(rate), timeFor(moves, rate), io.Discard)
	if r.Moves.Count != moves || len(r.Failures) > 0 || r.MissedEvents > 0 {
		l.b.Fatalf("wanted %d moves:\n%v", moves, r)
	}
	return r
}

// timeFor leaves half a move to spare, against rounding.
func timeFor(moves, rate int) time.Duration {
	return time.Duration(2*moves+1) * time.Second / time.Duration(2*rate)
}
