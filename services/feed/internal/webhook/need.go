package webhook

import (
	"context"
	"slices"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/services/feed/internal/stored"
)

// Need reports whether any webhook has yet to deliver an event up to a position.
func (w *Webhooks) Need(ctx context.Context, position int64) (needed bool, err error) {
	err = w.each(ctx, func(id string, hook *stored.Webhook) (err error) {
		needed = needed || triedUpTo(hook) < position || failedUpTo(hook, position)
		if !needed && hook.GetRetrying() > 0 {
			needed, err = w.retriesUpTo(ctx, id, position)
		}
		return err
	})
	return needed, err
}

// retriesUpTo reports whether a webhook has a retry of an event up to a position.
func (w *Webhooks) retriesUpTo(ctx context.Context, id string, position int64) (bool, error) {
	for query := (store.Query{Owner: key(id), Index: retriesIndex, Limit: 1000}); ; {
		entries, err := w.store.Page(ctx, query)
		if err != nil {
			return false, err
		}
		for _, entry := range entries {
			if a, err := parseAttempt(entry.Member); err != nil || a.position <= position {
				return true, err
			}
		}
		if len(entries) < query.Limit {
			break
		}
		query.After = &entries[len(entries)-1]
	}
	// An event whose last attempt failed meanwhile has left the index.
	hook, err := w.load(ctx, id)
	return failedUpTo(hook, position), err
}

func failedUpTo(hook *stored.Webhook, position int64) bool {
	return slices.ContainsFunc(hook.GetFailed(), func(p int64) bool { return p <= position })
}
