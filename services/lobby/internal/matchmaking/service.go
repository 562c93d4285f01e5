// Package matchmaking is the lobby's room for every way to a match: the open list,
// quick match, challenges and arranged matches, with the catalogue of options.
package matchmaking

import (
	"cmp"
	"context"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/options"
	"github.com/tengen-go/tengen/internal/receipt"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/matchclient"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/arranged"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/newmatch"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/openlist"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/terms"
	"github.com/tengen-go/tengen/services/lobby/internal/players/history"
)

// Service implements LobbyService.
type Service struct {
	lobbyv1.UnimplementedLobbyServiceServer

	Accounts accountstore.Accounts
	Auth     *auth.Authority
	Matches  *matchclient.Client
	History  *history.Keeper
	Maker    *newmatch.Maker
	Open     *openlist.List
	Arranger *arranged.Arranger
}

// CreateMatch implements LobbyService.
func (s *Service) CreateMatch(ctx context.Context, r *lobbyv1.CreateMatchRequest) (*lobbyv1.CreateMatchResponse, error) {
	host, err := s.Accounts.Caller(ctx)
	if err != nil {
		return nil, err
	}
	m, err := s.Maker.Open(ctx, host, &matchv1.CreateMatchRequest{
		Id:        receipt.IDFor(s.Auth, "match", host.GetId(), r.GetRequestId()),
		Settings:  options.From(r),
		Host:      matchclient.Entrant(accountstore.Entrant(host, r.GetLogLevel())),
		HostColor: terms.Side(r.GetColor(), r.GetMode()),
		MinRank:   r.GetMinRank(), MaxRank: r.GetMaxRank(),
	})
	return &lobbyv1.CreateMatchResponse{Match: m, InviteCode: m.GetYou().GetInviteCode()}, err
}

// ListMatches implements LobbyService.
func (s *Service) ListMatches(ctx context.Context, r *lobbyv1.ListMatchesRequest) (*lobbyv1.ListMatchesResponse, error) {
	page, err := s.Matches.ListMatches(ctx, &matchv1.ListMatchesRequest{
		InProgress: r.GetInProgress(), BoardSize: r.GetBoardSize(), Rules: r.GetRules(), Speed: r.GetSpeed(), Rated: r.Rated,
		PageSize: r.GetPageSize(), PageToken: r.GetPageToken(),
	})
	var blocked map[string]bool
	if err == nil && !r.GetInProgress() {
		blocked, err = account.Blocks(ctx, s.Accounts.Store, auth.From(ctx).ID)
	}
	return &lobbyv1.ListMatchesResponse{Matches: openlist.WithoutHosts(page.GetMatches(), blocked), NextPageToken: page.GetNextPageToken()}, err
}

// JoinMatch implements LobbyService.
func (s *Service) JoinMatch(ctx context.Context, r *lobbyv1.JoinMatchRequest) (*matchv1.MatchResponse, error) {
	player, err := s.Accounts.Caller(ctx)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(s.Maker.Admit(ctx, player, r.GetId()), s.Maker.RefuseBlocked(ctx, player, r.GetId())); err != nil {
		return nil, err
	}
	answer, err := s.Matches.SeatPlayer(ctx, &matchv1.SeatPlayerRequest{
		Id: r.GetId(), Player: matchclient.Entrant(accountstore.Entrant(player, r.GetLogLevel())), InviteCode: r.GetInviteCode(),
	})
	return answer, cmp.Or(err, s.History.SyncPlayerLists(ctx, answer.GetMatch()))
}

// AddCpu implements LobbyService.
func (s *Service) AddCpu(ctx context.Context, r *lobbyv1.AddCpuRequest) (*matchv1.MatchResponse, error) {
	answer, err := s.Matches.SeatCpu(ctx, &matchv1.SeatCpuRequest{
		Id: r.GetId(), AccountId: auth.From(ctx).ID, CpuLevel: r.GetCpuLevel(), CpuRank: r.GetCpuRank(),
	})
	return answer, cmp.Or(err, s.History.SyncPlayerLists(ctx, answer.GetMatch()))
}

// CancelMatch implements LobbyService.
func (s *Service) CancelMatch(ctx context.Context, r *lobbyv1.CancelMatchRequest) (*matchv1.MatchResponse, error) {
	return s.Matches.CancelMatch(ctx, &matchv1.CancelMatchRequest{Id: r.GetId(), AccountId: auth.From(ctx).ID})
}

// WatchLobby implements LobbyService.
func (s *Service) WatchLobby(_ *lobbyv1.WatchLobbyRequest, stream grpc.ServerStreamingServer[lobbyv1.LobbyEvent]) error {
	return s.Open.Watch(stream.Context(), auth.From(stream.Context()).ID, stream.Send)
}

// ArrangeMatch implements LobbyService.
func (s *Service) ArrangeMatch(ctx context.Context, r *lobbyv1.ArrangeMatchRequest) (*lobbyv1.ArrangeMatchResponse, error) {
	return s.Arranger.Arrange(ctx, r)
}

// ListArrangedMatches implements LobbyService.
func (s *Service) ListArrangedMatches(ctx context.Context, r *lobbyv1.ListArrangedMatchesRequest) (*lobbyv1.ListMatchesResponse, error) {
	return s.Arranger.List(ctx, r)
}

// CancelArrangedMatch implements LobbyService.
func (s *Service) CancelArrangedMatch(ctx context.Context, r *lobbyv1.CancelArrangedMatchRequest) (*matchv1.MatchResponse, error) {
	return s.Arranger.Cancel(ctx, r.GetId())
}

// StopArrangedMatch implements LobbyService.
func (s *Service) StopArrangedMatch(ctx context.Context, r *lobbyv1.StopArrangedMatchRequest) (*matchv1.MatchResponse, error) {
	return s.Arranger.Stop(ctx, r.GetId())
}
