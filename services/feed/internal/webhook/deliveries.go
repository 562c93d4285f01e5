package webhook

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"
	"strconv"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/store"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// Deliveries are kept in numbered logs of logSize each. Beginning one drops the
// last but one, so between one and two logs' worth is always there.
const (
	logSize     = 1000
	usualPage   = 20
	largestPage = 100
)

func deliveriesLog(number int64) string { return "deliveries-" + strconv.FormatInt(number, 10) }

func (c *change) logDelivery(delivery *feedv1.Delivery) error {
	entry, err := store.Marshal(delivery)
	if err != nil {
		return err
	}
	number := c.GetDeliveries() / logSize
	if c.GetDeliveries()%logSize == 0 && number >= 2 {
		c.commit.DropLogs = append(c.commit.DropLogs, deliveriesLog(number-2))
	}
	c.commit.Appends = append(c.commit.Appends, store.Append{Log: deliveriesLog(number), Entries: [][]byte{entry}})
	c.Deliveries++
	return nil
}

// Deliveries returns a page of a webhook's attempts, newest first, and the token
// of the next page. A token is the number of attempts before the page's last.
func (w *Webhooks) Deliveries(ctx context.Context, id string, size int, token string) (page []*feedv1.Delivery, next string, err error) {
	hook, err := w.load(ctx, id)
	if err != nil {
		return nil, "", err
	}
	end := hook.GetDeliveries()
	oldest := max((end-1)/logSize-1, 0) * logSize
	if token != "" {
		if end, err = strconv.ParseInt(token, 10, 64); err != nil || end <= 0 || end > hook.GetDeliveries() {
			return nil, "", fault.BadField("pageToken", "request.pageToken", "must be the nextPageToken of an earlier page of this list")
		}
	}
	start := max(end-int64(min(cmp.Or(size, usualPage), largestPage)), oldest)
	for at := start; at < end; at += logSize - at%logSize {
		entries, err := w.store.ReadLog(ctx, key(id), deliveriesLog(at/logSize), int(at%logSize), int(end-at))
		if err != nil {
			return nil, "", err
		}
		for _, entry := range entries {
			page = append(page, &feedv1.Delivery{})
			if err := store.Unmarshal(entry, page[len(page)-1]); err != nil {
				return nil, "", err
			}
		}
	}
	slices.Reverse(page)
	if start > oldest {
		next = strconv.FormatInt(start, 10)
	}
	return page, next, nil
}

// Test posts an event that is not in the feed, once, even to a paused webhook.
func (w *Webhooks) Test(ctx context.Context, id string) (*feedv1.Delivery, error) {
	hook, err := w.load(ctx, id)
	if err != nil {
		return nil, err
	}
	tried := w.post(ctx, hook, &feedv1.FeedEvent{Id: "test_" + rand.Text(), Type: "webhook.test", Time: timestamppb.Now()}, 1)
	_, err = w.update(ctx, id, func(c *change) error { return c.logDelivery(tried.Delivery) })
	return tried.Delivery, err
}
