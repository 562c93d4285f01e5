package stream

import (
	"context"
	"sync"
)

// turns lets each account do one costly thing at a time, so that its hundred
// streams opening at once take no more of a replica than one after another would.
// The zero turns is ready to use.
type turns struct {
	mu sync.Mutex
	// busy has, for each account whose turn it is, a channel that closes at its end.
	busy map[string]chan struct{}
}

// take waits for the account's turn, and returns the function that ends it.
func (t *turns) take(ctx context.Context, accountID string) (end func(), err error) {
	for {
		t.mu.Lock()
		current := t.busy[accountID]
		if current == nil {
			break
		}
		t.mu.Unlock()
		select {
		case <-current:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	defer t.mu.Unlock()
	if t.busy == nil {
		t.busy = map[string]chan struct{}{}
	}
	ended := make(chan struct{})
	t.busy[accountID] = ended
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.busy, accountID)
		close(ended)
	}, nil
}
