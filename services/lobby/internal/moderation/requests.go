package moderation

import (
	"context"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/auditlog"
	"github.com/tengen-go/tengen/internal/auth"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/identity/directory"
)

// subjectRequest names the account whose data someone asks for, or asks to have deleted.
type subjectRequest interface {
	GetId() string
	GetExternalId() string
}

// subject returns the account that a request names, if the caller may answer for it.
func (s *Service) subject(ctx context.Context, r subjectRequest) (player *stored.Account, err error) {
	switch byExternalID := r.GetId() == "-"; {
	case byExternalID != (r.GetExternalId() != ""):
		return nil, fault.BadField("externalId", "moderation.externalId", `goes with the id "-", and only with that`)
	case byExternalID:
		player, err = s.Accounts.ByIdentity(ctx, directory.External(r.GetExternalId()))
	default:
		player, err = s.Accounts.Get(ctx, r.GetId())
	}
	switch {
	case err != nil || auth.From(ctx).Has(apiv1.Scope_SCOPE_ADMIN):
		return player, err
	case player.GetKind() != lobbyv1.AccountKind_ACCOUNT_KIND_EXTERNAL || player.GetRole() != lobbyv1.Role_ROLE_UNSPECIFIED:
		return nil, fault.Refused(apiv1.Reason_PERMISSION_DENIED, "moderation.notSiteAccount",
			"Only an admin can do that to an account that has a role, or that the site's backend did not make.")
	default:
		return player, nil
	}
}

// EraseAccount implements ModerationService.
func (s *Service) EraseAccount(ctx context.Context, r *lobbyv1.EraseAccountRequest) (*lobbyv1.EraseAccountResponse, error) {
	_, err := s.Audit.Act(ctx, r, func(entry *lobbyv1.AuditEntry) error {
		player, err := s.subject(ctx, r)
		if entry.AccountId = player.GetId(); err == nil && player.GetId() == auth.From(ctx).ID {
			return errOwn
		}
		return err
	})
	return &lobbyv1.EraseAccountResponse{}, err
}

// ToExport returns the account whose data the caller asks for, and logs the first page.
func (s *Service) ToExport(ctx context.Context, r *lobbyv1.ExportAccountRequest) (*stored.Account, error) {
	player, err := s.subject(ctx, r)
	if err == nil && r.GetPageToken() == "" {
		_, err = auditlog.Record(ctx, s.Accounts.Store, r, &lobbyv1.AuditEntry{AccountId: player.GetId()})
	}
	return player, err
}
