package webhook

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/tengen-go/tengen/internal/metrics"
	"github.com/tengen-go/tengen/internal/worker"
	"github.com/tengen-go/tengen/pkg/store"
	"github.com/tengen-go/tengen/services/feed/internal/stored"
)

const (
	pollEvery = 200 * time.Millisecond
	// leaseFor is how long a webhook waits for a replica that died while serving it.
	leaseFor   = 5 * time.Second
	renewEvery = leaseFor / 3
	// serveFor is when a busy webhook is put down, for the next poll to pick up.
	serveFor = time.Minute
)

var errLeased = errors.New("another replica is serving the webhook")

// Run delivers events until ctx ends.
func (w *Webhooks) Run(ctx context.Context) {
	defer w.client.CloseIdleConnections()
	// There is a place for every webhook, so none waits for another.
	pool := worker.NewPool("deliver webhooks", listLimit, serveFor+2*waveTimeout, w.logger)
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

// serve delivers a webhook's events, a wave at a time, until none is due.
func (w *Webhooks) serve(ctx context.Context, id string) error {
	var err error
	for more, until := true, time.Now().Add(serveFor); more && err == nil && time.Now().Before(until); {
		more, err = w.serveWave(ctx, id)
	}
	if errors.Is(err, errNotFound) || errors.Is(err, errLeased) {
		return nil
	}
	return err
}

func (w *Webhooks) serveWave(ctx context.Context, id string) (more bool, err error) {
	hook, err := w.load(ctx, id)
	if err != nil || hook.GetPaused() || w.leasedToAnother(hook) {
		return false, err
	}
	next, err := w.nextWave(ctx, id, hook)
	if err != nil || next.empty() {
		return false, err
	}
	if len(next.sends) > 0 {
		if err := w.whileLeased(ctx, id, hook, func(ctx context.Context) error { return w.send(ctx, next) }); err != nil {
			return false, err
		}
	}
	if _, err = w.update(ctx, id, func(c *change) error { return cmp.Or(w.lease(c), w.record(ctx, id, c, next)) }); err == nil {
		w.report(ctx, id, next)
	}
	return true, err
}

func (w *Webhooks) leasedToAnother(hook *stored.Webhook) bool {
	return hook.GetHolder() != w.replica && time.Now().UnixMilli() < hook.GetHoldTime()
}

// lease takes or renews this replica's lease. A lease only spares receivers most
// repeats: one that is lost costs a second delivery, never an event.
func (w *Webhooks) lease(c *change) error {
	if w.leasedToAnother(c.Webhook) {
		return errLeased
	}
	c.Holder, c.HoldTime = w.replica, time.Now().Add(leaseFor).UnixMilli()
	return nil
}

// whileLeased runs work under the lease, and cuts it short if that is lost.
func (w *Webhooks) whileLeased(ctx context.Context, id string, hook *stored.Webhook, work func(context.Context) error) error {
	if hook.GetHolder() != w.replica || time.Until(time.UnixMilli(hook.GetHoldTime())) < 2*renewEvery {
		if _, err := w.update(ctx, id, w.lease); err != nil {
			return err
		}
	}
	working, cancel := context.WithCancel(ctx)
	defer cancel()
	done := make(chan error, 1)
	go func() { done <- worker.Recover(func() error { return work(working) }) }()
	for {
		select {
		case err := <-done:
			// What a shutdown cut short is not the receiver's failure.
			return cmp.Or(ctx.Err(), err)
		case <-time.After(renewEvery):
			if _, err := w.update(ctx, id, w.lease); err != nil {
				cancel()
				return cmp.Or(err, <-done)
			}
		}
	}
}
