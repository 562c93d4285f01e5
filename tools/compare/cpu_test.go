package compare

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/bench"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/client"
)

const tables = 100

func BenchmarkFloor(b *testing.B) {
	t := startApart(b)
	ours := side{"tengen", t.server, t.load(b, proGames(b, 2), tables, 0).play}

	redis := testenv.StartRedis(b, testenv.ShippedRedisConfig(b))
	rules, rulesAddress := startBaseline(b, "rules")
	match, matchAddress := startBaseline(b, "match", rulesAddress, redis.Addr)
	gateway, address := startBaseline(b, "gateway", matchAddress)
	floor := side{"floor", server{gateway, match, rules, redis.Process}, emptyMoves(b, address)}
	ours.play(1000)
	floor.play(1000)
	compareCPU(b, 8, 1500, ours, floor)
}

func emptyMoves(b *testing.B, address string) func(moves int) {
	c := restClient("http://" + address)
	return func(moves int) {
		bench.Pace(b.Context(), rate, timeFor(moves, rate), tables, func(lane int, _ time.Time) {
			must.Get(c.Matches.PlayMove(b.Context(), &matchv1.PlayMoveRequest{Id: strconv.Itoa(lane), Point: "D4", MoveNumber: new(int32(1))}))
		})
	}
}

func restClient(url string) *client.Client {
	return must.Get(client.New(client.Config{Address: url, Patience: -1, HTTPClient: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: tables}}}))
}

func peerScript(b *testing.B, name string) (node, script string) {
	if _, err := os.Stat("testdata/node_modules"); err != nil {
		testenv.Missing(b, "the packages that tools/compare/run installs")
	}
	return testenv.Program(b, "node"), must.Get(filepath.Abs(filepath.Join("testdata", name)))
}

// watchedRate is the moves a second when both players watch. Node's one thread keeps
// up with it, on a core that it shares with its players.
const watchedRate = 500

func BenchmarkSocket(b *testing.B) {
	t := startOne(b)
	bare, address := startBaseline(b, "socket")
	sides := []side{
		{"tengen", t.server, t.socketMoves(b, watchedRate)},
		{"bare", server{bare}, socketMoves(b, "http://"+address, watchedRate, func() string { return "" })},
		boardgameIO(b),
	}
	for _, s := range sides {
		s.play(2000)
	}
	compareCPU(b, 6, 1000, sides...)
}

func BenchmarkAgainstTheRelease(b *testing.B) {
	games := proGames(b, 2)
	b.Run("one", func(b *testing.B) {
		start := func(name, binary string) side {
			t := startPlan(b, testenv.Plan{Binary: binary})
			l := t.load(b, games, tables, 2)
			l.playAt(watchedRate, 1000)
			return side{name, t.server, func(moves int) { l.playAt(watchedRate, moves) }}
		}
		compareCPU(b, 6, 1000, start("tengen", ""), start("release", testenv.Released(b, testenv.LatestRelease(b))))
	})
	b.Run("apart", func(b *testing.B) {
		ours, release := startApart(b), startPlan(b, testenv.Plan{Binary: testenv.Released(b, testenv.LatestRelease(b)), Apart: true})
		sides := []side{{"tengen", ours.server, ours.load(b, games, tables, 0).play}, {"release", release.server, release.load(b, games, tables, 0).play}}
		for _, s := range sides {
			s.play(1000)
		}
		compareCPU(b, 8, 1500, sides...)
		sides[0].server, sides[1].server = server{ours.redis.Process}, server{release.redis.Process}
		sides[0].name, sides[1].name = "tengen's-redis", "release's-redis"
		compareCPU(b, 4, 1500, sides...)
	})
}

func BenchmarkIdleServer(b *testing.B) {
	const spell = time.Minute
	servers := map[string]server{"tengen": startOne(b).server, "release": startPlan(b, testenv.Plan{Binary: testenv.Released(b, testenv.LatestRelease(b))}).server}
	time.Sleep(10 * time.Second)
	figures := map[string]float64{}
	add := func(sign float64) {
		for name, s := range servers {
			figures["%core/"+name] += sign * 100 * s.cpu().Seconds() / spell.Seconds()
			figures["MB-a-day/"+name] += sign * float64(s.writtenBytes()) / 1e6 * float64(24*time.Hour/spell)
		}
	}
	add(-1)
	time.Sleep(spell)
	add(1)
	report(b, figures)
}

func boardgameIO(b *testing.B) side {
	node, script := peerScript(b, "server.cjs")
	address := testenv.FreeAddr(b)
	_, port, _ := net.SplitHostPort(address)
	peer := testenv.NewProcess(b, "boardgame.io", node, []string{script, port}, []string{"NODE_ENV=production"})
	peer.Start()
	peer.Await("a listener", func() bool { return strings.Contains(peer.Output(), "listening") })
	_, script = peerScript(b, "players.cjs")
	players := exec.CommandContext(b.Context(), node, script, "http://"+address, strconv.Itoa(tables))
	orders, answers := must.Get(players.StdinPipe()), bufio.NewScanner(must.Get(players.StdoutPipe()))
	players.Stderr = os.Stderr
	must.Do(players.Start())
	b.Cleanup(func() { _ = players.Wait() })
	return side{"boardgame.io", server{peer}, func(moves int) {
		fmt.Fprintln(orders, watchedRate, moves)
		if !answers.Scan() || answers.Text() != strconv.Itoa(moves) {
			b.Fatalf("boardgame.io confirmed %q of %d moves", answers.Text(), moves)
		}
	}}
}

// The windows are moves 1 to 20 and 291 to 310 of the same games.
func BenchmarkLateMoves(b *testing.B) {
	const matches = 200
	t, games := startApart(b), proGames(b, 311)[:matches]
	late := t.load(b, games, matches, 0)
	late.playAt(100_000, 290*matches)
	early := t.load(b, games, matches, 0)
	compareCPU(b, 10, 2*matches, side{"move300", t.server, late.play}, side{"move10", t.server, early.play})
}

// Each move goes to a match picked at random from all that are live.
func BenchmarkLiveMatches(b *testing.B) {
	game := proGames(b, 200)[0]
	start := func(live int) side {
		t := startApart(b)
		c, played := t.crowd(b, live, func(int) time.Duration { return 24 * time.Hour }, nil), make([]int, live)
		return side{strconv.Itoa(live), t.server, func(moves int) {
			bench.Pace(b.Context(), rate, timeFor(moves, rate), tables, func(lane int, _ time.Time) {
				n := lane + tables*rand.N(live/tables)
				c.play(n, played[n], game.Moves[played[n]].String())
				played[n]++
			})
		}}
	}
	many, few := start(100_000), start(1000)
	compareCPU(b, 6, 2000, many, few)
}
