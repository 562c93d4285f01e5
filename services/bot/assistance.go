package bot

import (
	"context"

	"github.com/tengen-go/tengen/internal/auth"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// checkAssistance refuses a key's question about a game that two people are playing.
// The match service has decided that before it asks, so the CPU's moves cost no more.
func (s *Service) checkAssistance(ctx context.Context, situation *botv1.Situation) error {
	if s.matches == nil || auth.From(ctx).Service {
		return nil
	}
	_, err := s.matches.CheckAssistance(ctx, &matchv1.CheckAssistanceRequest{Board: situation.GetPosition().GetBoard()})
	return err
}
