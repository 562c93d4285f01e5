package lobby

import (
	"context"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/internal/auth"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/export"
	"github.com/tengen-go/tengen/services/lobby/internal/games"
	"github.com/tengen-go/tengen/services/lobby/internal/playerstream"
	"github.com/tengen-go/tengen/services/lobby/internal/roster"
)

// players implements PlayerService.
type players struct {
	lobbyv1.UnimplementedPlayerServiceServer

	roster   roster.Roster
	games    *games.Games
	streams  playerstream.Streams
	exporter export.Exporter
}

func (s *players) ListOwnMatches(ctx context.Context, r *lobbyv1.ListOwnMatchesRequest) (*lobbyv1.ListOwnMatchesResponse, error) {
	player, err := s.roster.Caller(ctx)
	if err != nil {
		return nil, err
	}
	page, next, err := s.games.UnfinishedPage(ctx, player.GetId(), r)
	return &lobbyv1.ListOwnMatchesResponse{Matches: page, NextPageToken: next}, err
}

func (s *players) ListHistory(ctx context.Context, r *lobbyv1.ListHistoryRequest) (*lobbyv1.ListHistoryResponse, error) {
	player, err := s.roster.Get(ctx, r.GetId())
	if err != nil {
		return nil, err
	}
	entries, next, err := s.games.History(ctx, player, auth.From(ctx).ID, r)
	return &lobbyv1.ListHistoryResponse{Entries: entries, NextPageToken: next}, err
}

func (s *players) ListLeaderboard(ctx context.Context, r *lobbyv1.ListLeaderboardRequest) (*lobbyv1.ListLeaderboardResponse, error) {
	index := roster.Leaderboard
	if r.GetExcludeProvisional() {
		index = roster.Settled
	}
	accounts, next, err := s.roster.List(ctx, index, r)
	return &lobbyv1.ListLeaderboardResponse{Accounts: roster.Profiles(accounts), NextPageToken: next}, err
}

func (s *players) ListRatings(ctx context.Context, r *lobbyv1.ListRatingsRequest) (*lobbyv1.ListRatingsResponse, error) {
	player, err := s.roster.Get(ctx, r.GetId())
	if err != nil {
		return nil, err
	}
	points, next, err := s.games.Ratings(ctx, player, auth.From(ctx).ID, r.GetPageToken())
	return &lobbyv1.ListRatingsResponse{Points: points, NextPageToken: next}, err
}

func (s *players) ListCurrentMatches(ctx context.Context, r *lobbyv1.ListCurrentMatchesRequest) (*lobbyv1.ListCurrentMatchesResponse, error) {
	if _, err := s.roster.Get(ctx, r.GetId()); err != nil {
		return nil, err
	}
	page, next, err := s.games.Current(ctx, r.GetId(), r)
	return &lobbyv1.ListCurrentMatchesResponse{Matches: page, NextPageToken: next}, err
}

func (s *players) ExportOwnData(ctx context.Context, r *lobbyv1.ExportOwnDataRequest) (*lobbyv1.ExportOwnDataResponse, error) {
	return s.exporter.Page(ctx, r)
}

func (s *players) WatchPlayer(_ *lobbyv1.WatchPlayerRequest, stream grpc.ServerStreamingServer[lobbyv1.PlayerEvent]) error {
	return s.streams.Watch(stream.Context(), stream.Send)
}
