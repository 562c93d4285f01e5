package redisstore

import (
	"context"
	"sync"

	"github.com/tengen-go/tengen/internal/store"
)

// Watch implements [store.Store]. However many watch an entity, Redis sees one
// subscription.
func (s *Store) Watch(ctx context.Context, key store.Key) (<-chan store.Change, error) {
	sub, channel := s.subscribers[partitionOf(key)], s.channel(entityKey(key))
	var leave func()
	err := s.call(ctx, "watch", func(ctx context.Context) error {
		confirmed, failure := sub.join(channel)
		leave = func() { sub.leave(channel) }
		select {
		case <-confirmed:
			return nil
		case <-failure.happened:
			return failure.err
		case <-ctx.Done():
			return ctx.Err()
		case <-s.open.Done():
			return store.ErrClosed
		}
	})
	if err == nil {
		return s.watchers.Watch(ctx, channel, leave)
	}
	if leave != nil {
		leave()
	}
	return nil, err
}

// subscriber keeps track of the channels that one connection to Redis should
// hear. Its methods here never wait for the network; subscription.go does that.
type subscriber struct {
	store *Store
	// anchor is a silent channel that the connection always hears. In a Cluster
	// it leads to the right node.
	anchor string
	start  sync.Once
	// wake tells the connection that changed has entries.
	wake chan struct{}

	mu     sync.Mutex
	topics map[string]*topic
	// changed holds the channels that became or stopped being topics.
	changed map[string]struct{}
	// failure is the next failure to connect.
	failure *failure
	// hangUp ends the connection, if there has been one.
	hangUp func()
}

type topic struct {
	watchers int
	// confirmed is closed when Redis first confirms the subscription.
	confirmed chan struct{}
}

type failure struct {
	happened chan struct{}
	err      error
}

func newSubscriber(s *Store, p partition) *subscriber {
	return &subscriber{
		store:   s,
		anchor:  s.channel(p.prefix()),
		wake:    make(chan struct{}, 1),
		topics:  map[string]*topic{},
		changed: map[string]struct{}{},
		failure: &failure{happened: make(chan struct{})},
	}
}

func (sub *subscriber) join(channel string) (confirmed <-chan struct{}, next *failure) {
	sub.start.Do(func() { sub.store.background.Go(sub.run) })
	sub.mu.Lock()
	defer sub.mu.Unlock()
	t := sub.topics[channel]
	if t == nil {
		t = &topic{confirmed: make(chan struct{})}
		sub.topics[channel] = t
		sub.touch(channel)
	}
	t.watchers++
	return t.confirmed, sub.failure
}

func (sub *subscriber) leave(channel string) {
	sub.mu.Lock()
	defer sub.mu.Unlock()
	t := sub.topics[channel]
	if t.watchers--; t.watchers == 0 {
		delete(sub.topics, channel)
		sub.touch(channel)
	}
}

func (sub *subscriber) touch(channel string) {
	sub.changed[channel] = struct{}{}
	select {
	case sub.wake <- struct{}{}:
	default:
	}
}

// reconnect makes a new connection take the place of the present one.
func (sub *subscriber) reconnect() {
	sub.mu.Lock()
	defer sub.mu.Unlock()
	if sub.hangUp != nil {
		sub.hangUp()
	}
}

// restart takes a new connection, and forgets what the last was told.
func (sub *subscriber) restart(hangUp func()) {
	sub.mu.Lock()
	defer sub.mu.Unlock()
	sub.hangUp = hangUp
	clear(sub.changed)
	for channel := range sub.topics {
		sub.touch(channel)
	}
}

// takeChanges returns what the connection has yet to be told.
func (sub *subscriber) takeChanges() (add, drop []string) {
	sub.mu.Lock()
	defer sub.mu.Unlock()
	for channel := range sub.changed {
		if sub.topics[channel] != nil {
			add = append(add, channel)
		} else {
			drop = append(drop, channel)
		}
	}
	clear(sub.changed)
	return add, drop
}

// confirm notes that Redis has begun to send a channel's messages. The first
// time, that lets Watch return. Any later time there was a spell without the
// subscription, and its watchers must read the entity.
func (sub *subscriber) confirm(channel string) {
	sub.mu.Lock()
	defer sub.mu.Unlock()
	t := sub.topics[channel]
	if t == nil {
		return
	}
	select {
	case <-t.confirmed:
		sub.store.watchers.Publish(channel, store.Change{})
	default:
		close(t.confirmed)
	}
}

// fail ends the calls to Watch that are waiting.
func (sub *subscriber) fail(err error) {
	sub.mu.Lock()
	defer sub.mu.Unlock()
	sub.failure.err = err
	close(sub.failure.happened)
	sub.failure = &failure{happened: make(chan struct{})}
}
