package identity

import (
	"context"
	"time"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/store"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/challenges"
)

// purgeAfter is how long the nameless entity of a deleted account stays, so that
// the opponents in the games that it resigned still get their rating.
const purgeAfter = 24 * time.Hour

// DeleteAccount implements AccountService.
func (s *Service) DeleteAccount(ctx context.Context, r *lobbyv1.DeleteAccountRequest) (*lobbyv1.DeleteAccountResponse, error) {
	player, err := s.Accounts.Read(ctx, auth.From(ctx).ID)
	if err != nil || !player.Live() {
		return &lobbyv1.DeleteAccountResponse{}, err
	}
	if err := accountstore.Admit(ctx, player); err != nil {
		return nil, err
	}
	if !player.Guest() {
		if err := s.confirm(ctx, player, r.GetPassword()); err != nil {
			return nil, err
		}
	}
	_, err = s.updateChecked(ctx, player, func(a *stored.Account) error {
		s.startDeletion(a, time.Now())
		a.Deletion.RemoveChat = r.GetRemoveChat()
		return nil
	})
	return &lobbyv1.DeleteAccountResponse{}, err
}

// Delete deletes an account with its chat, on someone else's word. Doing so again changes nothing.
func (s *Service) Delete(ctx context.Context, id string) error {
	_, err := s.Accounts.Update(ctx, id, func(e *accountstore.Edit) error {
		if e.Live() {
			s.startDeletion(e.Account, time.Now())
			e.Deletion.RemoveChat = true
		}
		return nil
	})
	return err
}

func (s *Service) startDeletion(a *stored.Account, now time.Time) {
	a.Name, a.Password, a.PasswordReceipt, a.ResetCode, a.Claim = "", nil, nil, nil, nil
	a.Sessions, a.ApiTokens, a.GuestExpireMs = nil, nil, 0
	a.Deletion = &stored.Deletion{StartMs: now.UnixMilli()}
	eraseOutsideLogin(a, now)
	for _, erase := range s.Erase {
		erase(a)
	}
}

// leave takes a deleted account out of its challenges, matches, boards and problems. It notes how
// far it has come, so that a long history is got through across restarts.
func (s *Service) leave(ctx context.Context, deleted *stored.Account) error {
	if err := s.Challenges.CancelAll(ctx, deleted); err != nil {
		return err
	}
	saveProgress := func(a *stored.Account, last store.Entry) {
		a.Deletion.AfterMatch, a.Deletion.AfterScore = last.Member, last.Score
	}
	if err := s.History.Forget(ctx, deleted, saveProgress); err != nil {
		return err
	}
	if err := s.ForgetReports(ctx, deleted.GetId()); err != nil {
		return err
	}
	if err := s.Accounts.Unbind(ctx, deleted); err != nil {
		return err
	}
	if s.Study != nil {
		if _, err := s.Study.ForgetStudent(ctx, &studyv1.ForgetStudentRequest{AccountId: deleted.GetId()}); err != nil {
			return err
		}
	}
	_, err := s.Accounts.Update(ctx, deleted.GetId(), func(e *accountstore.Edit) error {
		e.Identity, e.Blocked, e.DropIndexes = "", 0, []string{account.BlockIndex}
		e.Deletion.PurgeMs = time.Now().Add(purgeAfter).UnixMilli()
		challenges.Erase(e.Account)
		return nil
	})
	return err
}
