package moderation

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/auth"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/rating"
	"github.com/tengen-go/tengen/services/lobby/internal/identity"
	"github.com/tengen-go/tengen/services/lobby/internal/moderation/audit"
)

// keptActs is how many of the acts on it an account remembers. An act is done
// within seconds, so these are all that could come again.
const keptActs = 20

var errOwn = fault.Refused(apiv1.Reason_PERMISSION_DENIED, "moderation.self", "This concerns yourself; leave it to another moderator.")

// accountRequest is the request of an act on one account.
type accountRequest interface {
	audit.Request
	GetId() string
}

// actOn acts on an account that the caller may act on. needs, unless it is nil,
// may refuse the account.
func (s *Service) actOn(ctx context.Context, r accountRequest, details string, needs func(*stored.Account) error) (*lobbyv1.AuditEntry, error) {
	return s.Audit.Act(ctx, r, func(entry *lobbyv1.AuditEntry) error {
		entry.AccountId, entry.Details = r.GetId(), details
		switch player, err := s.Accounts.Get(ctx, r.GetId()); {
		case err != nil:
			return err
		case player.GetId() == auth.From(ctx).ID:
			return errOwn
		case player.GetRole() != lobbyv1.Role_ROLE_UNSPECIFIED && !auth.From(ctx).Has(apiv1.Scope_SCOPE_ADMIN):
			return fault.Refused(apiv1.Reason_PERMISSION_DENIED, "moderation.staff", "Only an admin can do that to a moderator or an admin.")
		case needs == nil:
			return nil
		default:
			return needs(player)
		}
	})
}

// manage is [Service.actOn] that answers with the account.
func (s *Service) manage(ctx context.Context, r accountRequest, details string, needs func(*stored.Account) error) (*lobbyv1.ManagedAccountResponse, error) {
	if _, err := s.actOn(ctx, r, details, needs); err != nil {
		return nil, err
	}
	return s.InspectAccount(ctx, &lobbyv1.InspectAccountRequest{Id: r.GetId()})
}

func registered(a *stored.Account) error {
	if a.Guest() {
		return fault.Refused(apiv1.Reason_WRONG_STATE, "moderation.guest", "That is a guest, who has no name, rating or role of their own.")
	}
	return nil
}

func term(d *durationpb.Duration) string {
	if d == nil {
		return "for good"
	}
	return "for " + d.AsDuration().String()
}

// SuspendAccount implements ModerationService.
func (s *Service) SuspendAccount(ctx context.Context, r *lobbyv1.SuspendAccountRequest) (*lobbyv1.ManagedAccountResponse, error) {
	return s.manage(ctx, r, term(r.GetDuration()), nil)
}

// ReinstateAccount implements ModerationService.
func (s *Service) ReinstateAccount(ctx context.Context, r *lobbyv1.ReinstateAccountRequest) (*lobbyv1.ManagedAccountResponse, error) {
	return s.manage(ctx, r, "", nil)
}

// SilenceAccount implements ModerationService.
func (s *Service) SilenceAccount(ctx context.Context, r *lobbyv1.SilenceAccountRequest) (*lobbyv1.ManagedAccountResponse, error) {
	return s.manage(ctx, r, term(r.GetDuration()), nil)
}

// UnsilenceAccount implements ModerationService.
func (s *Service) UnsilenceAccount(ctx context.Context, r *lobbyv1.UnsilenceAccountRequest) (*lobbyv1.ManagedAccountResponse, error) {
	return s.manage(ctx, r, "", nil)
}

// RenameAccount implements ModerationService. The log keeps neither name.
func (s *Service) RenameAccount(ctx context.Context, r *lobbyv1.RenameAccountRequest) (*lobbyv1.ManagedAccountResponse, error) {
	if _, err := account.CleanName(r.GetName()); err != nil {
		return nil, err
	}
	return s.manage(ctx, r, "", registered)
}

// CorrectRating implements ModerationService.
func (s *Service) CorrectRating(ctx context.Context, r *lobbyv1.CorrectRatingRequest) (*lobbyv1.ManagedAccountResponse, error) {
	player, err := s.Accounts.Get(ctx, r.GetId())
	if err != nil {
		return nil, err
	}
	from, to := stored.ReadRating(player.GetRating()), corrected(player, r)
	return s.manage(ctx, r, fmt.Sprintf("from %.0f ± %.0f to %.0f ± %.0f", from.Value, from.Deviation, to.Value, to.Deviation), registered)
}

func corrected(a *stored.Account, r *lobbyv1.CorrectRatingRequest) rating.Rating {
	to := stored.ReadRating(a.GetRating())
	to.Value, to.Deviation = float64(r.GetValue()), cmp.Or(float64(r.GetDeviation()), to.Deviation)
	return to
}

// SetRole implements ModerationService.
func (s *Service) SetRole(ctx context.Context, r *lobbyv1.SetRoleRequest) (*lobbyv1.ManagedAccountResponse, error) {
	role := strings.Replace(strings.ToLower(strings.TrimPrefix(r.GetRole().String(), "ROLE_")), "unspecified", "player", 1)
	return s.manage(ctx, r, "to "+role, registered)
}

// ResetPassword implements ModerationService.
func (s *Service) ResetPassword(ctx context.Context, r *lobbyv1.ResetPasswordRequest) (*lobbyv1.ResetPasswordResponse, error) {
	act, err := s.actOn(ctx, r, "", func(a *stored.Account) error {
		if a.GetPassword() == nil {
			return fault.Refused(apiv1.Reason_WRONG_STATE, "moderation.noPassword", "That account does not log in with a password.")
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	code, kept := identity.ResetCode(s.Auth, r.GetId(), act.GetId(), act.GetTime().AsTime())
	return &lobbyv1.ResetPasswordResponse{ResetCode: code, ExpireTime: timestamppb.New(time.UnixMilli(kept.GetExpireMs()))}, nil
}
