package webhook

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"math"
	"slices"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/store"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/feed/internal/eventlog"
	"github.com/tengen-go/tengen/services/feed/internal/stored"
)

// IDFor returns the id of the webhook that a request makes.
func IDFor(requestID string) string {
	hash := sha256.Sum256([]byte(requestID))
	return "wh_" + hex.EncodeToString(hash[:10])
}

// Create registers a URL for the events from now on. requestID must not be empty.
func (w *Webhooks) Create(ctx context.Context, url string, types []string, requestID string) (id, secret string, err error) {
	if err := cmp.Or(checkURL(url), checkTypes(types)); err != nil {
		return "", "", err
	}
	id = IDFor(requestID)
	secret, err = store.Update(ctx, w.store, key(id), func(entity store.Entity) (*store.Commit, string, error) {
		if entity.Version > 0 {
			secret, err := repeatedCreate(entity, url, types, requestID)
			return nil, secret, err
		}
		count, err := w.store.Count(ctx, allIndex)
		if err != nil {
			return nil, "", err
		}
		if count >= mostWebhooks {
			return nil, "", fault.LimitReached("limit.webhooks", "There are {.max} webhooks already. Delete one first.", "max", count)
		}
		end, err := w.log.End(ctx)
		if err != nil {
			return nil, "", err
		}
		c := &change{Webhook: &stored.Webhook{
			Url: url, Types: types, CreateTime: time.Now().UnixMilli(), Place: end.Stored(), Secrets: []*stored.Secret{newSecret(requestID)},
		}}
		return &c.commit, spell(c.GetSecrets()[0]), c.finish()
	})
	return id, secret, err
}

// repeatedCreate returns the secret that a request got the first time.
func repeatedCreate(entity store.Entity, url string, types []string, requestID string) (string, error) {
	var hook stored.Webhook
	if err := store.Unmarshal(entity.Value, &hook); err != nil {
		return "", err
	}
	secret := madeBy(&hook, requestID)
	if secret == nil || hook.GetUrl() != url || !slices.Equal(hook.GetTypes(), types) {
		return "", fault.Refused(apiv1.Reason_REQUEST_ID_REUSED, "webhook.requestIdReused",
			"This requestId was used for another webhook, or for one whose secret has since changed.")
	}
	return spell(secret), nil
}

// Get returns a webhook.
func (w *Webhooks) Get(ctx context.Context, id string) (*feedv1.Webhook, error) {
	hook, err := w.load(ctx, id)
	if err != nil {
		return nil, err
	}
	end, err := w.log.End(ctx)
	return show(id, hook, end), err
}

func show(id string, hook *stored.Webhook, end eventlog.Place) *feedv1.Webhook {
	shown := &feedv1.Webhook{
		Id: id, Url: hook.GetUrl(), Types: hook.GetTypes(), CreateTime: timestamppb.New(time.UnixMilli(hook.GetCreateTime())),
		Paused: hook.GetPaused(), PauseCause: hook.GetPauseCause(),
		Backlog:  clamp(end.Position - hook.GetPlace().GetPosition() + int64(len(hook.GetWaiting()))),
		Retrying: hook.GetRetrying() + int32(len(hook.GetFailed())), Missed: clamp(hook.GetMissed()),
	}
	if hook.GetAlertTime() != 0 {
		shown.AlertTime = timestamppb.New(time.UnixMilli(hook.GetAlertTime()))
	}
	return shown
}

func clamp(count int64) int32 { return int32(min(max(count, 0), math.MaxInt32)) }

// List returns all the webhooks, oldest first.
func (w *Webhooks) List(ctx context.Context) (all []*feedv1.Webhook, err error) {
	end, err := w.log.End(ctx)
	if err != nil {
		return nil, err
	}
	err = w.each(ctx, func(id string, hook *stored.Webhook) error {
		all = append(all, show(id, hook, end))
		return nil
	})
	return all, err
}

// each visits every webhook, oldest first. One that is deleted meanwhile is passed over.
func (w *Webhooks) each(ctx context.Context, visit func(id string, hook *stored.Webhook) error) error {
	entries, err := w.store.Page(ctx, store.Query{Index: allIndex, Limit: listLimit})
	if err != nil {
		return err
	}
	for _, entry := range entries {
		hook, err := w.load(ctx, entry.Member)
		if err == nil {
			err = visit(entry.Member, hook)
		}
		if err != nil && !errors.Is(err, errNotFound) {
			return err
		}
	}
	return nil
}

// Delete removes a webhook. Attempts that are under way still end.
func (w *Webhooks) Delete(ctx context.Context, id string) error {
	_, err := store.Update(ctx, w.store, key(id), func(entity store.Entity) (*store.Commit, struct{}, error) {
		if entity.Version == 0 {
			return nil, struct{}{}, errNotFound
		}
		return &store.Commit{Delete: true, Shared: []store.IndexChange{
			{Index: allIndex, Remove: true}, {Index: placeIndex, Remove: true}, {Index: dueIndex, Remove: true},
		}}, struct{}{}, nil
	})
	return err
}

// Rewind moves a webhook back to a place. One that has not come so far stays,
// since a replay must skip nothing.
func (w *Webhooks) Rewind(ctx context.Context, id string, to eventlog.Place) error {
	_, err := w.update(ctx, id, func(c *change) error {
		if to.Position <= c.GetPlace().GetPosition() {
			c.Place = to.Stored()
		}
		return nil
	})
	return err
}

// Replay sends one event again, with all its retries anew.
func (w *Webhooks) Replay(ctx context.Context, id, eventID string) error {
	position, err := w.log.Find(ctx, eventID)
	if err != nil {
		return err
	}
	if position == 0 {
		return fault.Refused(apiv1.Reason_NOT_FOUND, "feed.eventNotFound", "The feed has no such event, or no longer has it.")
	}
	_, err = w.update(ctx, id, func(c *change) error {
		return w.changeRetries(ctx, id, c, []store.IndexChange{attempt{position, 1}.dueAt(time.Now())})
	})
	return err
}
