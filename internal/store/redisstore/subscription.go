package redisstore

import (
	"context"
	"sync"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/tengen-go/tengen/internal/store"
)

const (
	// pingEvery finds a connection that died without a word.
	pingEvery = 2 * time.Second
	// reconnectPause comes between one connection and the next.
	reconnectPause = 100 * time.Millisecond
)

// run keeps a connection subscribed until the store is closed.
func (sub *subscriber) run() {
	ctx := sub.store.open
	for ctx.Err() == nil {
		sub.connect(ctx)
		if cluster, ok := sub.store.client.(*redis.ClusterClient); ok && ctx.Err() == nil {
			cluster.ReloadState(ctx)
		}
		select {
		case <-time.After(reconnectPause):
		case <-ctx.Done():
		}
	}
}

// connect serves one connection until it fails. It reads the messages itself,
// because go-redis's PubSub.Channel drops some and hides reconnections.
func (sub *subscriber) connect(ctx context.Context) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	pubsub := sub.store.client.SSubscribe(ctx)
	context.AfterFunc(ctx, func() { _ = pubsub.Close() })

	sub.restart(cancel)
	err := pubsub.SSubscribe(ctx, sub.anchor)
	if err == nil {
		_, err = pubsub.ReceiveTimeout(ctx, sub.store.callTimeout)
	}
	if err != nil {
		sub.fail(err)
		return
	}
	var receiving sync.WaitGroup
	receiving.Go(func() {
		defer cancel()
		sub.receive(ctx, pubsub)
	})
	sub.send(ctx, pubsub)
	cancel()
	receiving.Wait()
}

func (sub *subscriber) receive(ctx context.Context, pubsub *redis.PubSub) {
	for {
		received, err := pubsub.ReceiveTimeout(ctx, pingEvery+sub.store.callTimeout)
		if err != nil {
			return
		}
		switch m := received.(type) {
		case *redis.Message:
			sub.store.watchers.Publish(m.Channel, store.Change{Notice: []byte(m.Payload)})
		case *redis.Subscription:
			if m.Kind == "ssubscribe" {
				sub.confirm(m.Channel)
			} else if m.Channel == sub.anchor {
				return // Redis ends the subscriptions of a slot that has moved.
			}
		}
	}
}

func (sub *subscriber) send(ctx context.Context, pubsub *redis.PubSub) {
	ping := time.NewTicker(pingEvery)
	defer ping.Stop()
	for err := error(nil); err == nil; {
		select {
		case <-ctx.Done():
			return
		case <-ping.C:
			err = pubsub.Ping(ctx)
		case <-sub.wake:
			add, drop := sub.takeChanges()
			if len(add) > 0 {
				err = pubsub.SSubscribe(ctx, add...)
			}
			if len(drop) > 0 && err == nil {
				err = pubsub.SUnsubscribe(ctx, drop...)
			}
		}
	}
}
