package accountstore

import (
	"context"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/outbox"
	"github.com/tengen-go/tengen/internal/worker"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
)

// QueueFeedEvent stores an event about the account for the feed, if there is one. cause
// tells it from the account's other events of that type.
func (e *Edit) QueueFeedEvent(event *feedv1.FeedEvent, cause string) {
	if e.hasFeed {
		event.Id, event.AccountId, event.Time = event.GetType()+"."+e.GetId()+"."+cause, e.GetId(), timestamppb.Now()
		e.Events = append(e.Events, event)
	}
}

func (s Accounts) nudgeFeed(a *stored.Account) {
	if len(a.GetEvents()) > 0 {
		s.Feed.Nudge()
	}
}

// EventsJob returns the work of sending accounts' events to the feed.
func (s Accounts) EventsJob() worker.Job {
	return s.Feed.Job("account-events", worker.Queue{Store: s.Store, Index: account.DueEvents}, eventBox{s})
}

// eventBox is the accounts as an [outbox.Box].
type eventBox struct{ accounts Accounts }

func (b eventBox) Waiting(ctx context.Context, id string) ([]*feedv1.FeedEvent, error) {
	a, err := b.accounts.Read(ctx, id)
	return a.GetEvents(), err
}

func (b eventBox) Remove(ctx context.Context, id string, sent map[string]bool) error {
	_, err := b.accounts.Update(ctx, id, func(e *Edit) error {
		e.Events = outbox.Without(e.Events, sent)
		return nil
	})
	return err
}
