//go:build linux

package faults

import (
	"context"
	"crypto/rand"
	"slices"
	"sync"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/client"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/goban"
)

const (
	// tables is how many lanes play rated games.
	tables = 8
	// turnLimit is longer than any fault of one replica, and shorter than longOutage.
	turnLimit  = 6 * time.Second
	longOutage = turnLimit + time.Second
	thinking   = 20 * time.Millisecond
)

func perTurn(limit time.Duration) *clockv1.TimeControl {
	return &clockv1.TimeControl{System: &clockv1.TimeControl_PerTurn{PerTurn: &clockv1.PerTurn{Limit: durationpb.New(limit)}}}
}

func (l *lane) open(host *client.Client, request *lobbyv1.CreateMatchRequest) string {
	request.BoardSize, request.Color, request.RequestId = 9, lobbyv1.Color_COLOR_BLACK, rand.Text()
	l.opened.Add(1)
	return call(l, host.Lobby.CreateMatch, request).GetMatch().GetId()
}

// join takes the free seat. If the lobby dies before it answers, the game may have
// begun all the same, and its clock does not wait for the lobby.
func (l *lane) join(c *client.Client, id string) *matchv1.Match {
	try := func(ctx context.Context, request *lobbyv1.JoinMatchRequest, _ ...grpc.CallOption) (*matchv1.Match, error) {
		joined, err := c.Lobby.JoinMatch(ctx, request)
		if fault.ReasonOf(err) == apiv1.Reason_UNAVAILABLE {
			if now, _ := c.Matches.GetMatch(ctx, &matchv1.GetMatchRequest{Id: id}); now.GetMatch().GetYou() != nil {
				return now.GetMatch(), nil
			}
		}
		return joined.GetMatch(), err
	}
	return call(l, try, &lobbyv1.JoinMatchRequest{Id: id, RequestId: rand.Text()})
}

// choices returns the legal points of the side to move, shuffled.
func (l *lane) choices(m *matchv1.Match) []string {
	board, color, err := wire.ReadPosition(&gamev1.Position{Board: m.GetBoard(), ToMove: m.GetToMove(), KoPoint: m.GetKoPoint()})
	must.Do(err)
	points := slices.DeleteFunc(board.Stones(goban.Empty), func(p goban.Point) bool { return !board.Legal(color, p) })
	l.rng.Shuffle(len(points), func(i, j int) { points[i], points[j] = points[j], points[i] })
	return wire.Points(points)
}

func (l *lane) playRatedGames() {
	players, spectator := [2]*client.Client{l.member("black"), l.member("white")}, l.visitor()
	var played []string
	for !l.closing.Load() {
		id := l.open(players[0], &lobbyv1.CreateMatchRequest{Rated: true, TimeControl: perTurn(turnLimit)})
		watchers := []func() []*matchv1.Event{l.watch(players[0], id), l.watch(spectator, id)}
		g := &game{lane: l, players: players, spectator: spectator, Match: l.join(players[1], id)}
		for length := 30 + l.rng.Int32N(30); g.GetMoveCount() < length; l.steps.Add(1) {
			time.Sleep(thinking)
			g.takeTurn()
		}
		end, _ := insist(l, players[l.rng.IntN(2)].Matches.Resign, &matchv1.ResignRequest{Id: id, RequestId: rand.Text()})
		g.verify(end.GetMatch(), watchers)
		played = append(played, id)
	}
	for _, player := range players {
		l.verifyRatings(player, played)
	}
}

// game is a match between two people, and all that they were told of it.
type game struct {
	*lane
	players   [2]*client.Client
	spectator *client.Client
	// Match is as the players last saw it.
	*matchv1.Match
	history
	// acknowledged holds the request of each move.
	acknowledged []*matchv1.PlayMoveRequest
}

// takeTurn makes a move while other things go on: the same player tries another
// from a second device, a spectator looks, or an old request comes again.
func (g *game) takeTurn() {
	id, number, points := g.GetId(), g.GetMoveCount()+1, g.choices(g.Match)
	requests := []*matchv1.PlayMoveRequest{{Id: id, Point: points[0], MoveNumber: &number, RequestId: rand.Text()}}
	var calls sync.WaitGroup
	switch g.rng.IntN(8) {
	case 0:
		requests = append(requests, &matchv1.PlayMoveRequest{Id: id, Point: points[1], MoveNumber: &number, RequestId: rand.Text()})
	case 1:
		requests[0].MoveNumber = nil
	case 2, 3:
		calls.Go(func() { g.record(nil, func() *matchv1.Match { return g.read(g.spectator, id) }) })
	case 4:
		if old := g.rng.IntN(int(number)); old > 0 {
			again := g.acknowledged[old-1]
			calls.Go(func() {
				g.record(nil, func() *matchv1.Match { return call(g.lane, g.players[(old-1)%2].Matches.PlayMove, again).GetMatch() })
			})
		}
	}
	answers := make([]*matchv1.Match, len(requests))
	for i, request := range requests {
		calls.Go(func() {
			answers[i] = g.record(&move{number, request.GetPoint()}, func() *matchv1.Match { return g.send(request, number) })
		})
	}
	calls.Wait()
	winner := slices.IndexFunc(answers, func(m *matchv1.Match) bool { return m != nil })
	if winner < 0 || answers[winner].GetMoveCount() != number {
		g.fail(linearizable, "move %d of %s was answered with %v", number, id, answers)
	}
	g.Match, g.acknowledged = answers[winner], append(g.acknowledged, requests[winner])
	g.moves.Add(1)
}

// send returns nil if the move was refused because its turn had been taken.
func (g *game) send(request *matchv1.PlayMoveRequest, number int32) *matchv1.Match {
	answer, err := insist(g.lane, g.players[(number-1)%2].Matches.PlayMove, request)
	switch fault.ReasonOf(err) {
	case apiv1.Reason_REASON_UNSPECIFIED, apiv1.Reason_STALE_MOVE, apiv1.Reason_NOT_YOUR_TURN:
	case apiv1.Reason_WRONG_PHASE, apiv1.Reason_TIME_UP:
		g.fail(noLossOnTime, "%v: %v, and before it the match was %v", request, err, g.Match)
	default:
		g.fail(linearizable, "%v: %v", request, err)
	}
	return answer.GetMatch()
}

// playTheCPU needs the bot, and the wake-up that asks it again.
func (l *lane) playTheCPU() {
	for c := l.member("solo"); !l.closing.Load(); {
		m := l.read(c, l.open(c, &lobbyv1.CreateMatchRequest{Mode: matchv1.Mode_MODE_SOLO, CpuLevel: gamev1.CpuLevel_CPU_LEVEL_EASY}))
		for number := int32(1); number < 8; number += 2 {
			call(l, c.Matches.PlayMove, &matchv1.PlayMoveRequest{Id: m.GetId(), Point: l.choices(m)[0], RequestId: rand.Text()})
			l.await(noHang, "the CPU to move in "+m.GetId(), func() bool {
				m = l.read(c, m.GetId())
				return m.GetMoveCount() == number+1
			})
			time.Sleep(10 * thinking)
		}
		call(l, c.Matches.Resign, &matchv1.ResignRequest{Id: m.GetId(), RequestId: rand.Text()})
	}
}

// waitForTimeouts starts games in which no one moves, for the clock service to end.
func (l *lane) waitForTimeouts() {
	for host, guest := l.member("host"), l.member("guest"); !l.closing.Load(); {
		id := l.open(host, &lobbyv1.CreateMatchRequest{TimeControl: perTurn(time.Second)})
		events := l.watch(host, id)
		l.join(guest, id)
		events()
	}
}
