package lobby_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/testing/protocmp"

	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

const password = "correct horse"

// player is a client of one replica.
type player struct {
	*world
	lobbyv1.AccountServiceClient
	lobbyv1.CatalogueServiceClient
	lobbyv1.LobbyServiceClient
	lobbyv1.QuickMatchServiceClient
	lobbyv1.ChallengeServiceClient
	lobbyv1.PlayerServiceClient
	lobbyv1.InboxServiceClient
	matchv1.MatchServiceClient
	moderation lobbyv1.ModerationServiceClient
	keys       lobbyv1.KeyServiceClient
	id         string
	session    *lobbyv1.Session
}

// as returns a client with a login, or with none if session is nil.
func (r *replica) as(session *lobbyv1.Session) *player {
	conn, backend := r.conn, grpc.ClientConnInterface(r.backend)
	if session != nil {
		conn, backend = rpc.WithToken(conn, session.GetAccessToken()), rpc.WithToken(backend, session.GetAccessToken())
	}
	return &player{
		r.world, lobbyv1.NewAccountServiceClient(conn), lobbyv1.NewCatalogueServiceClient(conn), lobbyv1.NewLobbyServiceClient(conn),
		lobbyv1.NewQuickMatchServiceClient(conn), lobbyv1.NewChallengeServiceClient(conn), lobbyv1.NewPlayerServiceClient(conn),
		lobbyv1.NewInboxServiceClient(conn), matchv1.NewMatchServiceClient(backend),
		lobbyv1.NewModerationServiceClient(conn), lobbyv1.NewKeyServiceClient(conn), session.GetAccount().GetId(), session,
	}
}

func (r *replica) visitor() *player { return r.as(nil) }

// bearing returns a client that sends a key, or any other token.
func (r *replica) bearing(token string) *player { return r.as(&lobbyv1.Session{AccessToken: token}) }

// operator returns the client of whoever holds the deployment's secret.
func (r *replica) operator() *player { return r.bearing(r.auth.ServiceToken()) }

func (r *replica) guest() *player {
	r.Helper()
	return r.as(must.Answer(r.visitor().CreateGuestSession(r.Context(), &lobbyv1.CreateGuestSessionRequest{}))(r))
}

func (r *replica) account(name string) *player {
	r.Helper()
	return r.as(must.Answer(r.visitor().CreateAccount(r.Context(), &lobbyv1.CreateAccountRequest{Name: name, Password: password}))(r))
}

func (p *player) open(r *lobbyv1.CreateMatchRequest) string {
	p.Helper()
	return must.Answer(p.CreateMatch(p.Context(), r))(p).GetMatch().GetId()
}

// start begins a game in which p is Black.
func (p *player) start(white *player, r *lobbyv1.CreateMatchRequest) string {
	p.Helper()
	r.Color = lobbyv1.Color_COLOR_BLACK
	opened := must.Answer(p.CreateMatch(p.Context(), r))(p)
	must.Answer(white.JoinMatch(p.Context(), &lobbyv1.JoinMatchRequest{Id: opened.GetMatch().GetId(), InviteCode: opened.GetInviteCode()}))(p)
	return opened.GetMatch().GetId()
}

// game begins a game in which p is Black, and plays the two moves each that make it count.
func (p *player) game(white *player, r *lobbyv1.CreateMatchRequest) string {
	p.Helper()
	id := p.start(white, r)
	for _, point := range []string{"A1", "A3", "B1", "B3"} {
		if p.match(id).GetToMove() == gamev1.Color_COLOR_BLACK {
			p.play(id, point)
		} else {
			white.play(id, point)
		}
	}
	return id
}

func (p *player) play(id, point string) *matchv1.Match {
	p.Helper()
	return must.Answer(p.PlayMove(p.Context(), &matchv1.PlayMoveRequest{Id: id, Point: point}))(p).GetMatch()
}

func (p *player) resign(id string) {
	p.Helper()
	must.Answer(p.Resign(p.Context(), &matchv1.ResignRequest{Id: id}))(p)
}

func (p *player) match(id string) *matchv1.Match {
	p.Helper()
	return must.Answer(p.GetMatch(p.Context(), &matchv1.GetMatchRequest{Id: id}))(p).GetMatch()
}

func (p *player) profile() *lobbyv1.Account {
	p.Helper()
	return must.Answer(p.GetOwnAccount(p.Context(), &lobbyv1.GetOwnAccountRequest{}))(p).GetAccount()
}

func (p *player) unfinished() []string {
	p.Helper()
	return ids(must.Answer(p.ListOwnMatches(p.Context(), &lobbyv1.ListOwnMatchesRequest{PageSize: 100}))(p).GetMatches())
}

// history returns the games of a player as p sees them, read two to a page.
func (p *player) history(of *player) []*lobbyv1.HistoryEntry {
	p.Helper()
	var entries []*lobbyv1.HistoryEntry
	for r := (&lobbyv1.ListHistoryRequest{Id: of.id, PageSize: 2}); ; {
		page := must.Answer(p.ListHistory(p.Context(), r))(p)
		entries = append(entries, page.GetEntries()...)
		if r.PageToken = page.GetNextPageToken(); r.PageToken == "" {
			return entries
		}
	}
}

func (p *player) awaitHistory(games int) {
	p.Helper()
	p.eventually("the game to reach the history", func() bool { return len(p.history(p)) >= games })
}

func ids[T interface{ GetId() string }](items []T) []string {
	var all []string
	for _, item := range items {
		all = append(all, item.GetId())
	}
	return all
}

func matchIDs(entries []*lobbyv1.HistoryEntry) []string {
	var all []string
	for _, entry := range entries {
		all = append(all, entry.GetMatch().GetId())
	}
	return all
}

func reason[T any](_ T, err error) apiv1.Reason { return fault.ReasonOf(err) }

func refused[T any](_ T, err error) func(testing.TB, apiv1.Reason) {
	return func(tb testing.TB, want apiv1.Reason) {
		tb.Helper()
		if got := fault.ReasonOf(err); got != want {
			tb.Errorf("got %v (%v), want %v", got, err, want)
		}
	}
}

func equal[T any](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if diff := cmp.Diff(want, got, protocmp.Transform(), cmpopts.EquateEmpty()); diff != "" {
		tb.Errorf("%s (-want +got):\n%s", what, diff)
	}
}
