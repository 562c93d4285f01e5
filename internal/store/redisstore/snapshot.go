package redisstore

import (
	"context"
	"crypto/rand"
	_ "embed" // for the scripts
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/tengen-go/tengen/internal/store"
)

var (
	//go:embed preserve.lua
	preserveSource string
	//go:embed snapshot.lua
	snapshotSource string

	snapshotScript = redis.NewScript(snapshotSource)
)

const (
	// longestPause is how long commits wait for a snapshot whose taker has died in
	// starting it. Otherwise they wait for two round trips.
	longestPause = 500 * time.Millisecond
	startTries   = 5
	// snapshotLife is how long a snapshot lasts unless its taker renews it.
	snapshotLife = 15 * time.Second
)

var (
	lockKey = partition(0).prefix() + "snapshot-lock"

	errSnapshotLost = errors.New("the snapshot was lost in an outage or a failover")
)

var _ store.Snapshotter = (*Store)(nil)

// snapshot is copy-on-write: while it is open, commit.lua preserves what it
// changes, and the dump prefers that to what it finds.
type snapshot struct {
	store *Store
	id    string
	// dumped counts the partitions, from the first, that need preserving no more.
	dumped   atomic.Int32
	stop     context.CancelFunc
	renewing sync.WaitGroup
}

// Snapshot implements [store.Snapshotter]. Until it is closed, Redis holds a second
// copy of each entity that changes.
func (s *Store) Snapshot(ctx context.Context) (store.Snapshot, error) {
	// The last check may be a second old, and a backup of a Redis emptied since must fail.
	if s.monitor.checked.Load() {
		if err := s.check(ctx); err != nil {
			return nil, err
		}
	}
	n := &snapshot{store: s, id: rand.Text()}
	renewal, stop := context.WithCancel(s.open)
	n.stop = stop
	if err := n.start(ctx); err != nil {
		_ = n.Close()
		return nil, err
	}
	n.renewing.Go(func() {
		for renew := time.Tick(snapshotLife / 5); ; {
			select {
			case <-renewal.Done():
				return
			case <-renew:
				// If this fails for long, the dump finds that out.
				_, _ = n.step(renewal, "renew", snapshotLife, append(n.keys(), lockKey)...)
			}
		}
	})
	return n, nil
}

// start pauses commits in all partitions before it lets any go on. So there is one
// moment that all of them agree on, though they are on different masters.
func (n *snapshot) start(ctx context.Context) error {
	for backoff := (&store.Backoff{}); ; {
		locked, err := n.step(ctx, "lock", snapshotLife, lockKey)
		if locked {
			break
		} else if err == nil {
			err = backoff.Wait(ctx)
		}
		if err != nil {
			return err
		}
	}
	for range startTries {
		if _, err := n.step(ctx, "pause", longestPause, n.keys()...); err != nil {
			return err
		}
		if open, err := n.step(ctx, "open", snapshotLife, n.keys()...); open || err != nil {
			return err
		}
	}
	return n.store.call(ctx, "snapshot", func(context.Context) error { return errors.New("it is too slow to start one") })
}

// keys returns those of the partitions that have yet to be dumped.
func (n *snapshot) keys() (keys []string) {
	for p := partition(n.dumped.Load()); p < partitions; p++ {
		keys = append(keys, p.snapshotKey())
	}
	return keys
}

// step runs snapshot.lua on each key, and reports whether all were this snapshot's.
func (n *snapshot) step(ctx context.Context, step string, lasts time.Duration, keys ...string) (ours bool, err error) {
	calls := make([]scriptCall, len(keys))
	for i := range keys {
		calls[i] = scriptCall{snapshotScript, keys[i : i+1], []any{step, n.id, lasts.Milliseconds()}}
	}
	err = n.store.call(ctx, "snapshot", func(ctx context.Context) error {
		ours = true
		for _, reply := range n.store.runAll(ctx, calls) {
			done, err := reply.Bool()
			if err != nil {
				return err
			}
			ours = ours && done
		}
		return nil
	})
	return ours && err == nil, err
}

// Close implements [store.Snapshot]. What it cannot remove expires.
func (n *snapshot) Close() error {
	n.stop()
	n.renewing.Wait()
	_, err := n.step(n.store.open, "close", 0, append(n.keys(), lockKey)...)
	return err
}
