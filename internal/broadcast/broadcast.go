// Package broadcast lets any number of readers share one source of values. The
// source runs while it has readers and never waits for one: a reader that falls
// behind misses values, and must have another way to get them.
package broadcast

import (
	"context"
	"sync"
)

// backlog is how many values a topic keeps.
const backlog = 8

// Source publishes values until ctx ends or it fails, and returns an error that
// is not nil. Readers can join once it has called ready.
type Source[V any] func(ctx context.Context, ready func(), publish func(V)) error

// Hub holds a topic for each key that has readers. The zero Hub is ready to use.
type Hub[K comparable, V any] struct {
	mu     sync.Mutex
	topics map[K]*topic[V]
}

type topic[V any] struct {
	// readers is guarded by the hub's mutex.
	readers int
	stop    context.CancelFunc
	ready   chan struct{}

	mu sync.Mutex
	// count values have come. Number n is at n%backlog, while it is among the last.
	count  int
	latest [backlog]V
	// more is closed at the next value, or at the error.
	more chan struct{}
	err  error
}

// Reader is one reader's place in a topic.
type Reader[V any] struct {
	topic *topic[V]
	next  int
}

// Join reads a key's topic until ctx ends, from the oldest value that it keeps.
// If the key has no source running, it starts this one.
func (h *Hub[K, V]) Join(ctx context.Context, key K, source Source[V]) (*Reader[V], error) {
	t := h.enter(key, source)
	context.AfterFunc(ctx, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if t.readers--; t.readers == 0 {
			h.retire(key, t)
		}
	})
	select {
	case <-t.ready:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.count == 0 && t.err != nil {
		return nil, t.err
	}
	return &Reader[V]{topic: t}, nil
}

func (h *Hub[K, V]) enter(key K, source Source[V]) *topic[V] {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.topics[key]
	if t == nil {
		ctx, stop := context.WithCancel(context.Background()) //nolint:gosec // retire calls it
		t = &topic[V]{stop: stop, ready: make(chan struct{}), more: make(chan struct{})}
		if h.topics == nil {
			h.topics = map[K]*topic[V]{}
		}
		h.topics[key] = t
		go h.run(ctx, key, t, source)
	}
	t.readers++
	return t
}

func (h *Hub[K, V]) run(ctx context.Context, key K, t *topic[V], source Source[V]) {
	ready := sync.OnceFunc(func() { close(t.ready) })
	defer ready()
	err := source(ctx, ready, t.publish)
	h.mu.Lock()
	h.retire(key, t)
	h.mu.Unlock()
	t.mu.Lock()
	defer t.mu.Unlock()
	t.err = err
	close(t.more)
}

// retire makes the key's next reader start a new source.
func (h *Hub[K, V]) retire(key K, t *topic[V]) {
	t.stop()
	if h.topics[key] == t {
		delete(h.topics, key)
	}
}

func (t *topic[V]) publish(value V) {
	t.mu.Lock()
	t.latest[t.count%backlog] = value
	t.count++
	more := t.more
	t.more = make(chan struct{})
	t.mu.Unlock()
	close(more)
}

// Next waits for the next value that the topic still has. After the last comes
// the source's error.
func (r *Reader[V]) Next(ctx context.Context) (value V, err error) {
	for t := r.topic; ; {
		t.mu.Lock()
		if r.next < t.count {
			r.next = max(r.next, t.count-backlog) + 1
			value = t.latest[(r.next-1)%backlog]
			t.mu.Unlock()
			return value, nil
		}
		more, err := t.more, t.err
		t.mu.Unlock()
		if err != nil {
			return value, err
		}
		select {
		case <-more:
		case <-ctx.Done():
			return value, ctx.Err()
		}
	}
}
