package accounts

import (
	"context"
	"time"

	"github.com/tengen-go/tengen/internal/worker"
	"github.com/tengen-go/tengen/services/lobby/internal/roster"
)

// Job returns the work that falls due on accounts: sign-ups that a crash cut
// short, guests who never came back, and deletions.
func (s *Service) Job() worker.Job {
	return worker.Job{
		Name: "accounts", Every: time.Second,
		Step: worker.Due(s.Roster.Store, roster.DueAccounts, 5*time.Second, 4, s.processDue),
	}
}

func (s *Service) processDue(ctx context.Context, id string) error {
	now := time.Now()
	passed := func(ms int64) bool { return ms != 0 && ms <= now.UnixMilli() }
	account, err := s.Roster.Update(ctx, id, func(e *roster.Edit) error {
		if e.Claim == nil && passed(e.GuestExpireMs) {
			startDeletion(e.Account, now)
		}
		e.Purge = passed(e.GetDeletion().GetPurgeMs()) && (len(e.Events) == 0 || s.Roster.Announced == nil)
		return nil
	})
	switch {
	case account.GetClaim() != nil:
		_, err = s.Roster.SettleClaim(ctx, account)
	case account.GetDeletion() != nil && account.GetDeletion().GetPurgeMs() == 0:
		err = s.leave(ctx, account)
	}
	return err
}
