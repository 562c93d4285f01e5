package moderation

import (
	"context"
	"slices"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/durationpb"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/identity"
	"github.com/tengen-go/tengen/services/lobby/internal/identity/directory"
	"github.com/tengen-go/tengen/services/lobby/internal/players/inbox"
	"github.com/tengen-go/tengen/services/lobby/internal/players/ratings"
)

// changeOnce changes the account that an act is done to, unless that act has
// already changed it: a late repeat must not undo what came after.
func (s *Service) changeOnce(ctx context.Context, act *lobbyv1.AuditEntry, change func(*accountstore.Edit)) (*stored.Account, error) {
	return s.Accounts.Update(ctx, act.GetAccountId(), func(e *accountstore.Edit) error {
		if e.Live() && !slices.Contains(e.Acts, act.GetId()) {
			e.Acts = append(e.Acts[max(len(e.Acts)+1-keptActs, 0):], act.GetId())
			change(e)
		}
		return nil
	})
}

func (s *Service) changeAccount(e *accountstore.Edit, act *lobbyv1.AuditEntry, r proto.Message) {
	switch r := r.(type) {
	case *lobbyv1.SuspendAccountRequest:
		e.Suspension, e.PendingTasks().Exclude = sanction(act, r.GetDuration()), true
	case *lobbyv1.ReinstateAccountRequest:
		e.Suspension = nil
	case *lobbyv1.SilenceAccountRequest:
		e.Silence = sanction(act, r.GetDuration())
		inbox.Add(e.Account, notice(act, lobbyv1.InboxKind_INBOX_KIND_SILENCED, e.Silence.GetEndTime()))
	case *lobbyv1.UnsilenceAccountRequest:
		e.Silence = nil
	case *lobbyv1.CorrectRatingRequest:
		ratings.Correct(e, stored.KeepRating(corrected(e.Account, r)), act.GetId())
		inbox.Add(e.Account, notice(act, lobbyv1.InboxKind_INBOX_KIND_RATING_CORRECTED, nil))
	case *lobbyv1.SetRoleRequest:
		// A moderator who holds a code for the account must not gain its new role.
		identity.WithdrawReset(e.Account)
		e.Role = r.GetRole()
	case *lobbyv1.ResetPasswordRequest:
		identity.AllowReset(e.Account, s.Auth, act.GetId(), act.GetTime().AsTime())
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
	name, err := account.CleanName(r.GetName())
	if err != nil {
		return err
	}
	player, err := s.changeOnce(ctx, act, func(e *accountstore.Edit) { directory.ClaimName(e.Account, name) })
	if player.GetClaim() != nil {
		player, err = s.Accounts.SettleClaim(ctx, player)
	}
	if err != nil {
		return err
	}
	_, err = s.Accounts.UpdateLive(ctx, player.GetId(), accountstore.ErrNoAccount, func(e *accountstore.Edit) error {
		if e.GetName() != name {
			// A retry is then a new attempt.
			e.Acts = slices.DeleteFunc(e.Acts, func(id string) bool { return id == act.GetId() })
			return nil
		}
		inbox.Add(e.Account, notice(act, lobbyv1.InboxKind_INBOX_KIND_RENAMED, nil))
		return nil
	})
	if err == nil && player.GetName() != name {
		return directory.ErrTaken(name)
	}
	return err
}

// Erase takes the role and the sanctions out of an account that is being deleted.
func Erase(a *stored.Account) {
	a.Role, a.Suspension, a.Silence = lobbyv1.Role_ROLE_UNSPECIFIED, nil, nil
}
