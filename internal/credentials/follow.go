package credentials

import (
	"context"
	"maps"
	"sync"
	"time"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/worker"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

// Memory is how long a change of status matters: until every access token from
// before it has expired, on a clock that is some minutes behind too.
const Memory = auth.Lifetime + 5*time.Minute

const (
	pollEvery = time.Second
	// A change carries the time of the replica that made it, from before its commit.
	// So each poll looks back a little, and now and then further, for one that was
	// slow to be stored or came from a clock that is behind.
	overlap, wideOverlap = 10 * time.Second, 2 * time.Minute
	wideEvery            = 10 * time.Second
)

// Run follows the accounts' statuses until ctx ends.
func (c *Checker) Run(ctx context.Context) {
	var polled, widened time.Time
	tried := sync.OnceFunc(func() { close(c.tried) })
	defer tried()
	worker.Job{Name: "logins", Every: pollEvery, AtOnce: true, Step: func(ctx context.Context) (bool, error) {
		defer tried()
		now := time.Now()
		since, wide := polled.Add(-overlap), now.Sub(widened) >= wideEvery
		if polled.IsZero() {
			since = now.Add(-Memory)
		} else if wide {
			since = polled.Add(-wideOverlap)
		}
		if err := c.poll(ctx, since); err != nil {
			return false, err
		}
		if polled = now; wide {
			widened = now
			c.forget(now.Add(-Memory))
		}
		c.loaded.Store(true)
		return false, nil
	}}.Run(ctx, c.logger)
}

// poll learns the statuses that changed after a time.
func (c *Checker) poll(ctx context.Context, since time.Time) error {
	for after := (&lobbyv1.StatusChange{ChangeMs: since.UnixMilli()}); ; {
		page, err := c.source.ListStatusChanges(ctx, &lobbyv1.ListStatusChangesRequest{After: after})
		if err != nil {
			return err
		}
		changes := page.GetChanges()
		if ids := c.unknown(changes); len(ids) > 0 {
			batch, err := c.source.BatchGetStatuses(ctx, &lobbyv1.BatchGetStatusesRequest{Ids: ids})
			if err != nil {
				return err
			}
			c.applyStatuses(batch.GetStatuses())
		}
		if len(changes) < changesAPage {
			return nil
		}
		after = changes[len(changes)-1]
	}
}

func (c *Checker) unknown(changes []*lobbyv1.StatusChange) (ids []string) {
	c.mu.RLock()
	defer c.mu.RUnlock()
	for _, change := range changes {
		if change.GetChangeMs() > c.statuses[change.GetAccountId()].GetChangeMs() {
			ids = append(ids, change.GetAccountId())
		}
	}
	return ids
}

func (c *Checker) applyStatuses(statuses map[string]*lobbyv1.AccountStatus) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for id, status := range statuses {
		c.statuses[id] = status
		if c.names != nil {
			c.names.Note(id, status)
		}
		for s := range c.streams[id] {
			s.check(status)
		}
	}
}

func (c *Checker) forget(before time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	maps.DeleteFunc(c.statuses, func(_ string, s *lobbyv1.AccountStatus) bool { return s.GetChangeMs() < before.UnixMilli() })
}
