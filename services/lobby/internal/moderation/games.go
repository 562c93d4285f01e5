package moderation

import (
	"context"

	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// ListAccountMatches implements ModerationService.
func (s *Service) ListAccountMatches(ctx context.Context, r *lobbyv1.ListAccountMatchesRequest) (*lobbyv1.ListAccountMatchesResponse, error) {
	player, err := s.Accounts.Get(ctx, r.GetId())
	if err != nil {
		return nil, err
	}
	var own []*matchv1.Match
	page := &lobbyv1.ListAccountMatchesResponse{}
	if r.GetUnfinished() {
		own, page.NextPageToken, err = s.History.UnfinishedPage(ctx, player.GetId(), r)
	} else {
		var entries []*lobbyv1.HistoryEntry
		entries, page.NextPageToken, err = s.History.Page(ctx, player, player.GetId(), r)
		for _, entry := range entries {
			own = append(own, entry.GetMatch())
		}
	}
	if err != nil {
		return nil, err
	}
	// Those are the player's own views, with what is for them alone.
	ids := make([]string, len(own))
	for i, m := range own {
		ids[i] = m.GetId()
	}
	shown, err := s.Matches.ReadAny(ctx, ids...)
	for _, id := range ids {
		if m := shown[id]; m != nil {
			page.Matches = append(page.Matches, m)
		}
	}
	return page, err
}
