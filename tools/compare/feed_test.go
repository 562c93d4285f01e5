package compare

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/bench"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/client"
)

// consumer returns a REST client with a new key for the feed.
func (t tengen) consumer(b *testing.B) *client.Client {
	operator := must.Get(client.New(client.Config{Address: t.URLs[0], Key: must.Get(auth.New(testenv.Secret)).ServiceToken()}))
	key := must.Get(operator.Keys.CreateKey(b.Context(), &lobbyv1.CreateKeyRequest{Name: "bench", Scopes: []apiv1.Scope{apiv1.Scope_SCOPE_FEED}}))
	return must.Get(client.New(client.Config{Address: t.URLs[0], Key: key.GetSecret()}))
}

// A delay runs from when a resignation was due to be sent until a consumer has
// its match.finished. A machine that cannot keep a rate up shows it in games/s.
func BenchmarkFeedDelay(b *testing.B) {
	const seconds = 8
	for _, shape := range []struct {
		name  string
		start func(*testing.B) tengen
	}{{"apart", startApart}, {"one", startOne}} {
		for _, rate := range []int{100, 250, 500} {
			b.Run(fmt.Sprint(shape.name, "/", rate), func(b *testing.B) {
				t, games := shape.start(b), rate*seconds
				c := t.crowd(b, games, func(int) time.Duration { return 10 * time.Minute }, []string{"D4", "Q16"})
				heard, caughtUp := t.hearFinishes(b, games)
				<-caughtUp
				due, next := make([]time.Time, games), [tables]int{}
				bench.Pace(b.Context(), float64(rate), timeFor(games, rate), tables, func(table int, at time.Time) {
					n := next[table]*tables + table
					next[table], due[n] = next[table]+1, at
					must.Get(c.players[table][0].Matches.Resign(b.Context(), &matchv1.ResignRequest{Id: matchID(n)}))
				})
				var delays bench.Delays
				times := <-heard
				for n, at := range times {
					delays.Add(at.Sub(due[n]))
				}
				p, took := delays.Percentiles(), slices.MaxFunc(times, time.Time.Compare).Sub(due[0])
				report(b, map[string]float64{"ms/p50": p.P50, "ms/p99": p.P99, "games/s": float64(games) / took.Seconds()})
			})
		}
	}
}

// hearFinishes follows the feed. It tells when it has heard that all of a crowd's
// games have started, and later gives the time at which it heard of each one's end.
func (t tengen) hearFinishes(b *testing.B, games int) (heard <-chan []time.Time, caughtUp <-chan struct{}) {
	done, ready, consumer := make(chan []time.Time, 1), make(chan struct{}), t.consumer(b)
	go func() {
		times, started, finished := make([]time.Time, games), 0, 0
		for event, err := range consumer.FollowFeed(b.Context(), "") {
			switch must.Do(err); event.GetType() {
			case "match.started":
				if started++; started == games {
					close(ready)
				}
			case "match.finished":
				times[must.Get(strconv.Atoi(strings.TrimPrefix(event.GetMatchId(), "match")))] = time.Now()
				if finished++; finished == games {
					done <- times
					return
				}
			}
		}
	}()
	return done, ready
}

func BenchmarkMoveWithTheFeed(b *testing.B) {
	with, without := startApart(b), startPlan(b, testenv.Plan{Apart: true, Services: testenv.CoreServices()})
	consumer := with.consumer(b)
	go func() {
		for _, err := range consumer.FollowFeed(b.Context(), "") {
			if b.Context().Err() == nil {
				must.Do(err)
			}
		}
	}()
	sides := []side{
		{"feed", with.server, with.load(b, proGames(b, 2), tables, 0).play},
		{"no-feed", without.server, without.load(b, proGames(b, 2), tables, 0).play},
	}
	for _, s := range sides {
		s.play(1000)
	}
	compareCPU(b, 8, 1500, sides...)
}
