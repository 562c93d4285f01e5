package lobby

import (
	"context"

	"google.golang.org/grpc"

	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/auth"
	"github.com/tengen-go/tengen/pkg/store"
	"github.com/tengen-go/tengen/services/lobby/internal/feed"
	"github.com/tengen-go/tengen/services/lobby/internal/games"
	"github.com/tengen-go/tengen/services/lobby/internal/paging"
	"github.com/tengen-go/tengen/services/lobby/internal/roster"
)

// players implements PlayerService.
type players struct {
	lobbyv1.UnimplementedPlayerServiceServer

	roster roster.Roster
	games  *games.Games
	feed   feed.Feed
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
	entries, next, err := paging.Descend(ctx, s.roster.Store, store.Key{}, roster.Leaderboard, r)
	if err != nil {
		return nil, err
	}
	page := &lobbyv1.ListLeaderboardResponse{NextPageToken: next}
	for _, e := range entries {
		account, err := s.roster.Read(ctx, e.Member)
		if err != nil {
			return nil, err
		}
		if roster.Live(account) {
			page.Accounts = append(page.Accounts, roster.Profile(account))
		}
	}
	return page, nil
}

func (s *players) WatchPlayer(_ *lobbyv1.WatchPlayerRequest, stream grpc.ServerStreamingServer[lobbyv1.PlayerEvent]) error {
	return s.feed.Watch(stream.Context(), stream.Send)
}
