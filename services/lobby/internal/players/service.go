// Package players is the lobby's room for what a player has done and is told: their
// matches and history, rating, inbox, vacation, export and own stream.
package players

import (
	"context"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/auth"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/challenges"
	"github.com/tengen-go/tengen/services/lobby/internal/players/export"
	"github.com/tengen-go/tengen/services/lobby/internal/players/history"
	"github.com/tengen-go/tengen/services/lobby/internal/players/stream"
)

// Service implements PlayerService.
type Service struct {
	lobbyv1.UnimplementedPlayerServiceServer

	Accounts   accountstore.Accounts
	History    *history.Keeper
	Challenges *challenges.Service
	Streams    stream.Streams
	Exporter   export.Exporter
	// ToExport returns the account that a request names, if the caller may have its data.
	ToExport func(context.Context, *lobbyv1.ExportAccountRequest) (*stored.Account, error)
}

// ListOwnMatches implements PlayerService.
func (s *Service) ListOwnMatches(ctx context.Context, r *lobbyv1.ListOwnMatchesRequest) (*lobbyv1.ListOwnMatchesResponse, error) {
	player, err := s.Accounts.Caller(ctx)
	if err != nil {
		return nil, err
	}
	page, next, err := s.History.UnfinishedPage(ctx, player.GetId(), r)
	return &lobbyv1.ListOwnMatchesResponse{Matches: page, NextPageToken: next}, err
}

// ListHistory implements PlayerService.
func (s *Service) ListHistory(ctx context.Context, r *lobbyv1.ListHistoryRequest) (*lobbyv1.ListHistoryResponse, error) {
	player, err := s.Accounts.Get(ctx, r.GetId())
	if err != nil {
		return nil, err
	}
	entries, next, err := s.History.Page(ctx, player, auth.From(ctx).ID, r)
	return &lobbyv1.ListHistoryResponse{Entries: entries, NextPageToken: next}, err
}

// ListLeaderboard implements PlayerService.
func (s *Service) ListLeaderboard(ctx context.Context, r *lobbyv1.ListLeaderboardRequest) (*lobbyv1.ListLeaderboardResponse, error) {
	index := account.Leaderboard
	if r.GetExcludeProvisional() {
		index = account.Settled
	}
	accounts, next, err := s.Accounts.List(ctx, index, r)
	return &lobbyv1.ListLeaderboardResponse{Accounts: accountstore.Profiles(accounts), NextPageToken: next}, err
}

// ListRatings implements PlayerService.
func (s *Service) ListRatings(ctx context.Context, r *lobbyv1.ListRatingsRequest) (*lobbyv1.ListRatingsResponse, error) {
	player, err := s.Accounts.Get(ctx, r.GetId())
	if err != nil {
		return nil, err
	}
	points, next, err := s.History.Ratings(ctx, player, auth.From(ctx).ID, r.GetPageToken())
	return &lobbyv1.ListRatingsResponse{Points: points, NextPageToken: next}, err
}

// ListCurrentMatches implements PlayerService.
func (s *Service) ListCurrentMatches(ctx context.Context, r *lobbyv1.ListCurrentMatchesRequest) (*lobbyv1.ListCurrentMatchesResponse, error) {
	if _, err := s.Accounts.Get(ctx, r.GetId()); err != nil {
		return nil, err
	}
	page, next, err := s.History.Current(ctx, r.GetId(), r)
	return &lobbyv1.ListCurrentMatchesResponse{Matches: page, NextPageToken: next}, err
}

// ExportOwnData implements PlayerService.
func (s *Service) ExportOwnData(ctx context.Context, r *lobbyv1.ExportOwnDataRequest) (*lobbyv1.ExportOwnDataResponse, error) {
	player, err := s.Accounts.Caller(ctx)
	if err != nil {
		return nil, err
	}
	return s.Exporter.Page(ctx, player, r)
}

// ExportAccount implements PlayerService.
func (s *Service) ExportAccount(ctx context.Context, r *lobbyv1.ExportAccountRequest) (*lobbyv1.ExportOwnDataResponse, error) {
	player, err := s.ToExport(ctx, r)
	if err != nil {
		return nil, err
	}
	return s.Exporter.Page(ctx, player, r)
}

// WatchPlayer implements PlayerService.
func (s *Service) WatchPlayer(_ *lobbyv1.WatchPlayerRequest, out grpc.ServerStreamingServer[lobbyv1.PlayerEvent]) error {
	return s.Streams.Watch(out.Context(), out.Send)
}
