// Package redisstore is the driver of [store.Store] for Redis 7 or later:
// standalone, behind Sentinel, or as a Cluster.
//
// Entities are spread over a fixed number of partitions. All that a commit
// touches lies in its entity's partition, and so in one Cluster slot, where one
// script changes it. A shared index has a part in each partition, and the parts
// are merged when it is read.
package redisstore

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"

	"github.com/redis/go-redis/v9"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/trace"
	"golang.org/x/sync/errgroup"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/store/internal/watch"
)

// Store is a [store.Store] in Redis.
type Store struct {
	connection
	monitor       monitor
	stamps        [partitions]knownStamp
	receipts      [partitions]receipts
	groups        grouper
	watchers      watch.Hub
	announcements announcements
	// subscribers holds each partition's subscriber: its own in a Cluster, where
	// a connection hears only of its node's slots, and otherwise the same one.
	subscribers [partitions]*subscriber

	// open ends when the store is closed.
	open       context.Context
	stop       context.CancelFunc
	background sync.WaitGroup
}

var _ store.Store = (*Store)(nil)

// Open returns the store at a URL of one of these forms, where rediss in place
// of redis asks for TLS:
//
//	redis://[user:password@]host:port[/db]
//	redis+sentinel://[user:password@]host:port[/db]?master_name=NAME[&addr=host:port...]
//	redis+cluster://[user:password@]host:port[?addr=host:port...]
//	unix://[user:password@]/path
//
// The query may also hold go-redis's options, such as pool_size, and these:
//
//	durability=none  accept a Redis that could lose or evict a commit
//	wait_replicas=N  a commit waits for N replicas, and not for all that the master has
//	commit_window=D  how long a commit may wait to share a round trip; 4ms unless set
//	ca_file=PATH     the PEM certificates to trust instead of the system's
//	sentinel_username, sentinel_password
//
// Open connects to nothing, so Redis need not be up yet: calls fail with
// [store.ErrUnavailable] until it is. While Redis could lose a commit, commits and pings
// fail with [store.ErrUnsafe]. Once it has lost one, every call fails with
// [store.ErrLost]. The store outlives ctx.
func Open(ctx context.Context, url string) (*Store, error) {
	quietLibrary()
	c, err := connect(url)
	if err != nil {
		return nil, fmt.Errorf("redisstore: bad URL: %w", err)
	}
	s := &Store{connection: c}
	s.monitor.turn, s.monitor.grace = make(chan struct{}, 1), replicaGrace
	s.groups.window, s.groups.send = c.commitWindow, s.sendGroup
	s.open, s.stop = context.WithCancel(context.WithoutCancel(ctx))
	_, cluster := c.client.(*redis.ClusterClient)
	for p := range partition(partitions) {
		s.monitor.needs[p].Store(&need{replicas: c.waitReplicas})
		if p == 0 || cluster {
			s.subscribers[p] = newSubscriber(s, p)
		} else {
			s.subscribers[p] = s.subscribers[0]
		}
	}
	return s, nil
}

// quietLibrary moves go-redis's log from standard error to slog's debug level.
// It has a line for every failed dial, of which callers are told anyway.
var quietLibrary = sync.OnceFunc(func() { redis.SetLogger(debugLog{}) })

type debugLog struct{}

func (debugLog) Printf(ctx context.Context, format string, args ...any) {
	slog.DebugContext(ctx, "go-redis", "detail", fmt.Sprintf(format, args...))
}

// Ping implements [store.Store]. It reads from every master, since a bare PING is
// answered by a Cluster that has lost a part of its keys, or all of them. It also
// asks each for a write that changes nothing, which a full one refuses.
func (s *Store) Ping(ctx context.Context) error {
	if err := s.admit(ctx); err != nil {
		return err
	}
	return s.call(ctx, "ping", func(ctx context.Context) error {
		var reads errgroup.Group
		for _, its := range s.masters(ctx) {
			p := its[0]
			reads.Go(func() error {
				if _, err := s.read(ctx, p, p.prefix()); err != nil {
					return err
				}
				return s.client.SetXX(ctx, p.probeKey(), "", 0).Err()
			})
		}
		return reads.Wait()
	})
}

// Close implements [store.Store].
func (s *Store) Close() error {
	s.stop()
	s.monitor.start.Do(func() {})
	for _, sub := range s.subscribers {
		sub.start.Do(func() {})
	}
	err := s.client.Close()
	s.background.Wait()
	s.watchers.Close()
	if err != nil && !errors.Is(err, redis.ErrClosed) {
		return fmt.Errorf("redisstore: %w", err)
	}
	return nil
}

// call is [Store.timed], unless Redis has lost data. What is left of it must not pass for
// the whole: a game that is not found, or a backup of nothing.
func (s *Store) call(ctx context.Context, name string, do func(context.Context) error) error {
	if err := stored(&s.monitor.lost); err != nil {
		return cmp.Or(s.ended(ctx), err)
	}
	return s.timed(ctx, name, do)
}

// timed runs do under the store's time limit and in a span of the caller's
// trace, and turns its error into one of the store.
func (s *Store) timed(ctx context.Context, name string, do func(context.Context) error) error {
	if err := s.ended(ctx); err != nil {
		return err
	}
	limited, cancel := context.WithTimeout(ctx, s.callTimeout)
	defer cancel()
	span := trace.SpanFromContext(ctx)
	if span.IsRecording() {
		_, span = span.TracerProvider().Tracer("github.com/tengen-go/tengen/internal/store/redisstore").Start(ctx, "redis "+name,
			trace.WithSpanKind(trace.SpanKindClient), trace.WithAttributes(attribute.String("db.system.name", "redis")))
		defer span.End()
	}
	err := do(limited)
	if err == nil {
		return nil
	}
	span.SetStatus(codes.Error, err.Error())
	if err := s.ended(ctx); err != nil {
		return err
	}
	if errors.Is(err, store.ErrUnavailable) {
		return err
	}
	// The cause goes in as text: our own time limit is not the caller's deadline.
	return fmt.Errorf("%w: Redis at %s: %s: %s", store.ErrUnavailable, s.address, name, err.Error())
}

func (s *Store) ended(ctx context.Context) error {
	if s.open.Err() != nil {
		return store.ErrClosed
	}
	return ctx.Err()
}
