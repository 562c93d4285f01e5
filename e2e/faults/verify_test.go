//go:build linux

package faults

import (
	"fmt"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/wire"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/client"
	"github.com/tengen-go/tengen/pkg/goban"
)

// verify compares a finished game with what its players and watchers were told.
func (g *game) verify(end *matchv1.Match, watchers []func() []*matchv1.Event) {
	stored := g.record(nil, func() *matchv1.Match { return g.read(g.spectator, g.GetId()) })
	if end.GetResult().GetReason() != matchv1.ResultReason_RESULT_REASON_RESIGNATION {
		g.fail(noLossOnTime, "the resignation found %v", stored)
	}
	if !g.linearizable() {
		g.fail(linearizable, "no order of the %d calls on %s gives their answers", len(g.operations), g.GetId())
	}
	log := g.watch(g.spectator, g.GetId())()
	for _, watcher := range watchers {
		got := watcher()
		if len(got) != len(log) {
			g.fail(eventsInOrder, "a watcher of %s got %d events, and the log has %d", g.GetId(), len(got), len(log))
		}
		for i := range log {
			if !sameEvent(got[i], log[i]) {
				g.fail(eventsInOrder, "a watcher of %s got\n%v\nand the log has\n%v", g.GetId(), got[i], log[i])
			}
		}
	}
	board, moves := must.Get(goban.New(9)), 0
	for _, event := range log {
		if move := event.GetMove(); move != nil {
			_, err := board.Play(wire.ReadColor(move.GetColor()), must.Get(goban.ParsePoint(move.GetPoint())))
			if moves++; err != nil || moves > len(g.acknowledged) || move.GetPoint() != g.acknowledged[moves-1].GetPoint() {
				g.fail(logReplays, "%s has %v (%v), and the acknowledged moves are %v", g.GetId(), move, err, g.acknowledged)
			}
		}
	}
	if moves != len(g.acknowledged) || len(log) != int(stored.GetVersion()) || !slices.Equal(board.Rows(), stored.GetBoard().GetRows()) {
		g.fail(logReplays, "%d events with %d moves lead to\n%v\nand the match is %v", len(log), moves, &board, stored)
	}
	g.games.Add(1)
}

// sameEvent leaves out the server's time, which is that of sending, and the actions,
// which only a player is told.
func sameEvent(a, b *matchv1.Event) bool {
	a.Actions, b.Actions = nil, nil
	for _, clock := range []*matchv1.Clock{a.GetClock(), b.GetClock(), a.GetCreated().GetClock(), b.GetCreated().GetClock()} {
		if clock != nil {
			clock.ServerTime = nil
		}
	}
	return proto.Equal(a, b)
}

// verifyRatings checks that a player's history has each game once, and that each
// took the rating from where the one before left it.
func (l *lane) verifyRatings(player *client.Client, games []string) {
	var account *lobbyv1.Account
	rated := func() int { return int(account.GetWins() + account.GetLosses()) }
	l.await(ratedOnce, fmt.Sprint(len(games), " games to be rated"), func() bool {
		account = call(l, player.Accounts.GetOwnAccount, &lobbyv1.GetOwnAccountRequest{}).GetAccount()
		return rated() >= len(games)
	})
	rating, request := account.GetRating(), &lobbyv1.ListHistoryRequest{Id: account.GetId()}
	var listed []string
	for first := true; first || request.GetPageToken() != ""; first = false {
		page := call(l, player.Players.ListHistory, request)
		for _, entry := range page.GetEntries() {
			if !proto.Equal(entry.GetRatingAfter(), rating) || proto.Equal(entry.GetRatingBefore(), rating) {
				l.fail(ratedOnce, "%s went on from %v after %v", account.GetName(), rating, entry)
			}
			rating, listed = entry.GetRatingBefore(), append(listed, entry.GetMatch().GetId())
		}
		request.PageToken = page.GetNextPageToken()
	}
	if slices.Sort(listed); !slices.Equal(listed, slices.Sorted(slices.Values(games))) || rated() != len(games) || rating.GetValue() != 1500 {
		l.fail(ratedOnce, "%v played %v, and from %v has the history %v", account, games, rating, listed)
	}
}
