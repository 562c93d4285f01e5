package redisstore

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func TestSnapshotsTakeTurnsAndLeaveNothing(t *testing.T) {
	t.Parallel()
	server := testenv.StartRedis(t, "")
	s := open(t, server.URL)
	first, err := s.Snapshot(t.Context())
	must.Succeed(t, err)
	must.Succeed(t, s.Commit(t.Context(), move(key, 0)))
	impatient, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	// The deadline may fall between two tries, or during one, which then reports Redis as unavailable.
	deadline, _ := impatient.Deadline()
	_, err = s.Snapshot(impatient)
	if gaveUp := errors.Is(err, context.DeadlineExceeded) || errors.Is(err, store.ErrUnavailable); !gaveUp || time.Now().Before(deadline) {
		t.Fatalf("a second snapshot gave %v", err)
	}
	// They expire, should their taker die.
	names := server.Client().Keys(t.Context(), "*:snapshot*").Val()
	for _, name := range names {
		if server.Client().PTTL(t.Context(), name).Val() <= 0 {
			t.Errorf("%s does not expire", name)
		}
	}
	must.Succeed(t, first.Close())
	if left := server.Client().Keys(t.Context(), "*:snapshot*").Val(); len(names) != partitions+1 || len(left) > 0 {
		t.Errorf("of %d keys, %q are left", len(names), left)
	}
}

func TestALostSnapshotFailsItsDump(t *testing.T) {
	t.Parallel()
	server := testenv.StartRedis(t, "")
	s := open(t, server.URL)
	must.Succeed(t, s.Commit(t.Context(), move(key, 0)))
	for _, p := range []partition{partitionOf(key), partitionOf(key) + 1} {
		snapshot, err := s.Snapshot(t.Context())
		must.Succeed(t, err)
		server.Do("DEL", p.snapshotKey())
		wantUnavailable(t, snapshot.Dump(t.Context(), func(store.Commit) error { return nil }), "snapshot was lost")
		must.Succeed(t, snapshot.Close())
	}
}

func TestCommitsOutlastATakerWhoDiesInThePause(t *testing.T) {
	t.Parallel()
	s := open(t, testenv.Redis(t))
	dead, start := &snapshot{store: s, id: "dead"}, time.Now()
	_, err := dead.step(t.Context(), "pause", longestPause, dead.keys()...)
	must.Succeed(t, err)
	must.Succeed(t, s.Commit(t.Context(), move(key, 0)))
	if waited := time.Since(start); waited < longestPause/2 {
		t.Errorf("the commit waited only %v", waited)
	}
	wantMoves(t, s, key, 1)
}
