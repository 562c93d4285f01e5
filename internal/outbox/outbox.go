// Package outbox is how every service hands events to the feed. An event is stored in
// the commit that it tells of, and is removed once the feed has taken it. So a feed
// that is down holds nothing up, and a crash only makes an event be sent again, which
// the feed drops by its id.
package outbox

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/tengen-go/tengen/internal/worker"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
)

const (
	// retryAfter is how soon events that the feed did not take are offered again.
	retryAfter = 2 * time.Second
	width      = 16
	// largestBatch is the most events that the feed takes in one call.
	largestBatch = 1000
)

// Box is a kind of entity in which events wait.
type Box interface {
	// Waiting returns the events in an entity, oldest first.
	Waiting(ctx context.Context, id string) ([]*feedv1.FeedEvent, error)
	// Remove takes the events with those ids out of an entity.
	Remove(ctx context.Context, id string, sent map[string]bool) error
}

// Send hands the events that wait in one entity to the feed, in order.
func Send(ctx context.Context, feed feedv1.FeedServiceClient, box Box, id string) error {
	waiting, err := box.Waiting(ctx, id)
	if err != nil {
		return err
	}
	for batch := range slices.Chunk(waiting, largestBatch) {
		if _, err := feed.Publish(ctx, &feedv1.PublishRequest{Events: batch}); err != nil {
			return fmt.Errorf("publish to the feed: %w", err)
		}
		if err := box.Remove(ctx, id, IDs(batch)); err != nil {
			return err
		}
	}
	return nil
}

// IDs returns the set of some events' ids.
func IDs(events []*feedv1.FeedEvent) map[string]bool {
	ids := make(map[string]bool, len(events))
	for _, e := range events {
		ids[e.GetId()] = true
	}
	return ids
}

// Without removes from events those that have one of the ids.
func Without(events []*feedv1.FeedEvent, ids map[string]bool) []*feedv1.FeedEvent {
	return slices.DeleteFunc(events, func(e *feedv1.FeedEvent) bool { return ids[e.GetId()] })
}

// Sender sends the events of one kind of entity in the background. It is nil in a
// deployment with no feed, where no event should be stored.
type Sender struct {
	feed  feedv1.FeedServiceClient
	added chan struct{}
}

// NewSender returns nil if feed is.
func NewSender(feed feedv1.FeedServiceClient) *Sender {
	if feed == nil {
		return nil
	}
	return &Sender{feed: feed, added: make(chan struct{}, 1)}
}

// Nudge says that this replica has just stored an event.
func (s *Sender) Nudge() {
	if s != nil {
		select {
		case s.added <- struct{}{}:
		default:
		}
	}
}

// Job returns the work of sending for each entity that a queue lists.
func (s *Sender) Job(name string, due worker.Queue, box Box) worker.Job {
	send := func(ctx context.Context, id string) error { return Send(ctx, s.feed, box, id) }
	return worker.Job{Name: name, Every: time.Second, Nudge: s.added, Step: worker.Due(due.Store, due.Index, retryAfter, width, send)}
}
