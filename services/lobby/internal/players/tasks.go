package players

import (
	"cmp"
	"context"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/worker"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
)

// TasksJob returns the work of carrying a change of an account to its matches and
// challenges.
func (s *Service) TasksJob() worker.Job {
	return worker.Job{
		Name: "account-tasks", Every: 500 * time.Millisecond, Queue: worker.Queue{Store: s.Accounts.Store, Index: account.DueTasks},
		Step: worker.Due(s.Accounts.Store, account.DueTasks, 5*time.Second, 4, s.doTasks),
	}
}

// doTasks does an account's tasks. Each is safe to repeat.
func (s *Service) doTasks(ctx context.Context, id string) error {
	player, err := s.Accounts.Read(ctx, id)
	tasks := player.GetTasks()
	if err != nil || tasks == nil {
		return err
	}
	if tasks.GetExclude() && player.Suspended() {
		if err := cmp.Or(s.Challenges.CancelAll(ctx, player), s.History.Exclude(ctx, player)); err != nil {
			return err
		}
	}
	if err := worker.Each(tasks.GetCancelMatches(), 4, func(matchID string) error { return s.History.Withdraw(ctx, id, matchID) }); err != nil {
		return err
	}
	if tasks.GetVacation() {
		if err := s.History.TellVacation(ctx, player); err != nil {
			return err
		}
	}
	if tasks.GetRenamedMs() != 0 {
		if err := s.History.AnnounceRename(ctx, player); err != nil {
			return err
		}
	}
	_, err = s.Accounts.Update(ctx, id, func(e *accountstore.Edit) error {
		// What was added meanwhile stays.
		left := e.PendingTasks()
		left.Exclude = left.GetExclude() && (!tasks.GetExclude() || !proto.Equal(e.Suspension, player.GetSuspension()))
		left.Vacation = !proto.Equal(e.Vacation, player.GetVacation())
		left.CancelMatches = slices.DeleteFunc(left.CancelMatches, func(m string) bool { return slices.Contains(tasks.GetCancelMatches(), m) })
		if left.GetRenamedMs() == tasks.GetRenamedMs() {
			left.RenamedMs = 0
		}
		return nil
	})
	return err
}
