package webhook

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/tengen-go/tengen/internal/metrics"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	"github.com/tengen-go/tengen/services/feed/internal/stored"
)

const (
	pollEvery = 200 * time.Millisecond
	// leaseFor is how long a webhook waits for a replica that died while serving it.
	leaseFor   = 5 * time.Second
	renewEvery = leaseFor / 3
	// serveFor is when a busy webhook is put down, for the next poll to pick up.
	serveFor = time.Hour
)

var errLeased = errors.New("another replica is serving the webhook")

// Run delivers events until ctx ends.
func (w *Webhooks) Run(ctx context.Context) {
	defer w.client.CloseIdleConnections()
	// There is a place for every webhook, so none waits for another.
	pool := worker.NewPool("deliver webhooks", listLimit, serveFor+time.Minute, w.logger)
	defer pool.Wait()
	var serving sync.Map
	// Places are small numbers, so every webhook that is not paused counts as due.
	active := worker.Queue{Store: w.store, Index: placeIndex}
	worker.Job{Name: "find webhooks with work", Every: pollEvery, Queue: active, Step: func(step context.Context) (bool, error) {
		ids, err := w.withWork(step)
		for _, id := range ids {
			if _, already := serving.LoadOrStore(id, true); !already {
				pool.Go(ctx, func(ctx context.Context) error {
					defer serving.Delete(id)
					return w.serve(ctx, id)
				})
			}
		}
		return false, err
	}}.Run(ctx, w.logger)
}

// withWork returns the webhooks that are behind the feed or have a retry due,
// some perhaps twice. It writes nothing, so an idle server's disk rests.
func (w *Webhooks) withWork(ctx context.Context) (ids []string, err error) {
	places, err := w.store.Page(ctx, store.Query{Index: placeIndex, Limit: listLimit})
	if err != nil {
		return nil, err
	}
	if len(places) == 0 {
		metrics.WebhookBacklog.Set(0)
		return nil, nil
	}
	end, err := w.log.End(ctx)
	if err != nil {
		return nil, err
	}
	metrics.WebhookBacklog.Set(float64(end.Position - places[0].Score))
	for _, place := range places {
		if place.Score != end.Position {
			ids = append(ids, place.Member)
		}
	}
	retries, err := w.store.Page(ctx, store.Query{Index: dueIndex, Limit: listLimit})
	for _, retry := range retries {
		if retry.Score <= time.Now().UnixMilli() {
			ids = append(ids, retry.Member)
		}
	}
	return ids, err
}

// serve delivers a webhook's events until none is due.
func (w *Webhooks) serve(ctx context.Context, id string) error {
	err := newCourier(w, id).run(ctx)
	if errors.Is(err, errNotFound) || errors.Is(err, errLeased) {
		return nil
	}
	return err
}

// lease takes or renews this replica's lease, and reports whether that was due. A lease only
// spares receivers most repeats: one that is lost costs a second delivery, never an event.
func (w *Webhooks) lease(c *change) (renewed bool) {
	if c.GetHolder() == w.replica && time.Until(time.UnixMilli(c.GetHoldTime())) > 2*renewEvery {
		return false
	}
	c.Holder, c.HoldTime = w.replica, time.Now().Add(leaseFor).UnixMilli()
	return true
}

func (w *Webhooks) leasedToAnother(hook *stored.Webhook) bool {
	return hook.GetHolder() != w.replica && time.Now().UnixMilli() < hook.GetHoldTime()
}
