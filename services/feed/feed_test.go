package feed_test

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/feedtype"
	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

func wantReason(t *testing.T, err error, want apiv1.Reason) {
	t.Helper()
	if fault.ReasonOf(err) != want {
		t.Errorf("got %v, want %v", err, want)
	}
}

// site is a feed service alone, called with the service credential.
type site struct {
	feedv1.FeedServiceClient
	feedv1.WebhookServiceClient
	t *testing.T
}

func start(t *testing.T, options ...servertest.Option) site {
	conn := servertest.Start(t, append(options, servertest.Only(servertest.Feed))...).AsService()
	return site{feedv1.NewFeedServiceClient(conn), feedv1.NewWebhookServiceClient(conn), t}
}

// publish adds an event of a type for each match.
func (s site) publish(eventType string, matches ...string) {
	var events []*feedv1.FeedEvent
	for _, id := range matches {
		events = append(events, &feedv1.FeedEvent{Id: eventType + "." + id, Type: eventType, MatchId: id})
	}
	must.Get(s.Publish(s.t.Context(), &feedv1.PublishRequest{Events: events}))
}

func (s site) read(after string, size int32) (*feedv1.ReadFeedResponse, error) {
	return s.ReadFeed(s.t.Context(), &feedv1.ReadFeedRequest{After: after, PageSize: size})
}

func wantMatches(t *testing.T, page *feedv1.ReadFeedResponse, want ...string) {
	t.Helper()
	var got []string
	for _, event := range page.GetEvents() {
		got = append(got, event.GetMatchId())
	}
	if !slices.Equal(got, want) {
		t.Errorf("the page has events of %v, want %v", got, want)
	}
}

func TestPagesGoOnFromTheirCursor(t *testing.T) {
	s := start(t)
	empty := must.Get(s.read("", 0))
	wantMatches(t, empty)
	s.publish(feedtype.MatchFinished, "a", "b", "a")
	s.publish(feedtype.MatchFinished, "b", "c")
	first := must.Get(s.read(empty.GetCursor(), 2))
	wantMatches(t, first, "a", "b")
	wantMatches(t, must.Get(s.read(first.GetCursor(), 2)), "c")
	wantMatches(t, must.Get(s.read(first.GetEvents()[0].GetCursor(), 0)), "b", "c")

	latest := must.Get(s.read("latest", 0))
	wantMatches(t, latest)
	s.publish(feedtype.MatchFinished, "d")
	wantMatches(t, must.Get(s.read(latest.GetCursor(), 0)), "d")
	wantMatches(t, must.Get(s.read("", 0)), "a", "b", "c", "d")

	_, err := s.read("7", 0)
	wantReason(t, err, apiv1.Reason_INVALID_ARGUMENT)
}

func TestAStreamCatchesUpAndThenHearsFromAnyReplica(t *testing.T) {
	shared := servertest.On(servertest.NewStore(t))
	one, other := start(t, shared), start(t, shared)
	one.publish(feedtype.MatchFinished, "a", "b")
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	stream := must.Get(one.WatchFeed(ctx, &feedv1.WatchFeedRequest{After: must.Get(one.read("", 1)).GetCursor()}))
	for _, want := range []string{"b", "c", "d"} {
		other.publish(feedtype.MatchFinished, want)
		if got := must.Get(stream.Recv()); got.GetMatchId() != want {
			t.Fatalf("got %v, want the event of %s", got, want)
		}
	}
}

func TestEventsAreKeptForSevenDays(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		shared := servertest.On(servertest.NewStore(t))
		// A server runs only for moments: a week of its polling would take long.
		visit := func(after time.Duration, look func(site)) {
			time.Sleep(after)
			running := servertest.Start(t, shared, servertest.Only(servertest.Feed))
			defer running.Close()
			time.Sleep(time.Minute + time.Second)
			look(site{FeedServiceClient: feedv1.NewFeedServiceClient(running.AsService()), t: t})
		}
		var cursor string
		visit(0, func(s site) {
			cursor = must.Get(s.read("", 0)).GetCursor()
			s.publish(feedtype.MatchFinished, "old")
		})
		visit(167*time.Hour, func(s site) {
			s.publish(feedtype.MatchFinished, "new")
			wantMatches(t, must.Get(s.read(cursor, 0)), "old", "new")
		})
		visit(time.Hour, func(s site) {
			wantMatches(t, must.Get(s.read("", 0)), "new")
			_, err := s.read(cursor, 0)
			wantReason(t, err, apiv1.Reason_CURSOR_EXPIRED)
			_, err = must.Get(s.WatchFeed(t.Context(), &feedv1.WatchFeedRequest{After: cursor})).Recv()
			wantReason(t, err, apiv1.Reason_CURSOR_EXPIRED)
		})
	})
}

func TestASeatsOwnViewNeverReachesTheFeed(t *testing.T) {
	s := start(t)
	must.Get(s.Publish(t.Context(), &feedv1.PublishRequest{Events: []*feedv1.FeedEvent{{
		Id: "1", Type: feedtype.MatchOpened, Match: &matchv1.Match{Id: "m", You: &matchv1.OwnSeat{InviteCode: "code"}},
	}}}))
	if event := must.Get(s.read("", 0)).GetEvents()[0]; event.GetMatch().GetId() != "m" || event.GetMatch().GetYou() != nil || event.GetTime() == nil {
		t.Errorf("got %v", event)
	}
}
