package compare

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/bench"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// Each match is watched by its two players and eight spectators. A socket carries ten
// streams of different matches.
func BenchmarkIdleWatchers(b *testing.B) {
	const matches, each = 1000, 10
	for _, shape := range shapes {
		for _, carrier := range []string{"sse", "socket"} {
			b.Run(shape.name+"/"+carrier, func(b *testing.B) {
				t := shape.start(b)
				c := t.crowd(b, matches, func(int) time.Duration { return time.Hour }, nil)
				before := t.residentBytes()
				for n := range tables * each {
					table, viewer, token := n/each, n%each, ""
					if viewer < 2 {
						token = c.players[table][viewer].Session().GetAccessToken()
					}
					watch := func(path string) { openStream(b, t.URLs[0]+path, token) }
					if carrier == "socket" {
						s := dialSocket(b, t.URLs[0], token)
						watch = func(path string) { s.ask("GET", path, "null") }
					}
					for match := table; match < matches; match += tables {
						watch("/v1/matches/" + matchID(match) + "/events")
					}
				}
				// Long enough for each to have had a keep-alive.
				time.Sleep(12 * time.Second)
				report(b, map[string]float64{"KiB/watcher": float64(t.residentBytes()-before) / 1024 / (matches * each)})
			})
		}
	}
}

// This counts every key that the games leave, the players' histories too. There is no
// feed, whose events would expire.
func BenchmarkStoredGame(b *testing.B) {
	const length = 250
	t, games := startPlan(b, testenv.Plan{Apart: true, Services: testenv.CoreServices()}), proGames(b, length)
	admin := t.redis.Client()
	used := func() (bytes int64) {
		for _, key := range must.Get(admin.Keys(b.Context(), "*").Result()) {
			if !strings.Contains(key, ":receipt:") {
				// One that has gone meanwhile counts as 0.
				bytes += admin.MemoryUsage(b.Context(), key, 0).Val()
			}
		}
		return bytes
	}
	for i := range games {
		games[i].Moves = games[i].Moves[:length]
	}
	// A table starts its next match at once, so as many are live after as before.
	l := t.load(b, games, tables, 0)
	before := used()
	l.playAt(100_000, length*tables)
	loose := used()
	testenv.Eventually(b, "the games to be packed", func() bool { return len(admin.Keys(b.Context(), "*:log:archive").Val()) == tables })
	report(b, map[string]float64{"KiB/game": float64(used()-before) / 1024 / tables, "KiB/unpacked": float64(loose-before) / 1024 / tables})
}

// The games are on every size and level. Each player moves as soon as the CPU
// has, which no 200 people would.
func BenchmarkSoloGames(b *testing.B) {
	t := startApart(b)
	var games sync.WaitGroup
	var waits bench.Delays
	for n := range 200 {
		games.Go(func() {
			c := restClient(t.URLs[0])
			must.Get(c.LogInAsGuest(b.Context()))
			m := must.Get(c.Lobby.CreateMatch(b.Context(), &lobbyv1.CreateMatchRequest{
				Mode: matchv1.Mode_MODE_SOLO, BoardSize: []int32{9, 13, 19}[n%3], CpuLevel: gamev1.CpuLevel(1 + n/3%3),
			})).GetMatch()
			var moved time.Time
			for event, err := range c.WatchMatch(b.Context(), &matchv1.WatchMatchRequest{Id: m.GetId()}) {
				if must.Do(err); event.GetMove().GetColor() == gamev1.Color_COLOR_WHITE {
					waits.Add(time.Since(moved))
				} else if event.GetSnapshot() == nil {
					continue
				}
				if event.GetMove().GetMoveNumber() == 20 {
					return
				}
				legal := must.Get(c.Matches.ListLegalMoves(b.Context(), &matchv1.ListLegalMovesRequest{Id: m.GetId()})).GetPoints()
				moved = time.Now()
				must.Get(c.Matches.PlayMove(b.Context(), &matchv1.PlayMoveRequest{Id: m.GetId(), Point: legal[rand.N(len(legal))]}))
			}
		})
	}
	games.Wait()
	status := must.Get(os.ReadFile(fmt.Sprintf("/proc/%d/status", t.Processes["bot"].PID())))
	peak := must.Get(strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+) kB`).FindSubmatch(status)[1]), 64))
	report(b, map[string]float64{"MiB/bot-peak": peak / 1024, "ms/reply-p99": waits.Percentiles().P99})
}
