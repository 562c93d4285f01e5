package e2e

import (
	"fmt"
	"math"
	"slices"
	"sync"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// pool is the players who ask for one kind of game, and how their games go.
type pool struct {
	name        string
	players     int
	timeControl body
	rated       bool
	play        func(*testing.T, *table)
	rematch     bool
}

var evening = []pool{
	{name: "count", players: 4, timeControl: body{"byoyomi": body{"main": "600s", "periods": 3, "period": "30s"}}, rated: true, play: endByCount},
	{name: "resignation", players: 4, timeControl: body{"canadian": body{"main": "600s", "stones": 10, "period": "300s"}}, rated: true, play: endByResignation},
	{name: "rematch", players: 2, timeControl: body{"absolute": body{"main": "900s"}}, rated: true, play: endByResignation, rematch: true},
	{name: "undo", players: 2, timeControl: body{"none": body{}}, play: undoAndCount},
	{name: "time", players: 2, timeControl: perTurn("10s"), rated: true, play: endOnTime},
	{name: "absence", players: 2, timeControl: body{"fischer": body{"main": "120s", "increment": "1s", "max": "180s"}}, rated: true, play: endByAbsence},
}

func endByCount(t *testing.T, g *table) { g.finishWalls(t) }

func endByResignation(t *testing.T, g *table) {
	g.play(t, walls()[:8]...)
	g.Match = g.black.act(t, g.GetId(), ":resign", nil)
	wantResult(t, g.GetResult(), "W+R")
}

func undoAndCount(t *testing.T, g *table) {
	g.play(t, walls()[0], walls()[1], "A1")
	g.black.act(t, g.GetId(), ":requestUndo", body{"moveNumber": 3})
	g.Match = g.white.act(t, g.GetId(), ":answerUndo", body{"accept": true})
	g.finishWalls(t)
}

func endOnTime(t *testing.T, g *table) {
	g.play(t, walls()[:5]...)
	g.black.watch(t, g.GetId()).until(t, finished)
	g.Match = g.black.match(t, g.GetId())
	wantResult(t, g.GetResult(), "B+T")
}

func endByAbsence(t *testing.T, g *table) {
	stays, leaves := g.black.watch(t, g.GetId()), g.white.watch(t, g.GetId())
	g.play(t, walls()[:5]...)
	leaves.until(t, moveNumber(5))
	must.Succeed(t, leaves.stream.Close())
	gone := stays.until(t, func(e *matchv1.Event) bool { return e.GetPresence().GetAway() }).GetPresence()
	if time.Until(gone.GetClaimTime().AsTime()) > testenv.Patience {
		t.Fatalf("the grace of a blitz game lasts until %v", gone.GetClaimTime().AsTime())
	}
	g.black.await(t, g.GetId(), "the end of the grace", func(m *matchv1.Match) bool {
		return m.GetClock().GetServerTime().AsTime().After(m.GetWhite().GetClaimTime().AsTime())
	})
	g.Match = g.black.act(t, g.GetId(), ":claimWin", nil)
	wantResult(t, g.GetResult(), "B+F")
}

func rematch(t *testing.T, g *table) *table {
	var answer lobbyv1.ChallengeResponse
	for _, player := range []client{g.black, g.white} {
		player.call(t, "/v1/matches/"+g.GetId()+":rematch", once(nil), &answer)
	}
	next := tableOf(t, answer.GetMatch().GetId(), g.black, g.white)
	if next.black != g.white {
		t.Fatal("the rematch did not swap colours")
	}
	return next
}

// pairUp queues players for a pool's kind of game, and seats them as they are paired.
func pairUp(t *testing.T, p pool, players []client) []*table {
	tickets := make([]lobbyv1.TicketResponse, len(players))
	for i, player := range players {
		player.call(t, "/v1/tickets", once(body{"boardSize": 9, "timeControl": p.timeControl, "rated": p.rated}), &tickets[i])
	}
	var tables []*table
	alone := map[string]client{}
	for i, player := range players {
		testenv.Eventually(t, "a pairing", func() bool {
			player.call(t, "/v1/tickets/"+tickets[i].GetTicket().GetId(), nil, &tickets[i])
			return tickets[i].GetTicket().GetState() == lobbyv1.TicketState_TICKET_STATE_MATCHED
		})
		id := tickets[i].GetTicket().GetMatchId()
		if other, ok := alone[id]; ok {
			tables = append(tables, tableOf(t, id, player, other))
		}
		alone[id] = player
	}
	if len(tables) != len(players)/2 || len(alone) != len(tables) {
		t.Fatalf("%d players were put in %d matches", len(players), len(alone))
	}
	return tables
}

func TestClubEvening(t *testing.T) {
	t.Parallel()
	d := startSix(t)
	members := make([][]client, len(evening))
	for i, p := range evening {
		for n := range p.players {
			members[i] = append(members[i], d.account(t, fmt.Sprint(p.name, n)))
		}
	}
	d.faulty = true

	var mu sync.Mutex
	played := map[client][]*matchv1.Match{}
	// Each of the 8 tables reports here when its first game is over.
	over := make(chan struct{}, 8)
	sit := func(t *testing.T, p pool, g *table) {
		report := sync.OnceFunc(func() { over <- struct{}{} })
		defer report()
		p.play(t, g)
		report()
		games := []*matchv1.Match{g.Match}
		if p.rematch {
			next := rematch(t, g)
			endByCount(t, next)
			games = append(games, next.Match)
		}
		mu.Lock()
		defer mu.Unlock()
		played[g.black], played[g.white] = games, games
	}

	tables := make([][]*table, len(evening))
	for i, p := range evening {
		tables[i] = pairUp(t, p, members[i])
	}
	var games sync.WaitGroup
	defer games.Wait()
	for i, p := range evening {
		for _, g := range tables[i] {
			games.Go(func() { t.Run(p.name, func(t *testing.T) { sit(t, p, g) }) })
		}
	}
	// The lobby dies as the first result reaches it, and misses three more.
	<-over
	d.Processes["lobby"].Kill()
	for range 3 {
		<-over
	}
	d.Processes["lobby"].Start()
	games.Wait()

	if len(played) != 16 {
		t.Fatalf("%d of 16 players finished their games", len(played))
	}
	for player, games := range played {
		wantRecordOf(t, player, games)
	}
}

// history returns a player's finished games, earliest first.
func history(t *testing.T, player client) []*lobbyv1.HistoryEntry {
	var page lobbyv1.ListHistoryResponse
	player.call(t, "/v1/accounts/"+player.id+"/history", nil, &page)
	slices.Reverse(page.GetEntries())
	return page.GetEntries()
}

// wantRecordOf checks that a player's history is just these games, and that their
// rating took one step for each rated one.
func wantRecordOf(t *testing.T, player client, games []*matchv1.Match) {
	var entries []*lobbyv1.HistoryEntry
	testenv.Eventually(t, "a whole history", func() bool {
		entries = history(t, player)
		return len(entries) >= len(games)
	})
	if !slices.EqualFunc(entries, games, func(e *lobbyv1.HistoryEntry, m *matchv1.Match) bool {
		return e.GetMatch().GetId() == m.GetId() && proto.Equal(e.GetMatch().GetResult(), m.GetResult())
	}) {
		t.Fatalf("the history is %v, want %v", entries, games)
	}

	// By Glicko-2, a game between newcomers moves each by 162.3. The rematch is won
	// by the same player, who gains 58.0 more.
	steps, value, rated := []float64{162.3, 58.0}, float32(1500), int32(0)
	for i, e := range entries {
		m := e.GetMatch()
		if !m.GetRated() {
			continue
		}
		step := steps[i]
		if (m.GetResult().GetWinner() == gamev1.Color_COLOR_BLACK) != (m.GetBlack().GetId() == player.id) {
			step = -step
		}
		before, after := e.GetRatingBefore().GetValue(), e.GetRatingAfter().GetValue()
		if before != value || math.Abs(float64(after-before)-step) > 0.5 {
			t.Errorf("game %d took a rating from %v to %v, want %v %+v", i+1, before, after, value, step)
		}
		value, rated = after, rated+1
	}
	var profile lobbyv1.AccountResponse
	player.call(t, "/v1/accounts/"+player.id, nil, &profile)
	if a := profile.GetAccount(); a.GetRating().GetValue() != value || a.GetWins()+a.GetLosses() != rated {
		t.Errorf("the profile is %v, want a rating of %v from %d games", a, value, rated)
	}
}
