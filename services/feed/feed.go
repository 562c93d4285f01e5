package feed

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/account"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/feed/internal/eventlog"
)

const (
	usualPage   = 100
	largestPage = 1000
)

type feedHandlers struct {
	feedv1.UnimplementedFeedServiceServer
	log *eventlog.Log
}

func (h feedHandlers) ReadFeed(ctx context.Context, req *feedv1.ReadFeedRequest) (*feedv1.ReadFeedResponse, error) {
	size := min(int(req.GetPageSize()), largestPage)
	if size == 0 {
		size = usualPage
	}
	place, entries, err := read(ctx, h.log, req.GetAfter(), size)
	if err != nil {
		return nil, err
	}
	page := &feedv1.ReadFeedResponse{}
	for _, entry := range entries {
		page.Events, place = append(page.Events, entry.Event), entry.Place
	}
	page.Cursor = place.Cursor()
	return page, nil
}

func (h feedHandlers) WatchFeed(req *feedv1.WatchFeedRequest, stream feedv1.FeedService_WatchFeedServer) error {
	place, _, err := read(stream.Context(), h.log, req.GetAfter(), 0)
	if err != nil {
		return err
	}
	if err := stream.SendHeader(nil); err != nil {
		return err
	}
	return explain(h.log.Follow(stream.Context(), place, stream.Send))
}

func (h feedHandlers) Publish(ctx context.Context, req *feedv1.PublishRequest) (*feedv1.PublishResponse, error) {
	events := make([]*feedv1.FeedEvent, len(req.GetEvents()))
	for i, given := range req.GetEvents() {
		events[i] = forConsumers(given)
	}
	return &feedv1.PublishResponse{}, h.log.Append(ctx, events)
}

// forConsumers returns a published event as the feed keeps it.
func forConsumers(given *feedv1.FeedEvent) *feedv1.FeedEvent {
	event := proto.CloneOf(given)
	// Standard Webhooks signs the id followed by a full stop, so it may hold none.
	hash := sha256.Sum256([]byte(event.GetId()))
	event.Id, event.Cursor = "evt_"+hex.EncodeToString(hash[:16]), ""
	if event.GetTime() == nil {
		event.Time = timestamppb.Now()
	}
	if event.GetMatch() != nil {
		// A seat's own view has the invite code.
		event.Match.You = nil
	}
	account.StripNames(event)
	return event
}

// read returns the place that a request's `after` stands for, and up to limit of
// the events after it.
func read(ctx context.Context, log *eventlog.Log, after string, limit int) (place eventlog.Place, entries []eventlog.Entry, err error) {
	for {
		switch after {
		case "":
			place, err = log.Start(ctx)
		case "latest":
			place, err = log.End(ctx)
		default:
			var ok bool
			if place, ok = eventlog.ParseCursor(after); !ok {
				err = fault.BadField("after", "feed.badCursor", `must be the cursor of an event or of a page, or "latest"`)
			}
		}
		if err == nil {
			entries, err = log.Read(ctx, place, limit)
		}
		// The oldest event may expire between the two reads.
		if after != "" || !errors.Is(err, eventlog.ErrExpired) {
			return place, entries, explain(err)
		}
	}
}

func explain(err error) error {
	if errors.Is(err, eventlog.ErrExpired) {
		return fault.Refused(apiv1.Reason_CURSOR_EXPIRED, "feed.cursorExpired",
			"The feed cannot go on from this cursor without a gap: the events after it are too old, or the server was restored from an earlier backup. Leave out `after` to start from the oldest event kept.")
	}
	return err
}
