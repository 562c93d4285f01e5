package redisstore

import (
	"cmp"
	"context"
	"errors"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"github.com/redis/go-redis/v9"
	"golang.org/x/sync/errgroup"

	"github.com/tengen-go/tengen/internal/store"
)

const checkEvery = time.Second

// monitor holds the latest answers to whether Redis can keep a commit, and has kept the
// earlier ones. It starts with the first commit or ping, so a store that is only read,
// as for a backup, may be a replica or be set up in any way.
type monitor struct {
	start sync.Once
	// checked is set once there is an answer.
	checked atomic.Bool
	// unsafe holds the [store.ErrUnsafe] that stops commits, and lost the
	// [store.ErrLost] that stops every call.
	unsafe, lost atomic.Pointer[error]
	needs        [partitions]atomic.Pointer[need]

	// turn is held during a check, and guards the fields below it.
	turn     chan struct{}
	grace    time.Duration
	masters  [partitions]master
	replicas [partitions]replicaCount
}

func stored(verdict *atomic.Pointer[error]) error {
	if err := verdict.Load(); err != nil {
		return *err
	}
	return nil
}

// admit refuses a commit that Redis could lose.
func (s *Store) admit(ctx context.Context) error {
	if !s.monitor.checked.Load() {
		if err := s.check(ctx); err != nil {
			return err
		}
	}
	return stored(&s.monitor.unsafe)
}

func (s *Store) keepChecking() {
	for ticks := time.Tick(checkEvery); ; {
		select {
		case <-s.open.Done():
			return
		case <-ticks:
			// If Redis cannot be asked, the last answers stand and calls fail by themselves.
			_ = s.check(s.open)
		}
	}
}

// check brings the monitor up to date. Its error says that Redis could not be asked, or
// is [store.ErrLost].
func (s *Store) check(ctx context.Context) error {
	m := &s.monitor
	err := s.timed(ctx, "check", func(ctx context.Context) error {
		select {
		case m.turn <- struct{}{}:
			defer func() { <-m.turn }()
		case <-ctx.Done():
			return ctx.Err()
		}
		err := s.checkMasters(ctx)
		if err == nil && !m.checked.Load() && stored(&m.unsafe) != nil {
			// Nothing is written to a Redis that is refused.
			return stored(&m.unsafe)
		}
		lost := s.checkStamps(ctx)
		if errors.Is(lost, store.ErrLost) && !m.checked.Load() {
			// Another process may have stamped a new store while this one was reading it.
			lost = s.checkStamps(ctx)
		}
		if lost == nil || errors.Is(lost, store.ErrLost) {
			m.lost.Store(&lost)
		}
		return cmp.Or(lost, err)
	})
	if err == nil {
		m.checked.Store(true)
		m.start.Do(func() { s.background.Go(s.keepChecking) })
	}
	return err
}

// checkMasters asks them side by side, so that one which is down hides no other.
func (s *Store) checkMasters(ctx context.Context) error {
	if s.mayLose {
		return nil
	}
	var asking errgroup.Group
	var verdict atomic.Pointer[error]
	for server, its := range s.masters(ctx) {
		asking.Go(func() error {
			err := s.checkMaster(ctx, server, its)
			if errors.Is(err, store.ErrUnsafe) {
				verdict.Store(&err)
				return nil
			}
			return err
		})
	}
	err := asking.Wait()
	if err == nil || verdict.Load() != nil {
		s.monitor.unsafe.Store(verdict.Load())
	}
	return err
}

func (s *Store) checkMaster(ctx context.Context, server redis.UniversalClient, its []partition) error {
	m := &s.monitor
	found, err := s.inspect(ctx, server, m.masters[its[0]])
	if err != nil {
		return err
	}
	stillMaster := sync.OnceValue(func() bool { return s.stillMaster(ctx, found) })
	fewest := math.MaxInt
	for _, p := range its {
		if before := m.masters[p].runID; before != "" && before != found.runID {
			// A master that was deposed in a planned failover keeps its connections, in silence.
			s.subscribers[p].reconnect()
		}
		if m.masters[p] = found; s.followsReplicas {
			m.replicas[p].observe(found, time.Now(), m.grace, stillMaster)
			m.needs[p].Store(new(m.replicas[p].need(found)))
		}
		fewest = min(fewest, s.need(p).replicas)
	}
	return s.judge(found, fewest)
}

func (s *Store) need(p partition) need { return *s.monitor.needs[p].Load() }
