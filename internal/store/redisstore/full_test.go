package redisstore

import (
	"errors"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func TestFullRedisCanBeCopiedAndEmptied(t *testing.T) {
	t.Parallel()
	server := testenv.StartRedis(t, "")
	s := open(t, server.URL)
	must.Succeed(t, s.Commit(t.Context(), move(key, 0)))
	server.Do("CONFIG", "SET", "maxmemory", "1")

	snapshot, err := s.Snapshot(t.Context())
	must.Succeed(t, err)
	if due, err := s.Lease(t.Context(), "wake", time.UnixMilli(5), time.UnixMilli(9), 10); err != nil || len(due) != 1 {
		t.Fatalf("Lease = %v, %v", due, err)
	}
	wantUnavailable(t, s.Commit(t.Context(), store.SharedEntry("wake", store.Entry{Member: "b"})), "OOM")
	must.Succeed(t, s.Commit(t.Context(), store.Commit{Key: key, Version: 1, MakesRoom: true}))
	must.Succeed(t, s.Commit(t.Context(), store.Commit{Key: key, Version: 2, Delete: true, Shared: []store.IndexChange{{Index: "wake", Remove: true}}}))
	if _, err := s.Get(t.Context(), key); !errors.Is(err, store.ErrNotFound) {
		t.Errorf("after the deletion, Get gave %v", err)
	}
	items := 0
	must.Succeed(t, snapshot.Dump(t.Context(), func(store.Commit) error { items++; return nil }))
	if must.Succeed(t, snapshot.Close()); items != 2 {
		t.Errorf("the snapshot has %d items, want the entity and its entry", items)
	}
}
