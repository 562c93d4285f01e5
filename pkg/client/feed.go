package client

import (
	"context"
	"iter"

	lru "github.com/hashicorp/golang-lru/v2"
	"google.golang.org/grpc"

	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
)

// rememberedIDs is how many of the latest events a repeat is noticed among.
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
		cursor := after
		seen, _ := lru.New[string, struct{}](rememberedIDs) // It refuses only a size below 1.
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
			repeat, _ := seen.ContainsOrAdd(event.GetId(), struct{}{})
			return repeat || yield(event, nil)
		})
	}
}
