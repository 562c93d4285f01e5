// Package moderation serves ModerationService and KeyService. Every change is an
// act: it is checked, stored in the audit log, and then carried out, by the call
// itself or after a crash by a worker. So each way of carrying one out is safe to
// repeat.
package moderation

import (
	"context"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/credentials"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/games"
	"github.com/tengen-go/tengen/services/lobby/internal/reports"
	"github.com/tengen-go/tengen/services/lobby/internal/roster"
)

// Service implements ModerationService and KeyService.
type Service struct {
	lobbyv1.UnimplementedModerationServiceServer
	lobbyv1.UnimplementedKeyServiceServer

	Roster  roster.Roster
	Auth    *auth.Authority
	Games   *games.Games
	Reports *reports.Reports
	Keys    credentials.Stored
}

// carryOut gives an act its effect.
func (s *Service) carryOut(ctx context.Context, act *lobbyv1.AuditEntry, r proto.Message) (err error) {
	switch r := r.(type) {
	case *lobbyv1.ResolveReportRequest:
		return s.Reports.Resolve(ctx, r.GetId(), act)
	case *lobbyv1.RenameAccountRequest:
		return s.rename(ctx, act, r)
	case *lobbyv1.AnnulMatchRequest:
		_, err = s.Games.Recorded(ctx)(s.Games.Control.AnnulMatch(ctx, &matchv1.AnnulMatchRequest{Id: r.GetId()}))
	case *lobbyv1.EndMatchRequest:
		_, err = s.Games.Recorded(ctx)(s.Games.Control.EndMatch(ctx, &matchv1.EndMatchRequest{Id: r.GetId(), Winner: r.GetWinner()}))
	case *lobbyv1.RemoveMessageRequest:
		_, err = s.Games.Control.RemoveMessage(ctx, &matchv1.RemoveMessageRequest{Id: r.GetId(), MessageId: r.GetMessageId()})
	case *lobbyv1.CreateKeyRequest:
		key := &lobbyv1.Key{Id: act.GetId(), Name: r.GetName(), Scopes: r.GetScopes(), CreateTime: act.GetTime(), ExpireTime: r.GetExpireTime()}
		return s.Keys.AddKey(ctx, key, credentials.Secret(s.Auth, key.GetId()))
	case *lobbyv1.RevokeKeyRequest:
		return s.Keys.RevokeKey(ctx, r.GetId())
	default:
		_, err = s.changeOnce(ctx, act, func(e *roster.Edit) { s.changeAccount(e, act, r) })
	}
	return err
}

// CreateReport implements ModerationService.
func (s *Service) CreateReport(ctx context.Context, r *lobbyv1.CreateReportRequest) (*lobbyv1.CreateReportResponse, error) {
	id, err := s.Reports.Create(ctx, r)
	return &lobbyv1.CreateReportResponse{Id: id}, err
}

// ListReports implements ModerationService.
func (s *Service) ListReports(ctx context.Context, r *lobbyv1.ListReportsRequest) (*lobbyv1.ListReportsResponse, error) {
	return s.Reports.List(ctx, r)
}

// ResolveReport implements ModerationService.
func (s *Service) ResolveReport(ctx context.Context, r *lobbyv1.ResolveReportRequest) (*lobbyv1.ResolveReportResponse, error) {
	_, err := s.act(ctx, r, func(entry *lobbyv1.AuditEntry) error {
		report, err := s.Reports.Get(ctx, r.GetId())
		entry.AccountId, entry.MatchId, entry.Details = report.GetAccusedId(), report.GetMatchId(), "report "+r.GetId()
		switch {
		case report.GetResolveMs() != 0:
			return fault.New(apiv1.Reason_WRONG_STATE, "%s has resolved this report already.", report.GetResolver().GetName())
		case entry.GetAccountId() != "" && entry.GetAccountId() == auth.From(ctx).ID:
			return errOwn
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	report, err := s.Reports.Show(ctx, r.GetId())
	return &lobbyv1.ResolveReportResponse{Report: report}, err
}
