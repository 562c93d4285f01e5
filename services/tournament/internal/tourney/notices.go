package tourney

import (
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/tournamentinfo"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/services/tournament/internal/stored"
)

type item = lobbyv1.InboxItem

// A notice takes the place of the tournament's earlier one with its id, so a tournament
// has only a few items in any inbox. Each message has an id of its own.
const (
	// entryItem is the invitation, and later the player's removal, place or the cancellation.
	entryItem    = "entry"
	roundItem    = tournamentinfo.RoundItem
	changedItem  = "changed"
	resultItem   = "result"
	directorItem = "director"
	warningItem  = "warning"
)

// tell leaves a notice for an account's inbox. It is stored with the change that it tells of.
func (t *Tournament) tell(accountID, id string, news *item) {
	if account.IsStandIn(accountID) {
		return
	}
	t.dropNotices(func(n *lobbyv1.TournamentNotice) bool { return n.AccountId == accountID && n.Item.Id == id })
	t.NoticeCount++
	news.Id = id
	t.Notices = append(t.Notices, &lobbyv1.TournamentNotice{AccountId: accountID, Number: t.NoticeCount, Item: news})
}

// retract takes what no longer holds out of an account's inbox.
func (t *Tournament) retract(accountID, id string) { t.tell(accountID, id, &item{}) }

func (t *Tournament) dropNotices(drop func(*lobbyv1.TournamentNotice) bool) {
	t.Notices = slices.DeleteFunc(t.Notices, drop)
}

// Delivered forgets the notices up to a number, which the lobby has stored.
func (t *Tournament) Delivered(number int64) {
	t.dropNotices(func(n *lobbyv1.TournamentNotice) bool { return n.Number <= number })
}

// tellPlayer tells a player, unless they have withdrawn.
func (t *Tournament) tellPlayer(player int32, id string, news *item) {
	if entry := t.Players[player].Entry; entry.Withdrawal == playing {
		t.tell(entry.AccountId, id, news)
	}
}

// tellPlayers tells all who have not withdrawn.
func (t *Tournament) tellPlayers(id string, news *item) {
	for i := range t.Players {
		t.tellPlayer(int32(i), id, proto.CloneOf(news))
	}
}

func (t *Tournament) tellDirectors(id string, news *item) {
	for _, director := range t.directors() {
		t.tell(director, id, proto.CloneOf(news))
	}
}

// tellOfGame tells one of a game's players, and names the other.
func (t *Tournament) tellOfGame(g *stored.Game, player int32, id string, news *item) {
	opponent := t.Players[g.Black+g.White-player].Entry
	news = proto.CloneOf(news)
	news.Other = &lobbyv1.Party{Id: opponent.AccountId, Rank: opponent.Rank}
	t.tellPlayer(player, id, news)
}

func (t *Tournament) tellBoth(g *stored.Game, id string, news *item) {
	t.tellOfGame(g, g.Black, id, news)
	t.tellOfGame(g, g.White, id, news)
}

// sender names the director who wrote, unless that is a key.
func sender(accountID string) *lobbyv1.Party {
	if accountID == "" {
		return nil
	}
	return &lobbyv1.Party{Id: accountID}
}

// tellOfRound tells the players of the round that has just begun what they have in it.
// The lobby tells those who have a match.
func (t *Tournament) tellOfRound() {
	round, number := t.last(), int32(len(t.Rounds))
	for i, g := range round.Games {
		switch {
		case g.MatchId != "":
		case outcome(g) != undecided:
			t.tellOfDefault(g)
		case g.OverTheBoard:
			t.tellBoth(g, roundItem, &item{Kind: lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_PAIRED, Round: number, Board: int32(i + 1)})
		case g.Wait != nil:
			t.tellOfWindow(g)
		}
	}
	for _, player := range round.Byes {
		t.tellPlayer(player, roundItem, &item{Kind: lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_NO_GAME, Round: number})
	}
}

// tellOfDefault tells the winner of a game of the last round, if it was won by default.
func (t *Tournament) tellOfDefault(g *stored.Game) {
	if winner, won := libraryGame(g).Winner(); won && byDefault(g) {
		t.tellOfGame(g, int32(winner), roundItem, &item{Kind: lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_NO_GAME, Round: int32(len(t.Rounds))})
	}
}

// settlePlaces notes the final places, and tells each player whose place is new.
func (t *Tournament) settlePlaces() {
	for _, s := range t.library(t.Rounds).Standings() {
		if p := t.Players[s.Player]; p.Place != int32(s.Place) {
			p.Place = int32(s.Place)
			t.tellPlayer(int32(s.Player), entryItem, &item{Kind: lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_FINISHED, Place: p.Place})
		}
	}
}
