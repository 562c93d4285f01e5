package webhook

import (
	"cmp"
	"context"
	"net/http"
	"slices"

	"github.com/tengen-go/tengen/internal/metrics"
	"github.com/tengen-go/tengen/internal/store"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	"github.com/tengen-go/tengen/services/feed/internal/eventlog"
	"github.com/tengen-go/tengen/services/feed/internal/stored"
)

const (
	// scanSize is how many events of the feed are looked at in one step.
	scanSize = 200
	// mostWaiting bounds a webhook's entity. It lets other events pass those of the
	// largest tournament filling up.
	mostWaiting = 2000
)

// advance makes one commit of the attempts that have ended and of the feed's next events,
// under the lease. It reports whether the webhook's place has moved.
func (r *courier) advance(ctx context.Context, ended []*send) (hook *stored.Webhook, advanced bool, err error) {
	var before *stored.Webhook
	hook, err = r.update(ctx, r.id, func(c *change) error {
		if r.leasedToAnother(c.Webhook) {
			return errLeased
		}
		before = &stored.Webhook{Place: c.GetPlace(), Missed: c.GetMissed(), AlertTime: c.GetAlertTime()}
		if err := cmp.Or(r.record(ctx, c, ended), r.takeNewEvents(ctx, c)); err != nil {
			return err
		}
		advanced = c.GetPlace().GetPosition() != before.GetPlace().GetPosition()
		working := len(r.busy) > 0 || !c.GetPaused() && (len(c.GetWaiting()) > 0 || retryIsDue(c.Webhook))
		if renewed := working && r.lease(c); !renewed && !advanced && len(ended) == 0 {
			return errUnchanged
		}
		return nil
	})
	if err != nil {
		return nil, false, err
	}
	for _, s := range ended {
		delete(r.busy, s.subject())
		delete(r.events, s.position)
	}
	if missed := hook.GetMissed() - before.GetMissed(); missed > 0 {
		metrics.WebhookMisses.Add(float64(missed))
		r.logger.WarnContext(ctx, "events had left the store before a webhook came to them", "webhook", r.id, "events", missed)
	}
	if hook.GetAlertTime() != before.GetAlertTime() {
		r.alert(ctx, r.id, hook)
	}
	return hook, advanced, nil
}

// takeNewEvents moves the webhook's place on, if there is room for more attempts.
func (r *courier) takeNewEvents(ctx context.Context, c *change) error {
	if c.GetPaused() || !r.hasRoom || len(c.GetWaiting()) >= mostWaiting {
		return nil
	}
	entries, next, err := r.log.ReadStored(ctx, eventlog.PlaceOf(c.GetPlace()), scanSize)
	if err != nil {
		return err
	}
	c.Missed += next.Position - c.GetPlace().GetPosition() - int64(len(entries))
	c.Place = next.Stored()
	for _, entry := range entries {
		if position := entry.Place.Position; wants(c.GetTypes(), entry.Event.GetType()) {
			c.Waiting, r.events[position] = append(c.Waiting, position), entry.Event
		}
	}
	return nil
}

// record puts what came of attempts in a change of their webhook.
func (r *courier) record(ctx context.Context, c *change, ended []*send) error {
	var done, next []store.IndexChange
	for _, s := range ended {
		if s.retry {
			done = append(done, s.done())
		} else if i := slices.Index(c.GetWaiting(), s.position); i >= 0 {
			c.Waiting = slices.Delete(c.Waiting, i, i+1)
		}
		switch {
		case s.event == nil:
			c.Missed++
			continue
		case s.GetRetryTime() != nil:
			next = append(next, attempt{s.position, s.number + 1}.dueAt(s.GetRetryTime().AsTime()))
		case !s.GetDelivered():
			c.Failed = append(c.Failed, s.position)
			c.pause(feedv1.PauseCause_PAUSE_CAUSE_FAILING)
		}
		// By the specification, that is how a receiver says that it wants no more.
		if s.GetStatus() == http.StatusGone {
			c.pause(feedv1.PauseCause_PAUSE_CAUSE_GONE)
		}
		if err := c.logDelivery(s.Delivery); err != nil {
			return err
		}
	}
	return r.changeRetries(ctx, r.id, c, slices.Concat(done, next))
}
