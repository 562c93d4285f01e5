package moderation

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/durationpb"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/auth"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/rating"
	"github.com/tengen-go/tengen/services/lobby/internal/accounts"
	"github.com/tengen-go/tengen/services/lobby/internal/inbox"
	"github.com/tengen-go/tengen/services/lobby/internal/roster"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

// keptActs is how many of the acts on it an account remembers. An act is done
// within seconds, so these are all that could come again.
const keptActs = 20

var errOwn = fault.New(apiv1.Reason_PERMISSION_DENIED, "This concerns yourself; leave it to another moderator.")

// accountRequest is the request of an act on one account.
type accountRequest interface {
	request
	GetId() string
}

// actOn acts on an account that the caller may act on. needs, unless it is nil,
// may refuse the account.
func (s *Service) actOn(ctx context.Context, r accountRequest, details string, needs func(*stored.Account) error) (*lobbyv1.AuditEntry, error) {
	return s.act(ctx, r, func(entry *lobbyv1.AuditEntry) error {
		entry.AccountId, entry.Details = r.GetId(), details
		switch account, err := s.Roster.Get(ctx, r.GetId()); {
		case err != nil:
			return err
		case account.GetId() == auth.From(ctx).ID:
			return errOwn
		case account.GetRole() != lobbyv1.Role_ROLE_UNSPECIFIED && !auth.From(ctx).Has(apiv1.Scope_SCOPE_ADMIN):
			return fault.New(apiv1.Reason_PERMISSION_DENIED, "Only an admin can do that to a moderator or an admin.")
		case needs == nil:
			return nil
		default:
			return needs(account)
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
	if roster.Guest(a) {
		return fault.New(apiv1.Reason_WRONG_STATE, "That is a guest, who has no name, rating or role of their own.")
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

// RenameAccount implements ModerationService.
func (s *Service) RenameAccount(ctx context.Context, r *lobbyv1.RenameAccountRequest) (*lobbyv1.ManagedAccountResponse, error) {
	name, err := roster.CleanName(r.GetName())
	if err != nil {
		return nil, err
	}
	account, err := s.Roster.Get(ctx, r.GetId())
	if err != nil {
		return nil, err
	}
	return s.manage(ctx, r, fmt.Sprintf("from %q to %q", account.GetName(), name), registered)
}

// CorrectRating implements ModerationService.
func (s *Service) CorrectRating(ctx context.Context, r *lobbyv1.CorrectRatingRequest) (*lobbyv1.ManagedAccountResponse, error) {
	account, err := s.Roster.Get(ctx, r.GetId())
	if err != nil {
		return nil, err
	}
	from, to := roster.ReadRating(account.GetRating()), corrected(account, r)
	return s.manage(ctx, r, fmt.Sprintf("from %.0f ± %.0f to %.0f ± %.0f", from.Value, from.Deviation, to.Value, to.Deviation), registered)
}

func corrected(a *stored.Account, r *lobbyv1.CorrectRatingRequest) rating.Rating {
	to := roster.ReadRating(a.GetRating())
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
			return fault.New(apiv1.Reason_WRONG_STATE, "That account does not log in with a password.")
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	code, kept := accounts.ResetCode(s.Auth, r.GetId(), act.GetId(), act.GetTime().AsTime())
	return &lobbyv1.ResetPasswordResponse{ResetCode: code, ExpireTime: timestamppb.New(time.UnixMilli(kept.GetExpireMs()))}, nil
}

// changeOnce changes the account that an act is done to, unless that act has
// already changed it: a late repeat must not undo what came after.
func (s *Service) changeOnce(ctx context.Context, act *lobbyv1.AuditEntry, change func(*roster.Edit)) (*stored.Account, error) {
	return s.Roster.Update(ctx, act.GetAccountId(), func(e *roster.Edit) error {
		if roster.Live(e.Account) && !slices.Contains(e.Acts, act.GetId()) {
			e.Acts = append(e.Acts[max(len(e.Acts)+1-keptActs, 0):], act.GetId())
			change(e)
		}
		return nil
	})
}

func (s *Service) changeAccount(e *roster.Edit, act *lobbyv1.AuditEntry, r proto.Message) {
	switch r := r.(type) {
	case *lobbyv1.SuspendAccountRequest:
		e.Suspension, e.Later().Exclude = sanction(act, r.GetDuration()), true
	case *lobbyv1.ReinstateAccountRequest:
		e.Suspension = nil
	case *lobbyv1.SilenceAccountRequest:
		e.Silence = sanction(act, r.GetDuration())
		inbox.Add(e.Account, notice(act, lobbyv1.InboxKind_INBOX_KIND_SILENCED, e.Silence.GetEndTime()))
	case *lobbyv1.UnsilenceAccountRequest:
		e.Silence = nil
	case *lobbyv1.CorrectRatingRequest:
		e.SetRating(roster.KeepRating(corrected(e.Account, r)), "", act.GetId())
		now := time.Now().UnixMilli()
		e.RatingCorrected, e.RatingCorrectedMs, e.RatingAdjustedMs = true, now, now
		inbox.Add(e.Account, notice(act, lobbyv1.InboxKind_INBOX_KIND_RATING_CORRECTED, nil))
	case *lobbyv1.SetRoleRequest:
		// A moderator who holds a code for the account must not gain its new role.
		e.Role, e.ResetCode = r.GetRole(), nil
	case *lobbyv1.ResetPasswordRequest:
		_, e.ResetCode = accounts.ResetCode(s.Auth, e.GetId(), act.GetId(), act.GetTime().AsTime())
	}
}

func sanction(act *lobbyv1.AuditEntry, d *durationpb.Duration) *lobbyv1.Sanction {
	made := &lobbyv1.Sanction{Reason: act.GetReason(), StartTime: act.GetTime()}
	if d != nil {
		made.EndTime = timestamppb.New(act.GetTime().AsTime().Add(d.AsDuration()))
	}
	return made
}

func notice(act *lobbyv1.AuditEntry, kind lobbyv1.InboxKind, end *timestamppb.Timestamp) *lobbyv1.InboxItem {
	return &lobbyv1.InboxItem{Id: act.GetId(), Kind: kind, Text: act.GetReason(), EndTime: end}
}

func (s *Service) rename(ctx context.Context, act *lobbyv1.AuditEntry, r *lobbyv1.RenameAccountRequest) error {
	name, err := roster.CleanName(r.GetName())
	if err != nil {
		return err
	}
	account, err := s.changeOnce(ctx, act, func(e *roster.Edit) { e.Claim = &stored.Claim{Name: name, CreateMs: time.Now().UnixMilli()} })
	if account.GetClaim() != nil {
		account, err = s.Roster.SettleClaim(ctx, account)
	}
	if err != nil {
		return err
	}
	_, err = s.Roster.UpdateLive(ctx, account.GetId(), roster.ErrNoAccount, func(e *roster.Edit) error {
		if e.GetName() != name {
			// A retry is then a new attempt.
			e.Acts = slices.DeleteFunc(e.Acts, func(id string) bool { return id == act.GetId() })
			return nil
		}
		inbox.Add(e.Account, notice(act, lobbyv1.InboxKind_INBOX_KIND_RENAMED, nil))
		return nil
	})
	if err == nil && account.GetName() != name {
		return roster.ErrTaken(name)
	}
	return err
}
