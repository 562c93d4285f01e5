package lobby

import (
	"cmp"
	"context"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/options"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/arranged"
	"github.com/tengen-go/tengen/services/lobby/internal/games"
	"github.com/tengen-go/tengen/services/lobby/internal/openlist"
	"github.com/tengen-go/tengen/services/lobby/internal/roster"
	"github.com/tengen-go/tengen/services/lobby/internal/terms"
)

// matches implements LobbyService.
type matches struct {
	lobbyv1.UnimplementedLobbyServiceServer

	roster   roster.Roster
	auth     *auth.Authority
	games    *games.Games
	open     *openlist.List
	arranged *arranged.Matches
}

func (s *matches) CreateMatch(ctx context.Context, r *lobbyv1.CreateMatchRequest) (*lobbyv1.CreateMatchResponse, error) {
	host, err := s.roster.Caller(ctx)
	if err != nil {
		return nil, err
	}
	m, err := s.games.Open(ctx, host, &matchv1.CreateMatchRequest{
		Id:        roster.RequestedID(s.auth, "match", host.GetId(), r.GetRequestId()),
		Settings:  options.From(r),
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
	if err := cmp.Or(s.games.Admit(ctx, player, r.GetId()), s.games.RefuseBlocked(ctx, player.GetId(), r.GetId())); err != nil {
		return nil, err
	}
	return s.games.Recorded(ctx)(s.games.Control.SeatPlayer(ctx, &matchv1.SeatPlayerRequest{
		Id: r.GetId(), Player: terms.Entrant(roster.Entrant(player, r.GetLogLevel())), InviteCode: r.GetInviteCode(),
	}))
}

func (s *matches) AddCpu(ctx context.Context, r *lobbyv1.AddCpuRequest) (*matchv1.MatchResponse, error) {
	return s.games.Control.SeatCpu(ctx, &matchv1.SeatCpuRequest{
		Id: r.GetId(), AccountId: auth.From(ctx).ID, CpuLevel: r.GetCpuLevel(), CpuRank: r.GetCpuRank(),
	})
}

func (s *matches) CancelMatch(ctx context.Context, r *lobbyv1.CancelMatchRequest) (*matchv1.MatchResponse, error) {
	return s.games.Control.CancelMatch(ctx, &matchv1.CancelMatchRequest{Id: r.GetId(), AccountId: auth.From(ctx).ID})
}

func (s *matches) WatchLobby(_ *lobbyv1.WatchLobbyRequest, stream grpc.ServerStreamingServer[lobbyv1.LobbyEvent]) error {
	return s.open.Watch(stream.Context(), stream.Send)
}

func (s *matches) ArrangeMatch(ctx context.Context, r *lobbyv1.ArrangeMatchRequest) (*lobbyv1.ArrangeMatchResponse, error) {
	return s.arranged.Arrange(ctx, r)
}

func (s *matches) ListArrangedMatches(ctx context.Context, r *lobbyv1.ListArrangedMatchesRequest) (*lobbyv1.ListMatchesResponse, error) {
	return s.arranged.List(ctx, r)
}

func (s *matches) CancelArrangedMatch(ctx context.Context, r *lobbyv1.CancelArrangedMatchRequest) (*matchv1.MatchResponse, error) {
	return s.arranged.Cancel(ctx, r.GetId())
}
