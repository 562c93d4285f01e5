package tournament_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

type (
	terms   = tournamentv1.CreateTournamentRequest
	update  = tournamentv1.UpdateTournamentRequest
	details = tournamentv1.EntryDetails
	pairing = tournamentv1.Pairing
)

const (
	mcMahon    = tournamentv1.System_SYSTEM_MCMAHON
	swiss      = tournamentv1.System_SYSTEM_SWISS
	roundRobin = tournamentv1.System_SYSTEM_ROUND_ROBIN
	knockout   = tournamentv1.System_SYSTEM_KNOCKOUT

	blackWins = tournamentv1.Outcome_OUTCOME_BLACK_WINS
	whiteWins = tournamentv1.Outcome_OUTCOME_WHITE_WINS
	noResult  = tournamentv1.Outcome_OUTCOME_NO_RESULT
)

// world is a whole server on a clock that only the test moves, and one tournament in it.
type world struct {
	*testing.T
	server   *servertest.Server
	director *user
	// players are in the order of their seeds.
	players []*user
	users   map[string]*user
	id      string
}

type user struct {
	tournamentv1.TournamentServiceClient
	id   string
	conn grpc.ClientConnInterface
}

func inWorld(t *testing.T, test func(*world), options ...servertest.Option) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		w := &world{T: t, server: servertest.Start(t, options...), users: map[string]*user{}}
		w.director = w.account("director")
		test(w)
	})
}

// refused returns a check that a call failed for a reason, with a message that has some text.
func refused[T any](_ T, err error) func(*world, apiv1.Reason, string) {
	return func(w *world, reason apiv1.Reason, text string) {
		w.Helper()
		if fault.ReasonOf(err) != reason || !strings.Contains(fault.From(err).Message, text) {
			w.Errorf("got %v, want %v with %q", err, reason, text)
		}
	}
}

func (w *world) want(what string, got, want any) {
	w.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		w.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func (w *world) withToken(id, token string) *user {
	conn := rpc.WithToken(w.server.Conn(), token)
	w.users[id] = &user{tournamentv1.NewTournamentServiceClient(conn), id, conn}
	return w.users[id]
}

func (w *world) account(name string) *user {
	accounts := lobbyv1.NewAccountServiceClient(w.server.AsService())
	session := must.Answer(accounts.CreateExternalSession(w.Context(), &lobbyv1.CreateExternalSessionRequest{ExternalId: name, Name: name}))(w)
	return w.withToken(session.GetAccount().GetId(), session.GetAccessToken())
}

func (w *world) guest() *user {
	session := must.Answer(lobbyv1.NewAccountServiceClient(w.server.Conn()).CreateGuestSession(w.Context(), &lobbyv1.CreateGuestSessionRequest{}))(w)
	return w.withToken(session.GetAccount().GetId(), session.GetAccessToken())
}

func (w *world) moderation() lobbyv1.ModerationServiceClient {
	return lobbyv1.NewModerationServiceClient(w.server.AsService())
}

// open makes a tournament on 9×9 unless it has a size, and enters some players.
func (w *world) open(request *terms, players int) {
	w.Helper()
	request.Name, request.BoardSize = "Club night", cmp.Or(request.BoardSize, 9)
	w.id = must.Answer(w.director.CreateTournament(w.Context(), request))(w).GetTournament().GetId()
	for range players {
		w.enter()
	}
}

func (w *world) enter() *user {
	w.Helper()
	u := w.account(fmt.Sprint("player", len(w.players)))
	must.Answer(w.join(u))(w)
	w.players = append(w.players, u)
	return u
}

func (w *world) join(u *user) (*tournamentv1.TournamentResponse, error) {
	return u.JoinTournament(w.Context(), &tournamentv1.JoinTournamentRequest{Id: w.id})
}

func (w *world) withdraw(by *user, accountID string) (*tournamentv1.TournamentResponse, error) {
	return by.WithdrawFromTournament(w.Context(), &tournamentv1.WithdrawFromTournamentRequest{Id: w.id, AccountId: accountID})
}

func (w *world) start() (*tournamentv1.TournamentResponse, error) {
	return w.director.StartTournament(w.Context(), &tournamentv1.StartTournamentRequest{Id: w.id})
}

func (w *world) correct(p *pairing, outcome tournamentv1.Outcome) (*tournamentv1.TournamentResponse, error) {
	return w.director.SetResult(w.Context(), &tournamentv1.SetResultRequest{Id: w.id, Round: p.Round, Board: p.Board, Outcome: outcome})
}

func (w *world) get() *tournamentv1.Tournament {
	w.Helper()
	anyone := tournamentv1.NewTournamentServiceClient(w.server.Conn())
	return must.Answer(anyone.GetTournament(w.Context(), &tournamentv1.GetTournamentRequest{Id: w.id}))(w).GetTournament()
}

// await lets time pass until the tournament is as wanted, which must be sooner
// than the service would ask the lobby for results that the feed has not brought.
func (w *world) await(what string, wanted func(*tournamentv1.Tournament) bool) *tournamentv1.Tournament {
	w.Helper()
	for range 80 {
		if t := w.get(); wanted(t) {
			return t
		}
		time.Sleep(500 * time.Millisecond)
	}
	w.Fatalf("want %s, got %v", what, w.get())
	return nil
}

func (w *world) finished() *tournamentv1.Tournament {
	w.Helper()
	return w.await("the end", (*tournamentv1.Tournament).GetFinished)
}

// round waits for a round to begin, and returns its games.
func (w *world) round(n int32) []*pairing {
	w.Helper()
	t := w.await(fmt.Sprint("round ", n), func(t *tournamentv1.Tournament) bool { return t.Round >= n })
	return slices.DeleteFunc(t.Pairings, func(p *pairing) bool { return p.Round != n })
}

func (w *world) seed(accountID string) int {
	return slices.IndexFunc(w.players, func(u *user) bool { return u.id == accountID })
}

func (w *world) resign(p *pairing, loser string) {
	w.Helper()
	must.Answer(matchv1.NewMatchServiceClient(w.users[loser].conn).Resign(w.Context(), &matchv1.ResignRequest{Id: p.MatchId}))(w)
}

// play has the better seed win each game that has a match.
func (w *world) play(games ...*pairing) {
	w.Helper()
	for _, p := range games {
		if p.MatchId != "" {
			w.resign(p, w.players[max(w.seed(p.BlackId), w.seed(p.WhiteId))].id)
		}
	}
}

// meetings spells games by their players' seeds, as in "0v2 1v3".
func (w *world) meetings(games []*pairing) string {
	var words []string
	for _, p := range games {
		a, b := w.seed(p.BlackId), w.seed(p.WhiteId)
		words = append(words, fmt.Sprintf("%dv%d", min(a, b), max(a, b)))
	}
	return strings.Join(words, " ")
}

// scores returns the scores in the order of the seeds.
func (w *world) scores(t *tournamentv1.Tournament) []float32 {
	scores := make([]float32, len(w.players))
	for _, s := range t.Standings {
		scores[w.seed(s.AccountId)] = s.Score
	}
	return scores
}

func (w *world) match(p *pairing) *matchv1.Match {
	w.Helper()
	return must.Answer(matchv1.NewMatchServiceClient(w.users[p.BlackId].conn).GetMatch(w.Context(), &matchv1.GetMatchRequest{Id: p.MatchId}))(w).GetMatch()
}

// events returns the feed's events about the tournament, once they have had time to get there.
func (w *world) events() string {
	time.Sleep(10 * time.Second)
	var words []string
	feed := feedv1.NewFeedServiceClient(w.server.AsService())
	for _, e := range must.Answer(feed.ReadFeed(w.Context(), &feedv1.ReadFeedRequest{PageSize: 1000}))(w).GetEvents() {
		if e.TournamentId == w.id {
			words = append(words, strings.TrimSuffix(fmt.Sprint(strings.TrimPrefix(e.Type, "tournament."), e.Round), "0"))
		}
	}
	return strings.Join(words, " ")
}

// inbox returns a user's items, newest first, once notices have had time to get there.
func (w *world) inbox(u *user) []*lobbyv1.InboxItem {
	w.Helper()
	time.Sleep(time.Second)
	return must.Answer(lobbyv1.NewInboxServiceClient(u.conn).ListInbox(w.Context(), &lobbyv1.ListInboxRequest{}))(w).Items
}

// told returns the sentences of a user's inbox, newest first, with each one's text.
func (w *world) told(u *user) string {
	w.Helper()
	var sentences []string
	for _, item := range w.inbox(u) {
		if item.TournamentId == w.id {
			sentences = append(sentences, strings.TrimSpace(item.Message+" "+item.Text))
		}
	}
	return strings.Join(sentences, " | ")
}

func (w *world) wantIn(what, got string, parts ...string) {
	w.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			w.Errorf("%s: no %q in\n%s", what, part, got)
		}
	}
}

func (w *world) invite(u *user) {
	w.Helper()
	must.Answer(w.director.InviteToTournament(w.Context(), &tournamentv1.InviteToTournamentRequest{Id: w.id, AccountId: u.id}))(w)
}

func (w *world) appoint(by, u *user, remove bool) (*tournamentv1.TournamentResponse, error) {
	return by.SetCoDirector(w.Context(), &tournamentv1.SetCoDirectorRequest{Id: w.id, AccountId: u.id, Remove: remove})
}

func (w *world) send(by *user, text string) (*tournamentv1.TournamentResponse, error) {
	return by.SendTournamentMessage(w.Context(), &tournamentv1.SendTournamentMessageRequest{Id: w.id, Text: text})
}

func (w *world) update(by *user, request *update) (*tournamentv1.TournamentResponse, error) {
	request.Id = w.id
	return by.UpdateTournament(w.Context(), request)
}

func (w *world) setRanks(ranks ...string) {
	w.Helper()
	for i, rank := range ranks {
		must.Answer(w.director.SetEntryRank(w.Context(), &tournamentv1.SetEntryRankRequest{Id: w.id, AccountId: w.players[i].id, Rank: rank}))(w)
	}
}

func (w *world) delete(u *user) {
	w.Helper()
	must.Answer(lobbyv1.NewAccountServiceClient(u.conn).DeleteAccount(w.Context(), &lobbyv1.DeleteAccountRequest{}))(w)
}

// move plays some moves of a game, from its first.
func (w *world) move(p *pairing, points ...string) {
	w.Helper()
	for i, point := range points {
		side := matchv1.NewMatchServiceClient(w.users[[]string{p.BlackId, p.WhiteId}[i%2]].conn)
		must.Answer(side.PlayMove(w.Context(), &matchv1.PlayMoveRequest{Id: p.MatchId, Point: point}))(w)
	}
}

func (w *world) egf(u *user) string {
	w.Helper()
	return string(must.Answer(u.ExportEgfTable(w.Context(), &tournamentv1.ExportEgfTableRequest{Id: w.id}))(w).Data)
}
