package redisstore

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// behindProxy returns a store that goes through a proxy and one that does not.
// The entity has one move, and the server has the scripts.
func behindProxy(t *testing.T) (p *proxy, s, direct *Store) {
	t.Parallel()
	server := testenv.StartRedis(t, "")
	p = startProxy(t, server.Addr)
	s, direct = open(t, p.url), open(t, server.URL)
	must.Succeed(t, s.Commit(t.Context(), move(key, 0)))
	must.Succeed(t, leaseScript.Load(t.Context(), direct.client).Err())
	return p, s, direct
}

func TestResentCommitSucceedsOnce(t *testing.T) {
	p, s, direct := behindProxy(t)
	changes := watchKey(t, direct, key)
	p.loseReply(t, func() {}, func() { must.Succeed(t, s.Commit(t.Context(), move(key, 1))) })
	p.loseReply(t,
		func() {
			if err := direct.Commit(t.Context(), move(key, 3)); err != nil {
				t.Error(err)
			}
		},
		func() { must.Succeed(t, s.Commit(t.Context(), move(key, 2))) })
	must.Succeed(t, s.Commit(t.Context(), move(key, 4)))
	wantMoves(t, s, key, 5)
	for _, notice := range []string{"2", "3", "4", "5"} {
		awaitNotice(t, changes, notice)
	}
}

func TestResentConflictIsStillAConflict(t *testing.T) {
	p, s, _ := behindProxy(t)
	p.loseReply(t, func() {}, func() {
		if err := s.Commit(t.Context(), move(key, 0)); !errors.Is(err, store.ErrConflict) {
			t.Errorf("got the error %v, want a conflict", err)
		}
	})
	wantMoves(t, s, key, 1)
}

func TestResentDeleteSparesTheNextEntity(t *testing.T) {
	p, s, direct := behindProxy(t)
	p.loseReply(t,
		func() {
			if err := direct.Commit(t.Context(), move(key, 0)); err != nil {
				t.Error(err)
			}
		},
		func() { must.Succeed(t, s.Commit(t.Context(), store.Commit{Key: key, Version: 1, Delete: true})) })
	wantMoves(t, s, key, 1)
}

func TestResentLeaseReturnsWhatItTook(t *testing.T) {
	p, s, _ := behindProxy(t)
	p.loseReply(t, func() {}, func() {
		got, err := s.Lease(t.Context(), "wake", time.UnixMilli(5), time.UnixMilli(9), 10)
		if err != nil || !slices.Equal(got, []store.Entry{{Member: key.ID, Score: 1}}) {
			t.Errorf("Lease = %v, %v", got, err)
		}
	})
}

func TestOvertakenScriptChangesNothing(t *testing.T) {
	_, s, _ := behindProxy(t)
	p := partitionOf(key)
	r := s.receipts[p].take(p)
	b := batch{keys: []string{entityKey(key)}, args: []any{2, "channel", ""}}
	b.write(entityKey(key), move(key, 2))
	late := r.script(commitScript, b.keys, b.args)
	s.receipts[p].release(r)

	must.Succeed(t, s.Commit(t.Context(), move(key, 1)))
	if err := late.run(t.Context(), s.client).Err(); err == nil {
		t.Error("a call that was given up succeeded")
	}
	wantMoves(t, s, key, 2)
}
