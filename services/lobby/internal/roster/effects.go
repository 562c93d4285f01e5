package roster

import (
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/feedtype"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

// addEffects completes an edit with all that follows from how the account changed.
func addEffects(before *stored.Account, e *Edit, now time.Time) {
	updateStatus(before, e.Account, now)
	if ticket := LastTicket(e.Account); ticket.GetState() == stored.Ticket_STATE_WAITING && Deserted(e.Account, ticket) {
		ticket.State = stored.Ticket_STATE_CANCELLED
	}
	switch {
	case !Live(before) && Live(e.Account):
		e.Announce(&feedv1.FeedEvent{Type: feedtype.AccountCreated}, "")
	case Live(before) && !Live(e.Account):
		e.Announce(&feedv1.FeedEvent{Type: feedtype.AccountDeleted}, "")
	case before.GetName() != e.GetName():
		e.Later().Renaming = &stored.Renaming{Name: e.GetName()}
	}
	if t := e.GetTasks(); !t.GetExclude() && !t.GetVacation() && len(t.GetCancelMatches()) == 0 && t.GetRenaming() == nil {
		e.Tasks = nil
	}
}

// Later returns the account's tasks, to add one that a worker will do.
func (e *Edit) Later() *stored.Tasks {
	if e.Tasks == nil {
		e.Tasks = &stored.Tasks{SinceMs: time.Now().UnixMilli()}
	}
	return e.Tasks
}

// Announce stores an event about the account for the feed, if there is one. cause
// tells it from the account's other events of that type.
func (e *Edit) Announce(event *feedv1.FeedEvent, cause string) {
	if e.hasFeed {
		event.Id, event.AccountId, event.Time = event.GetType()+"."+e.GetId()+"."+cause, e.GetId(), timestamppb.Now()
		e.Events = append(e.Events, event)
	}
}

// SetRating changes the rating, and tells the feed. matchID may be empty.
func (e *Edit) SetRating(to *stored.Rating, matchID, cause string) {
	e.Announce(&feedv1.FeedEvent{
		Type: feedtype.RatingChanged, MatchId: matchID, RatingBefore: ShowRating(e.Rating), RatingAfter: ShowRating(to),
	}, cause)
	e.Rating, e.RatingAdjustedMs = to, 0
}
