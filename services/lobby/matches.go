package lobby

import (
	"context"

	"google.golang.org/grpc"

	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/auth"
	"github.com/tengen-go/tengen/services/lobby/internal/games"
	"github.com/tengen-go/tengen/services/lobby/internal/openlist"
	"github.com/tengen-go/tengen/services/lobby/internal/roster"
	"github.com/tengen-go/tengen/services/lobby/internal/terms"
)

// matches implements LobbyService.
type matches struct {
	lobbyv1.UnimplementedLobbyServiceServer

	roster roster.Roster
	auth   *auth.Authority
	games  *games.Games
	open   *openlist.List
}

func (s *matches) CreateMatch(ctx context.Context, r *lobbyv1.CreateMatchRequest) (*lobbyv1.CreateMatchResponse, error) {
	host, err := s.roster.Caller(ctx)
	if err != nil {
		return nil, err
	}
	m, err := s.games.Open(ctx, host, &matchv1.CreateMatchRequest{
		Id: roster.RequestedID(s.auth, "match", host.GetId(), r.GetRequestId()),
		Settings: &matchv1.Settings{
			Mode: r.GetMode(), BoardSize: r.GetBoardSize(), Rules: r.GetRules(), Komi: r.Komi, Handicap: r.GetHandicap(),
			KoRule: r.GetKoRule(), TimeControl: r.GetTimeControl(), OnTimeout: r.GetOnTimeout(), CpuLevel: r.GetCpuLevel(),
			Rated: r.GetRated(), Private: r.GetPrivate(), StartPosition: r.GetStartPosition(),
		},
		Host:      terms.Entrant(roster.Entrant(host, r.GetLogLevel())),
		HostColor: terms.Side(r.GetColor(), r.GetMode()),
	})
	return &lobbyv1.CreateMatchResponse{Match: m, InviteCode: m.GetYou().GetInviteCode()}, err
}

func (s *matches) ListMatches(ctx context.Context, r *lobbyv1.ListMatchesRequest) (*lobbyv1.ListMatchesResponse, error) {
	page, err := s.games.Control.ListMatches(ctx, &matchv1.ListMatchesRequest{
		InProgress: r.GetInProgress(), BoardSize: r.GetBoardSize(), Rules: r.GetRules(), Speed: r.GetSpeed(), Rated: r.Rated,
		PageSize: r.GetPageSize(), PageToken: r.GetPageToken(),
	})
	return &lobbyv1.ListMatchesResponse{Matches: page.GetMatches(), NextPageToken: page.GetNextPageToken()}, err
}

func (s *matches) JoinMatch(ctx context.Context, r *lobbyv1.JoinMatchRequest) (*matchv1.MatchResponse, error) {
	player, err := s.roster.Caller(ctx)
	if err != nil {
		return nil, err
	}
	if err := s.games.Admit(ctx, player, r.GetId()); err != nil {
		return nil, err
	}
	return s.games.Recorded(ctx)(s.games.Control.SeatPlayer(ctx, &matchv1.SeatPlayerRequest{
		Id: r.GetId(), Player: terms.Entrant(roster.Entrant(player, r.GetLogLevel())), InviteCode: r.GetInviteCode(),
	}))
}

func (s *matches) AddCpu(ctx context.Context, r *lobbyv1.AddCpuRequest) (*matchv1.MatchResponse, error) {
	return s.games.Control.SeatCpu(ctx, &matchv1.SeatCpuRequest{Id: r.GetId(), AccountId: auth.From(ctx).ID, CpuLevel: r.GetCpuLevel()})
}

func (s *matches) CancelMatch(ctx context.Context, r *lobbyv1.CancelMatchRequest) (*matchv1.MatchResponse, error) {
	return s.games.Control.CancelMatch(ctx, &matchv1.CancelMatchRequest{Id: r.GetId(), AccountId: auth.From(ctx).ID})
}

func (s *matches) WatchLobby(_ *lobbyv1.WatchLobbyRequest, stream grpc.ServerStreamingServer[lobbyv1.LobbyEvent]) error {
	return s.open.Watch(stream.Context(), stream.Send)
}
