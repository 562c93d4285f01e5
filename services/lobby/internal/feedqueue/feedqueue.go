// Package feedqueue is the outbox for the events about a match, a challenge or a
// report. Those of one subject wait in order, in an entity of their own.
package feedqueue

import (
	"context"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/outbox"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

const dueIndex = "outbox-due"

// Queue keeps events for the feed. Without a feed it keeps nothing.
type Queue struct {
	Store store.Store
	Feed  *outbox.Sender
}

// Add stores events, which the feed gets after the subject's earlier ones.
func (q Queue) Add(ctx context.Context, subject string, events ...*feedv1.FeedEvent) error {
	if q.Feed == nil || len(events) == 0 {
		return nil
	}
	defer q.Feed.Nudge()
	nameless := make([]*feedv1.FeedEvent, len(events))
	for i, event := range events {
		nameless[i] = proto.CloneOf(event)
		account.StripNames(nameless[i])
	}
	_, err := q.update(ctx, subject, func(waiting []*feedv1.FeedEvent) []*feedv1.FeedEvent {
		return append(waiting, outbox.Without(slices.Clone(nameless), outbox.IDs(waiting))...)
	})
	return err
}

// Job returns the work of sending.
func (q Queue) Job() worker.Job {
	return q.Feed.Job("outbox", worker.Queue{Store: q.Store, Index: dueIndex}, q)
}

// Waiting implements [outbox.Box].
func (q Queue) Waiting(ctx context.Context, subject string) ([]*feedv1.FeedEvent, error) {
	return q.update(ctx, subject, func(waiting []*feedv1.FeedEvent) []*feedv1.FeedEvent { return waiting })
}

// Remove implements [outbox.Box].
func (q Queue) Remove(ctx context.Context, subject string, sent map[string]bool) error {
	_, err := q.update(ctx, subject, func(waiting []*feedv1.FeedEvent) []*feedv1.FeedEvent { return outbox.Without(waiting, sent) })
	return err
}

// update adds to a subject's events or takes some away, and returns those that wait.
func (q Queue) update(ctx context.Context, subject string, change func([]*feedv1.FeedEvent) []*feedv1.FeedEvent) ([]*feedv1.FeedEvent, error) {
	return store.Update(ctx, q.Store, store.Key{Kind: "outbox", ID: subject}, func(entity store.Entity) (*store.Commit, []*feedv1.FeedEvent, error) {
		var box stored.Outbox
		if entity.Version != 0 {
			if err := store.Unmarshal(entity.Value, &box); err != nil {
				return nil, nil, err
			}
		}
		had := len(box.GetEvents())
		if box.Events = change(box.GetEvents()); len(box.GetEvents()) == had {
			return nil, box.GetEvents(), nil
		}
		// The entity is removed whenever it is empty, so its version alone can come twice.
		commit := &store.Commit{ExpectedValue: entity.Value, Delete: len(box.GetEvents()) == 0}
		commit.Shared = []store.IndexChange{{Index: dueIndex, Score: time.Now().UnixMilli(), Remove: commit.Delete}}
		var err error
		if !commit.Delete {
			commit.Value, err = store.Marshal(&box)
		}
		return commit, box.GetEvents(), err
	})
}
