package lobby_test

import (
	"fmt"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/testrig/must"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby"
)

// club is a world in which many games have been played.
type club struct {
	*replica
	members []*player
}

// newClub stores matches through the services. A tenth are open, and the rest are
// finished games between 32 members.
func newClub(w *world, matches int) club {
	c := club{replica: w.replica(&fuse{}, func(c *lobby.Config) { c.Unlimited = true })}
	for range 32 {
		c.members = append(c.members, c.guest())
	}
	control := matchv1.NewControlServiceClient(rpc.AsService(w.backend, w.auth))
	untimed := &clockv1.TimeControl{System: &clockv1.TimeControl_None{}}
	stop := c.run()
	var next atomic.Int64
	together(64, func(int) {
		for n := int(next.Add(1)); n <= matches; n = int(next.Add(1)) {
			host := c.renewed(c.members[n%32])
			request := &matchv1.CreateMatchRequest{Id: fmt.Sprint("match", n), Host: &matchv1.Entrant{Id: host.id}, Settings: &matchv1.Settings{TimeControl: untimed}}
			if n%10 != 0 {
				request.Opponent = &matchv1.Entrant{Id: c.members[(n+16)%32].id}
			}
			must.Answer(control.CreateMatch(w.Context(), request))(w)
			if request.Opponent != nil {
				host.resign(request.GetId())
			}
		}
	})
	// A change that is leased here comes again within the pause.
	for backlog := 1; backlog > 0; {
		time.Sleep(6 * time.Second)
		backlog = len(must.Answer(control.LeaseChanges(w.Context(), &matchv1.LeaseChangesRequest{Limit: 1}))(w).GetMatches())
	}
	stop()
	return c
}

// BenchmarkScale makes each call on a store of 1,000 matches and on one of
// 100,000 in turn, so that both meet the same noise. Filling them takes minutes.
func BenchmarkScale(b *testing.B) {
	for name, newWorld := range map[string]func(testing.TB) *world{"embedded": newWorld, "redis": newRedisWorld} {
		b.Run(name, func(b *testing.B) {
			small, large := newClub(newWorld(b), 1000), newClub(newWorld(b), 100_000)
			for name, call := range map[string]func(testing.TB, club, *player, *player){"list": list, "history": history, "pairing": pair} {
				b.Run(name, func(b *testing.B) {
					var took [2][]time.Duration
					for b.Loop() {
						for i, c := range []club{small, large} {
							ann, bo, start := c.renewed(c.members[0]), c.renewed(c.members[1]), time.Now()
							call(b, c, ann, bo)
							took[i] = append(took[i], time.Since(start))
						}
					}
					b.ReportMetric(0, "ns/op")
					b.ReportMetric(median(took[0]), "ms/1000")
					b.ReportMetric(median(took[1]), "ms/100000")
				})
			}
		})
	}
}

func list(tb testing.TB, _ club, ann, _ *player) {
	equal(tb, "a page", len(must.Answer(ann.ListMatches(tb.Context(), &lobbyv1.ListMatchesRequest{}))(tb).GetMatches()), 20)
}

func history(tb testing.TB, _ club, ann, bo *player) {
	equal(tb, "a page", len(must.Answer(bo.ListHistory(tb.Context(), &lobbyv1.ListHistoryRequest{Id: ann.id}))(tb).GetEntries()), 20)
}

func pair(tb testing.TB, c club, ann, bo *player) {
	ticket := ann.seek(&lobbyv1.CreateTicketRequest{})
	bo.seek(&lobbyv1.CreateTicketRequest{})
	if err := c.service.PairWaiting(tb.Context()); err != nil {
		tb.Fatal(err)
	}
	equal(tb, "the ticket", ann.ticket(ticket).GetState(), matched)
}

func median(times []time.Duration) float64 {
	slices.Sort(times)
	return times[len(times)/2].Seconds() * 1000
}

// renewed returns the player with a new access token, since filling a club may
// outlast one.
func (c club) renewed(p *player) *player {
	token := must.Answer(c.auth.AccessToken(auth.Caller{ID: p.id}, time.Now()))(c)
	return c.as(&lobbyv1.Session{Account: p.session.GetAccount(), AccessToken: token})
}
