package accounts

import (
	"context"
	"time"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/blocks"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/roster"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

// purgeAfter is how long the nameless record of a deleted account stays, so that
// the opponents in the games that it resigned still get their rating.
const purgeAfter = 24 * time.Hour

// DeleteAccount implements AccountService.
func (s *Service) DeleteAccount(ctx context.Context, r *lobbyv1.DeleteAccountRequest) (*lobbyv1.DeleteAccountResponse, error) {
	account, err := s.Roster.Read(ctx, auth.From(ctx).ID)
	if err != nil || !roster.Live(account) {
		return &lobbyv1.DeleteAccountResponse{}, err
	}
	if err := roster.Admit(ctx, account); err != nil {
		return nil, err
	}
	if !roster.Guest(account) {
		if err := s.confirm(ctx, account, r.GetPassword()); err != nil {
			return nil, err
		}
	}
	_, err = s.updateChecked(ctx, account, func(a *stored.Account) error {
		startDeletion(a, time.Now())
		a.Deletion.RemoveChat = r.GetRemoveChat()
		return nil
	})
	return &lobbyv1.DeleteAccountResponse{}, err
}

func startDeletion(a *stored.Account, now time.Time) {
	a.Name, a.Password, a.PasswordRequestId, a.Claim = "", nil, "", nil
	a.Sessions, a.ApiTokens, a.GuestExpireMs = nil, nil, 0
	a.Role, a.Suspension, a.Silence, a.ResetCode = lobbyv1.Role_ROLE_UNSPECIFIED, nil, nil, nil
	a.Inbox, a.OpenMatches, a.Tasks, a.CpuRank = nil, nil, nil, ""
	a.Deletion = &stored.Deletion{StartMs: now.UnixMilli()}
}

// leave takes a deleted account out of its challenges and matches. It notes how
// far it has come, so that a long history is got through across restarts.
func (s *Service) leave(ctx context.Context, account *stored.Account) error {
	if err := s.Challenges.CancelAll(ctx, account); err != nil {
		return err
	}
	if err := s.Games.Forget(ctx, account); err != nil {
		return err
	}
	if err := s.Roster.Unbind(ctx, account); err != nil {
		return err
	}
	_, err := s.Roster.Update(ctx, account.GetId(), func(e *roster.Edit) error {
		e.Identity, e.Blocked, e.DropIndexes = "", 0, []string{blocks.Index}
		e.Challenges, e.Deletion.PurgeMs = nil, time.Now().Add(purgeAfter).UnixMilli()
		return nil
	})
	return err
}
