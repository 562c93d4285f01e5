package boardstore

import (
	"context"
	"sync"
)

// turns is a lock for each board that is in use. The zero value is ready.
type turns struct {
	mu     sync.Mutex
	queues map[string]*queue
}

type queue struct {
	// turn holds a token while someone has the lock.
	turn  chan struct{}
	users int
}

// take waits for a board's lock until ctx ends, and returns what releases it.
func (t *turns) take(ctx context.Context, id string) (release func(), err error) {
	q := t.count(id, 1)
	select {
	case q.turn <- struct{}{}:
		return func() {
			<-q.turn
			t.count(id, -1)
		}, nil
	case <-ctx.Done():
		t.count(id, -1)
		return nil, ctx.Err()
	}
}

func (t *turns) count(id string, users int) *queue {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.queues == nil {
		t.queues = map[string]*queue{}
	}
	if t.queues[id] == nil {
		t.queues[id] = &queue{turn: make(chan struct{}, 1)}
	}
	q := t.queues[id]
	if q.users += users; q.users == 0 {
		delete(t.queues, id)
	}
	return q
}
