package webhook

import (
	"context"
	"time"

	"github.com/tengen-go/tengen/internal/metrics"
	"github.com/tengen-go/tengen/internal/store"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	"github.com/tengen-go/tengen/services/feed/internal/stored"
)

// pause stops a webhook's deliveries. An admin has to hear of it unless one asked.
func (c *change) pause(cause feedv1.PauseCause) {
	if c.GetPaused() {
		return
	}
	c.Paused, c.PauseCause, c.PauseTime = true, cause, time.Now().UnixMilli()
	if cause != feedv1.PauseCause_PAUSE_CAUSE_ADMIN {
		c.AlertTime = c.GetPauseTime()
	}
}

// Pause stops a webhook's deliveries.
func (w *Webhooks) Pause(ctx context.Context, id string) error {
	_, err := w.update(ctx, id, func(c *change) error {
		c.pause(feedv1.PauseCause_PAUSE_CAUSE_ADMIN)
		return nil
	})
	return err
}

// Resume lets a webhook's deliveries go on. The events whose every attempt failed get all
// their attempts anew, unless they are to be skipped.
func (w *Webhooks) Resume(ctx context.Context, id string, skipFailed bool) error {
	var skipped int
	_, err := w.update(ctx, id, func(c *change) error {
		if skipped = 0; skipFailed {
			skipped = len(c.GetFailed())
		}
		var again []store.IndexChange
		for _, position := range c.GetFailed()[skipped:] {
			again = append(again, attempt{position, 1}.dueAt(time.Now()))
		}
		c.Missed += int64(skipped)
		c.Paused, c.PauseCause, c.PauseTime, c.AlertTime, c.Failed = false, feedv1.PauseCause_PAUSE_CAUSE_UNSPECIFIED, 0, 0, nil
		return w.changeRetries(ctx, id, c, again)
	})
	if err == nil {
		metrics.WebhookMisses.Add(float64(skipped))
	}
	return err
}

// AlertOnLongPauses marks the webhooks that have been paused since before a time as
// needing an admin, and counts all that do.
func (w *Webhooks) AlertOnLongPauses(ctx context.Context, before time.Time) error {
	alerts := 0
	err := w.each(ctx, func(id string, hook *stored.Webhook) (err error) {
		overdue := func(hook *stored.Webhook) bool {
			return hook.GetPaused() && hook.GetAlertTime() == 0 && hook.GetPauseTime() < before.UnixMilli()
		}
		if overdue(hook) {
			hook, err = w.update(ctx, id, func(c *change) error {
				if !overdue(c.Webhook) {
					return errUnchanged
				}
				c.AlertTime = time.Now().UnixMilli()
				return nil
			})
			if hook.GetAlertTime() != 0 {
				w.alert(ctx, id, hook)
			}
		}
		if hook.GetAlertTime() != 0 {
			alerts++
		}
		return err
	})
	if err == nil {
		metrics.WebhookAlerts.Set(float64(alerts))
	}
	return err
}

func (w *Webhooks) alert(ctx context.Context, id string, hook *stored.Webhook) {
	w.logger.WarnContext(ctx, `a webhook is paused, and its events are kept until "tengen admin webhooks resume" or "delete"`,
		"webhook", id, "cause", hook.GetPauseCause())
}
