// Package moderation is the lobby's room for what moderators and admins do. Every
// change is an act in the audit log, and each way of carrying one out is safe to repeat.
package moderation

import (
	"cmp"
	"context"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/auth"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/identity"
	"github.com/tengen-go/tengen/services/lobby/internal/identity/directory"
	"github.com/tengen-go/tengen/services/lobby/internal/identity/keys"
	"github.com/tengen-go/tengen/services/lobby/internal/matchclient"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/arranged"
	"github.com/tengen-go/tengen/services/lobby/internal/moderation/audit"
	"github.com/tengen-go/tengen/services/lobby/internal/moderation/reports"
	"github.com/tengen-go/tengen/services/lobby/internal/players/history"
)

// Service implements ModerationService.
type Service struct {
	lobbyv1.UnimplementedModerationServiceServer

	Accounts directory.Directory
	Auth     *auth.Authority
	Matches  *matchclient.Client
	History  *history.Keeper
	Reports  *reports.Reports
	Keys     *keys.Service
	Identity *identity.Service
	Audit    *audit.Log
}

// CarryOut gives an act its effect.
func (s *Service) CarryOut(ctx context.Context, act *lobbyv1.AuditEntry, r proto.Message) (err error) {
	var changed *matchv1.MatchResponse
	switch r := r.(type) {
	case *lobbyv1.ResolveReportRequest:
		return s.Reports.Resolve(ctx, r.GetId(), act)
	case *lobbyv1.RenameAccountRequest:
		return s.rename(ctx, act, r)
	case *lobbyv1.EraseAccountRequest:
		return s.Identity.Delete(ctx, act.GetAccountId())
	case *lobbyv1.AnnulMatchRequest:
		changed, err = s.Matches.AnnulMatch(ctx, &matchv1.AnnulMatchRequest{Id: r.GetId()})
	case *lobbyv1.EndMatchRequest:
		changed, err = s.Matches.EndMatch(ctx, &matchv1.EndMatchRequest{Id: r.GetId(), Winner: r.GetWinner()})
	case *lobbyv1.RemoveMessageRequest:
		_, err = s.Matches.RemoveMessage(ctx, &matchv1.RemoveMessageRequest{Id: r.GetId(), MessageId: r.GetMessageId()})
	case *lobbyv1.CreateKeyRequest:
		return s.Keys.Add(ctx, act, r)
	case *lobbyv1.HandOverMatchesRequest:
		return arranged.HandOver(ctx, s.Accounts.Store, s.Matches, r.GetId(), r.GetToKeyId(), act.GetTime().AsTime())
	case *lobbyv1.RevokeKeyRequest:
		return s.Keys.Stored.RevokeKey(ctx, r.GetId())
	default:
		_, err = s.changeOnce(ctx, act, func(e *accountstore.Edit) { s.changeAccount(e, act, r) })
	}
	return cmp.Or(err, s.History.SyncPlayerLists(ctx, changed.GetMatch()))
}

// ListAuditLog implements ModerationService.
func (s *Service) ListAuditLog(ctx context.Context, r *lobbyv1.ListAuditLogRequest) (*lobbyv1.ListAuditLogResponse, error) {
	return s.Audit.List(ctx, r)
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
	_, err := s.Audit.Act(ctx, r, func(entry *lobbyv1.AuditEntry) error {
		report, err := s.Reports.Get(ctx, r.GetId())
		entry.AccountId, entry.MatchId, entry.Details = report.GetAccusedId(), report.GetMatchId(), "report "+r.GetId()
		switch {
		case report.GetResolveMs() != 0:
			return fault.Refused(apiv1.Reason_WRONG_STATE, "report.resolved", "This report has been resolved already.")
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
