package accounts

import (
	"cmp"
	"context"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/worker"
	"github.com/tengen-go/tengen/services/lobby/internal/roster"
)

// TasksJob returns the work of carrying a change of an account to its matches and
// challenges.
func (s *Service) TasksJob() worker.Job {
	return worker.Job{
		Name: "account-tasks", Every: 500 * time.Millisecond, Queue: worker.Queue{Store: s.Roster.Store, Index: roster.DueTasks},
		Step: worker.Due(s.Roster.Store, roster.DueTasks, 5*time.Second, 4, s.doTasks),
	}
}

// doTasks does an account's tasks. Each is safe to repeat.
func (s *Service) doTasks(ctx context.Context, id string) error {
	account, err := s.Roster.Read(ctx, id)
	tasks := account.GetTasks()
	if err != nil || tasks == nil {
		return err
	}
	if tasks.GetExclude() && roster.Suspended(account) {
		if err := cmp.Or(s.Challenges.CancelAll(ctx, account), s.Games.Exclude(ctx, account)); err != nil {
			return err
		}
	}
	if err := worker.Each(tasks.GetCancelMatches(), 4, func(matchID string) error { return s.Games.Withdraw(ctx, id, matchID) }); err != nil {
		return err
	}
	if tasks.GetVacation() {
		if err := s.Games.TellVacation(ctx, account); err != nil {
			return err
		}
	}
	if tasks.GetRenaming() != nil {
		if err := s.Games.Rename(ctx, account); err != nil {
			return err
		}
	}
	_, err = s.Roster.Update(ctx, id, func(e *roster.Edit) error {
		// What was added meanwhile stays.
		left := e.Later()
		left.Exclude = left.GetExclude() && (!tasks.GetExclude() || !proto.Equal(e.Suspension, account.GetSuspension()))
		left.Vacation = !proto.Equal(e.Vacation, account.GetVacation())
		left.CancelMatches = slices.DeleteFunc(left.CancelMatches, func(m string) bool { return slices.Contains(tasks.GetCancelMatches(), m) })
		if left.GetRenaming().GetName() == tasks.GetRenaming().GetName() {
			left.Renaming = nil
		}
		return nil
	})
	return err
}
