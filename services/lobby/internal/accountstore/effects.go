package accountstore

import (
	"strconv"
	"time"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/feedtype"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
)

// addEffects completes an edit with all that follows from how the account changed.
func (s Accounts) addEffects(before *stored.Account, e *Edit, now time.Time) {
	updateStatus(before, e.Account, now)
	s.AfterChange(e.Account)
	switch {
	case !before.Live() && e.Live():
		e.QueueFeedEvent(&feedv1.FeedEvent{Type: feedtype.AccountCreated}, "")
	case before.Live() && !e.Live():
		e.QueueFeedEvent(&feedv1.FeedEvent{Type: feedtype.AccountDeleted}, "")
		e.Tasks = nil
	case before.GetName() != e.GetName():
		e.PendingTasks().RenamedMs = e.GetStatus().GetChangeMs()
	}
	if before.Live() && !before.Suspended() && e.Suspended() {
		e.QueueFeedEvent(&feedv1.FeedEvent{Type: feedtype.AccountSuspended}, strconv.FormatInt(e.GetStatus().GetChangeMs(), 10))
	}
	if t := e.GetTasks(); !t.GetExclude() && !t.GetVacation() && len(t.GetCancelMatches()) == 0 && t.GetRenamedMs() == 0 {
		e.Tasks = nil
	}
}

// PendingTasks returns the account's tasks, to add one that a worker will do.
func (e *Edit) PendingTasks() *stored.Tasks {
	if e.Tasks == nil {
		e.Tasks = &stored.Tasks{SinceMs: time.Now().UnixMilli()}
	}
	return e.Tasks
}
