package compare

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/worker"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
)

// What the server spends on a result in the largest tournament, with 500 watching from
// as many addresses. Each form is measured beside the same results with no watcher.
func BenchmarkTournamentResult(b *testing.B) {
	const results = 20
	c := startCostly(b)
	congress, figures := c.congress(), map[string]float64{}
	cost := func() float64 {
		before := c.cpu()
		congress.decide(b.Context(), results)
		time.Sleep(time.Second)
		return float64((c.cpu() - before).Milliseconds()) / results
	}
	figures["ms/unwatched"] = cost()
	for name, query := range map[string]string{"changes": "?changes=true", "snapshots": ""} {
		ctx, leave := context.WithCancel(b.Context())
		events := congress.watch(ctx, 500, query)
		figures["ms/"+name] = cost()
		figures["events/"+name] = float64(events.Load()) / results
		leave()
	}
	figures["MiB/peak"] = float64(peakMemory(c.Processes["all"].PID()) >> 20)
	report(b, figures)
}

// congress is a tournament that the operator directs.
type congress struct {
	*costly
	tournamentv1.TournamentServiceClient
	control matchv1.ControlServiceClient
	id      string
	// games are those of the last round that are still being played.
	games []*tournamentv1.Pairing
}

func (c *costly) emptyTournament(rounds int32) *congress {
	t := &congress{costly: c, TournamentServiceClient: tournamentv1.NewTournamentServiceClient(c.asService("tournament")), control: matchv1.NewControlServiceClient(c.asService("match"))}
	request := &tournamentv1.CreateTournamentRequest{
		Name: "Congress", System: tournamentv1.System_SYSTEM_SWISS, Rounds: rounds, BoardSize: 9, NoShowAfter: durationpb.New(time.Hour),
		TimeControl: &clockv1.TimeControl{System: &clockv1.TimeControl_None{None: &clockv1.NoLimit{}}},
	}
	t.id = must.Get(t.CreateTournament(c.b.Context(), request)).GetTournament().GetId()
	return t
}

// entrants returns logins to accounts, which are the same on each call.
func (c *costly) entrants(count int) []*lobbyv1.Session {
	sessions, accounts := make([]*lobbyv1.Session, count), lobbyv1.NewAccountServiceClient(c.asService("lobby"))
	for i := range sessions {
		name := fmt.Sprint("entrant", i)
		sessions[i] = must.Get(accounts.CreateExternalSession(c.b.Context(), &lobbyv1.CreateExternalSessionRequest{ExternalId: name, Name: name}))
	}
	return sessions
}

// congress returns a tournament of 1,000 players in its eighth round, which is 1.4 MB of JSON.
func (c *costly) congress() *congress {
	const players, rounds = 1000, 8
	t, ctx := c.emptyTournament(rounds), c.b.Context()
	for _, entrant := range c.entrants(players) {
		must.Get(t.JoinTournament(ctx, &tournamentv1.JoinTournamentRequest{Id: t.id, AccountId: entrant.GetAccount().GetId()}))
	}
	must.Get(t.StartTournament(ctx, &tournamentv1.StartTournamentRequest{Id: t.id}))
	for round := int32(1); round <= rounds; round++ {
		must.Do(worker.Each(t.games, 8, func(game *tournamentv1.Pairing) error { return t.end(ctx, game) }))
		for t.games = nil; t.games == nil; time.Sleep(200 * time.Millisecond) {
			if now := must.Get(t.GetTournament(ctx, &tournamentv1.GetTournamentRequest{Id: t.id})).GetTournament(); now.GetRound() == round {
				t.games = now.GetPairings()[len(now.GetPairings())-players/2:]
			}
		}
	}
	// The last round's matches have yet to reach the feed and the players' records.
	time.Sleep(5 * time.Second)
	return t
}

func (t *congress) end(ctx context.Context, game *tournamentv1.Pairing) error {
	winner := []gamev1.Color{gamev1.Color_COLOR_BLACK, gamev1.Color_COLOR_WHITE}[rand.IntN(2)]
	_, err := t.control.EndMatch(ctx, &matchv1.EndMatchRequest{Id: game.GetMatchId(), Winner: winner})
	return err
}

// decide ends games at one a second.
func (t *congress) decide(ctx context.Context, count int) {
	games := t.games[:count]
	t.games = t.games[count:]
	steadily(ctx, 1, count, func(i int) {
		t.repeat(ctx, "result", 1, func() error { return t.end(ctx, games[i]) })
	})
}

// watch opens streams that each have an address, and returns once all have their first
// event. It counts the later ones.
func (t *congress) watch(ctx context.Context, watchers int, query string) *atomic.Int64 {
	var arriving sync.WaitGroup
	events := &atomic.Int64{}
	for range watchers {
		arriving.Add(1)
		go func() {
			body := must.Get(t.send(ctx, t.newAddress(), http.MethodGet, "/v1/tournaments/"+t.id+"/events"+query, ""))
			defer body.Close()
			lines := bufio.NewReaderSize(body, 32<<10)
			must.Do(skipEvent(lines))
			for arriving.Done(); skipEvent(lines) == nil; {
				events.Add(1)
			}
		}()
	}
	arriving.Wait()
	return events
}

// skipEvent reads past an event in NDJSON, and any keep-alives before it.
func skipEvent(lines *bufio.Reader) error {
	for length := 0; ; {
		part, err := lines.ReadSlice('\n')
		switch length += len(part); {
		case errors.Is(err, bufio.ErrBufferFull):
		case err == nil && length == 1:
			length = 0
		default:
			return err
		}
	}
}
