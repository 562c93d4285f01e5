package compare

import (
	"strings"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/testenv"
)

// Each match is watched by its two players and eight spectators.
func BenchmarkIdleWatchers(b *testing.B) {
	const matches, each = 1000, 10
	t := startSix(b)
	c := t.crowd(b, matches, func(int) time.Duration { return time.Hour }, nil)
	before := t.residentBytes()
	for n := range matches {
		for i := range each {
			var token string
			if i < 2 {
				token = c.players[n%tables][i].Session().GetAccessToken()
			}
			openStream(b, t.URLs[0]+"/v1/matches/"+matchID(n)+"/events", token)
		}
	}
	// Long enough for each to have had a keep-alive.
	time.Sleep(12 * time.Second)
	report(b, map[string]float64{"KiB/watcher": float64(t.residentBytes()-before) / 1024 / (matches * each)})
}

// This counts every key that the games leave, the players' histories too.
func BenchmarkStoredGame(b *testing.B) {
	const length = 250
	t, games := startSix(b), proGames(b, length)
	admin := t.redis.Client()
	used := func() (bytes int64) {
		for _, key := range must(admin.Keys(b.Context(), "*").Result()) {
			if !strings.Contains(key, ":receipt:") {
				bytes += must(admin.MemoryUsage(b.Context(), key, 0).Result())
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
