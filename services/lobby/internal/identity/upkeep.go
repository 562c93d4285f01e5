package identity

import (
	"context"
	"time"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/worker"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
)

// Job returns the work that falls due on accounts: sign-ups that a crash cut
// short, guests who never came back, and deletions.
func (s *Service) Job() worker.Job {
	return worker.Job{
		Name: "accounts", Every: time.Second,
		Step: worker.Due(s.Accounts.Store, account.DueAccounts, 5*time.Second, 4, s.processDue),
	}
}

func (s *Service) processDue(ctx context.Context, id string) error {
	now := time.Now()
	passed := func(ms int64) bool { return ms != 0 && ms <= now.UnixMilli() }
	player, err := s.Accounts.Update(ctx, id, func(e *accountstore.Edit) error {
		if e.Claim == nil && passed(e.GuestExpireMs) {
			s.startDeletion(e.Account, now)
		}
		e.Purge = passed(e.GetDeletion().GetPurgeMs()) && (len(e.Events) == 0 || s.Accounts.Feed == nil)
		return nil
	})
	switch {
	case player.GetClaim() != nil:
		_, err = s.Accounts.SettleClaim(ctx, player)
	case player.GetDeletion() != nil && player.GetDeletion().GetPurgeMs() == 0:
		err = s.leave(ctx, player)
	}
	return err
}
