// Package watch hands an entity's changes to its watchers in this process.
package watch

import (
	"context"
	"sync"

	"github.com/tengen-go/tengen/internal/store"
)

// backlog is how many changes wait for a watcher before later ones are merged.
const backlog = 32

// Hub keeps the watchers of each topic. The zero Hub is ready to use.
type Hub struct {
	mu     sync.Mutex
	topics map[string]map[*watcher]struct{}
	closed bool
}

type watcher struct {
	changes chan store.Change
	// forget stops waiting for the end of the watcher's context.
	forget func() bool
}

// Watch adds a watcher of topic. When ctx ends its channel is closed, and then
// left is called, unless it is nil or the hub was closed first.
func (h *Hub) Watch(ctx context.Context, topic string, left func()) (<-chan store.Change, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed {
		return nil, store.ErrClosed
	}
	if h.topics == nil {
		h.topics = map[string]map[*watcher]struct{}{}
	}
	if h.topics[topic] == nil {
		h.topics[topic] = map[*watcher]struct{}{}
	}
	w := &watcher{changes: make(chan store.Change, backlog)}
	h.topics[topic][w] = struct{}{}
	w.forget = context.AfterFunc(ctx, func() {
		if h.remove(topic, w) && left != nil {
			left()
		}
	})
	return w.changes, nil
}

func (h *Hub) remove(topic string, w *watcher) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed {
		return false
	}
	delete(h.topics[topic], w)
	if len(h.topics[topic]) == 0 {
		delete(h.topics, topic)
	}
	close(w.changes)
	return true
}

// Publish tells the watchers of topic of a change, without waiting for any. An
// empty notice tells them to read the entity.
func (h *Hub) Publish(topic string, change store.Change) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for w := range h.topics[topic] {
		// Only a change without a notice may take the channel's last place. A full
		// channel thus ends in one, which stands for all that is dropped here.
		var sent store.Change
		if len(change.Notice) > 0 && len(w.changes) < backlog-1 {
			sent = change
		}
		select {
		case w.changes <- sent:
		default:
		}
	}
}

// Close closes every watcher's channel and refuses new ones.
func (h *Hub) Close() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, watchers := range h.topics {
		for w := range watchers {
			w.forget()
			close(w.changes)
		}
	}
	h.topics, h.closed = nil, true
}
