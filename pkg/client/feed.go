package client

import (
	"context"
	"iter"

	"google.golang.org/grpc"

	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
)

// rememberedIDs is the least number of the latest events among which a repeat is noticed.
const rememberedIDs = 50_000

// FollowFeed yields the feed's events after a cursor, through lost connections
// and restarts of the server. An empty cursor starts at the oldest event kept,
// and "latest" at the present. It ends only with an error, which is
// CURSOR_EXPIRED if events would be missed.
//
// It drops an event that repeats one of the last 50,000 that it yielded. To go on
// after a restart of your own, store each event's cursor together with its
// effect. The feed may then repeat an event from before, so keep ids too where an
// effect must happen once.
func (c *Client) FollowFeed(ctx context.Context, after string) iter.Seq2[*feedv1.FeedEvent, error] {
	return func(yield func(*feedv1.FeedEvent, error) bool) {
		cursor, seen := after, recentIDs{}
		w := watch[feedv1.FeedEvent]{client: c, name: "WatchFeed"}
		w.open = func(authorized context.Context) (grpc.ServerStreamingClient[feedv1.FeedEvent], error) {
			// Asking for the latest again, after a lost connection, would leave a gap.
			if cursor == "latest" {
				page, err := c.Feed.ReadFeed(ctx, &feedv1.ReadFeedRequest{After: cursor})
				if err != nil {
					return nil, err
				}
				cursor = page.GetCursor()
			}
			return c.Feed.WatchFeed(authorized, &feedv1.WatchFeedRequest{After: cursor})
		}
		w.run(ctx, func(event *feedv1.FeedEvent, err error) bool {
			if err != nil {
				return yield(nil, err)
			}
			cursor = event.GetCursor()
			return !seen.add(event.GetId()) || yield(event, nil)
		})
	}
}

// recentIDs keeps two generations of ids, and forgets the older as a whole.
type recentIDs struct{ newer, older map[string]bool }

// add reports whether the id is new.
func (r *recentIDs) add(id string) bool {
	if r.newer[id] || r.older[id] {
		return false
	}
	if r.newer == nil || len(r.newer) == rememberedIDs {
		r.newer, r.older = map[string]bool{}, r.newer
	}
	r.newer[id] = true
	return true
}
