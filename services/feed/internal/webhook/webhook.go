// Package webhook posts the feed's events to other servers, by the Standard
// Webhooks specification.
//
// A webhook is one entity: its place in the feed, its waiting retries and its
// latest deliveries change in one commit. It is served apart from all others,
// so a receiver that is dead or slow delays only its own events.
package webhook

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"net/http"

	"github.com/tengen-go/tengen/internal/store"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/feed/internal/eventlog"
	"github.com/tengen-go/tengen/services/feed/internal/stored"
)

const (
	mostWebhooks = 100
	// listLimit leaves room for calls that raced past the check of mostWebhooks.
	listLimit = 2 * mostWebhooks
)

// Stored data depends on these.
const (
	kind = "webhook"
	// allIndex is the shared index of all webhooks, by the time of their making.
	allIndex = "webhooks"
	// placeIndex is that of the webhooks that are not paused, by [triedUpTo].
	placeIndex = "webhook-places"
	// dueIndex is that of those with retries, by the time of the earliest.
	dueIndex = "webhook-retries"
)

var errNotFound = fault.Refused(apiv1.Reason_NOT_FOUND, "webhook.notFound", "There is no such webhook.")

// Webhooks is one replica's hold on the webhooks in a store.
type Webhooks struct {
	store  store.Store
	log    *eventlog.Log
	client *http.Client
	logger *slog.Logger
	// replica tells this process's leases from those of others.
	replica string
}

// New returns a replica.
func New(s store.Store, log *eventlog.Log, logger *slog.Logger) *Webhooks {
	return &Webhooks{store: s, log: log, client: newClient(), logger: logger, replica: rand.Text()}
}

func key(id string) store.Key { return store.Key{Kind: kind, ID: id} }

func (w *Webhooks) load(ctx context.Context, id string) (*stored.Webhook, error) {
	entity, err := w.store.Get(ctx, key(id))
	if errors.Is(err, store.ErrNotFound) {
		return nil, errNotFound
	}
	if err != nil {
		return nil, err
	}
	hook := &stored.Webhook{}
	return hook, store.Unmarshal(entity.Value, hook)
}

// triedUpTo returns the position up to which each wanted event has had an attempt.
func triedUpTo(hook *stored.Webhook) int64 {
	position := hook.GetPlace().GetPosition()
	for _, waiting := range hook.GetWaiting() {
		position = min(position, waiting-1)
	}
	return position
}

// change is a webhook that is being changed, and the commit that will store it.
type change struct {
	*stored.Webhook
	commit store.Commit
}

// errUnchanged is how an edit says that there is nothing to store.
var errUnchanged = errors.New("the webhook is as it was")

// update applies edit to a webhook, and returns it as it then is. Edit runs again
// if another writer came between.
func (w *Webhooks) update(ctx context.Context, id string, edit func(*change) error) (*stored.Webhook, error) {
	return store.Update(ctx, w.store, key(id), func(entity store.Entity) (*store.Commit, *stored.Webhook, error) {
		if entity.Version == 0 {
			return nil, nil, errNotFound
		}
		c := &change{Webhook: &stored.Webhook{}}
		if err := store.Unmarshal(entity.Value, c.Webhook); err != nil {
			return nil, nil, err
		}
		if err := edit(c); errors.Is(err, errUnchanged) {
			return nil, c.Webhook, nil
		} else if err != nil {
			return nil, nil, err
		}
		return &c.commit, c.Webhook, c.finish()
	})
}

// finish puts the webhook's value and its entries in shared indexes in the commit.
func (c *change) finish() (err error) {
	c.commit.Shared = []store.IndexChange{
		{Index: allIndex, Score: c.GetCreateTime()},
		{Index: placeIndex, Score: triedUpTo(c.Webhook), Remove: c.GetPaused()},
		{Index: dueIndex, Score: c.GetRetryTime(), Remove: c.GetPaused() || c.GetRetrying() == 0},
	}
	c.commit.Value, err = store.Marshal(c.Webhook)
	return err
}
