package moderation

import (
	"cmp"
	"context"
	"errors"

	"github.com/tengen-go/tengen/internal/auth"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/matchclient"
	"github.com/tengen-go/tengen/services/lobby/internal/moderation/audit"
)

// InspectMatch implements ModerationService.
func (s *Service) InspectMatch(ctx context.Context, r *lobbyv1.InspectMatchRequest) (*matchv1.MatchResponse, error) {
	m, err := s.Matches.Inspect(ctx, r.GetId())
	return &matchv1.MatchResponse{Match: m}, err
}

// matchRequest is the request of an act on one match.
type matchRequest interface {
	audit.Request
	GetId() string
}

// decide acts on a match in which the caller has no seat, and answers with it.
func (s *Service) decide(ctx context.Context, r matchRequest, details string, needs func(*matchv1.Match) error) (*matchv1.MatchResponse, error) {
	_, err := s.Audit.Act(ctx, r, func(entry *lobbyv1.AuditEntry) error {
		entry.MatchId, entry.Details = r.GetId(), details
		m, err := s.Matches.Inspect(ctx, r.GetId())
		if matchclient.SeatOf(m, auth.From(ctx).ID) != nil {
			return errOwn
		}
		return cmp.Or(err, needs(m))
	})
	if err != nil && !errors.Is(err, audit.ErrNothingToDo) {
		return nil, err
	}
	return s.InspectMatch(ctx, &lobbyv1.InspectMatchRequest{Id: r.GetId()})
}

// AnnulMatch implements ModerationService.
func (s *Service) AnnulMatch(ctx context.Context, r *lobbyv1.AnnulMatchRequest) (*matchv1.MatchResponse, error) {
	return s.decide(ctx, r, "", func(m *matchv1.Match) error {
		if m.GetAnnulled() {
			return audit.ErrNothingToDo
		}
		return nil
	})
}

// EndMatch implements ModerationService.
func (s *Service) EndMatch(ctx context.Context, r *lobbyv1.EndMatchRequest) (*matchv1.MatchResponse, error) {
	details := map[gamev1.Color]string{gamev1.Color_COLOR_BLACK: "Black wins", gamev1.Color_COLOR_WHITE: "White wins"}[r.GetWinner()]
	return s.decide(ctx, r, cmp.Or(details, "no result"), func(m *matchv1.Match) error {
		if matchclient.Over(m) {
			return fault.Refused(apiv1.Reason_WRONG_PHASE, "moderation.matchOver", "The match is over; annul it instead.")
		}
		return nil
	})
}

// RemoveMessage implements ModerationService.
func (s *Service) RemoveMessage(ctx context.Context, r *lobbyv1.RemoveMessageRequest) (*lobbyv1.RemoveMessageResponse, error) {
	_, err := s.Audit.Act(ctx, r, func(entry *lobbyv1.AuditEntry) error {
		line, err := s.Matches.GetMessage(ctx, &matchv1.GetMessageRequest{Id: r.GetId(), MessageId: r.GetMessageId()})
		entry.AccountId, entry.MatchId, entry.Details = line.GetMessage().GetSenderId(), r.GetId(), "message "+r.GetMessageId()
		return err
	})
	return &lobbyv1.RemoveMessageResponse{}, err
}
