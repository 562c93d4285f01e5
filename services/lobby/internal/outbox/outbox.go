// Package outbox hands events to the feed service, at least once each. They wait
// in the store, so a feed that is down holds up nothing else: those of an account
// in its own record, and those of a match, a challenge or a report in one of theirs.
package outbox

import (
	"context"
	"slices"
	"time"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/roster"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

const (
	dueIndex = "outbox-due"
	// lease is how soon events that the feed did not take are offered again.
	lease = 2 * time.Second
	width = 16
	// mostAtOnce is the most events that the feed takes in one call.
	mostAtOnce = 1000
)

// Outbox keeps events for the feed. Without a feed it keeps nothing.
type Outbox struct {
	store               store.Store
	feed                feedv1.FeedServiceClient
	added, accountAdded chan struct{}
}

// New returns an outbox. feed may be nil.
func New(s store.Store, feed feedv1.FeedServiceClient) *Outbox {
	o := &Outbox{store: s, feed: feed}
	if feed != nil {
		o.added, o.accountAdded = make(chan struct{}, 1), make(chan struct{}, 1)
	}
	return o
}

// Roster returns the accounts, set up to keep their events if there is a feed.
func (o *Outbox) Roster() roster.Roster {
	return roster.Roster{Store: o.store, Announced: o.accountAdded}
}

// Add stores events, which the feed gets after the subject's earlier ones.
func (o *Outbox) Add(ctx context.Context, subject string, events ...*feedv1.FeedEvent) error {
	if o.feed == nil || len(events) == 0 {
		return nil
	}
	_, err := o.update(ctx, subject, func(waiting []*feedv1.FeedEvent) []*feedv1.FeedEvent {
		return append(waiting, without(slices.Clone(events), waiting)...)
	})
	select {
	case o.added <- struct{}{}:
	default:
	}
	return err
}

// Jobs returns the work of sending.
func (o *Outbox) Jobs() []worker.Job {
	if o.feed == nil {
		return nil
	}
	return []worker.Job{
		{Name: "outbox", Every: time.Second, Nudge: o.added, Step: worker.Due(o.store, dueIndex, lease, width, o.send)},
		{Name: "account-events", Every: time.Second, Nudge: o.accountAdded, Step: worker.Due(o.store, roster.DueEvents, lease, width, o.sendAccount)},
	}
}

func (o *Outbox) send(ctx context.Context, subject string) error {
	waiting, err := o.update(ctx, subject, func(waiting []*feedv1.FeedEvent) []*feedv1.FeedEvent { return waiting })
	if err == nil {
		err = o.publish(ctx, waiting)
	}
	if err == nil {
		_, err = o.update(ctx, subject, func(now []*feedv1.FeedEvent) []*feedv1.FeedEvent { return without(now, waiting) })
	}
	return err
}

func (o *Outbox) sendAccount(ctx context.Context, id string) error {
	account, err := o.Roster().Read(ctx, id)
	if err == nil {
		err = o.publish(ctx, account.GetEvents())
	}
	if err == nil {
		_, err = o.Roster().Update(ctx, id, func(e *roster.Edit) error {
			e.Events = without(e.Events, account.GetEvents())
			return nil
		})
	}
	return err
}

func (o *Outbox) publish(ctx context.Context, events []*feedv1.FeedEvent) error {
	for batch := range slices.Chunk(events, mostAtOnce) {
		if _, err := o.feed.Publish(ctx, &feedv1.PublishRequest{Events: batch}); err != nil {
			return err
		}
	}
	return nil
}

func without(events, others []*feedv1.FeedEvent) []*feedv1.FeedEvent {
	ids := map[string]bool{}
	for _, other := range others {
		ids[other.GetId()] = true
	}
	return slices.DeleteFunc(events, func(e *feedv1.FeedEvent) bool { return ids[e.GetId()] })
}

// update adds to a subject's events or takes some away, and returns those that wait.
func (o *Outbox) update(ctx context.Context, subject string, change func([]*feedv1.FeedEvent) []*feedv1.FeedEvent) ([]*feedv1.FeedEvent, error) {
	return store.Update(ctx, o.store, store.Key{Kind: "outbox", ID: subject}, func(record store.Record) (*store.Commit, []*feedv1.FeedEvent, error) {
		var box stored.Outbox
		if record.Version != 0 {
			if err := store.Unmarshal(record.Value, &box); err != nil {
				return nil, nil, err
			}
		}
		had := len(box.GetEvents())
		if box.Events = change(box.GetEvents()); len(box.GetEvents()) == had {
			return nil, box.GetEvents(), nil
		}
		// The record is removed whenever it is empty, so its version alone can come twice.
		commit := &store.Commit{ExpectedValue: record.Value, Delete: len(box.GetEvents()) == 0}
		commit.Shared = []store.IndexChange{{Index: dueIndex, Score: time.Now().UnixMilli(), Remove: commit.Delete}}
		var err error
		if !commit.Delete {
			commit.Value, err = store.Marshal(&box)
		}
		return commit, box.GetEvents(), err
	})
}
