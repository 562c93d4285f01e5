package redisstore

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/store/storetest"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

var key = store.Key{Kind: "match", ID: "a"}

func wantUnavailable(t *testing.T, err error, cause string) {
	t.Helper()
	wantError(t, err, store.ErrUnavailable, cause)
}

func wantError(t *testing.T, err, want error, cause string) {
	t.Helper()
	if !errors.Is(err, want) || !strings.Contains(err.Error(), cause) {
		t.Fatalf("got the error %v, want %q with the cause %q", err, want, cause)
	}
}

// awaitError waits until a ping gives an error, or with nil until it gives none.
func awaitError(t *testing.T, s *Store, want error, cause string) {
	t.Helper()
	testenv.Eventually(t, fmt.Sprint("a ping to give ", want, " ", cause), func() bool {
		err := s.Ping(t.Context())
		return errors.Is(err, want) && strings.Contains(fmt.Sprint(err), cause)
	})
}

func open(tb testing.TB, url string) *Store {
	tb.Helper()
	s, err := Open(tb.Context(), url)
	must.Succeed(tb, err)
	tb.Cleanup(func() { must.Succeed(tb, s.Close()) })
	return s
}

func conform(t *testing.T, url string) {
	storetest.Run(t, func(t *testing.T) store.Store { return open(t, url) })
}

// move is a commit like that of a game's move.
func move(key store.Key, version int64) store.Commit {
	text := []byte(strconv.FormatInt(version+1, 10))
	return store.Commit{
		Key: key, Version: version, Value: text, Notice: text,
		Appends: []store.Append{{Log: "events", Entries: [][]byte{text}}},
		Shared:  []store.IndexChange{{Index: "wake", Score: version + 1}},
	}
}

// wantMoves checks that an entity holds count moves, each once.
func wantMoves(t *testing.T, s *Store, key store.Key, count int) {
	t.Helper()
	entity, err := s.Get(t.Context(), key)
	must.Succeed(t, err)
	entries, err := s.ReadLog(t.Context(), key, "events", 0, count+1)
	must.Succeed(t, err)
	if entity.Version != int64(count) || len(entries) != count {
		t.Fatalf("the entity is at version %d with the log %q, want %d moves", entity.Version, entries, count)
	}
}

func watchKey(t *testing.T, s *Store, key store.Key) <-chan store.Change {
	t.Helper()
	changes, err := s.Watch(t.Context(), key)
	must.Succeed(t, err)
	return changes
}

// awaitNotice skips changes without a notice, unless that is what is wanted.
func awaitNotice(t *testing.T, changes <-chan store.Change, want string) {
	t.Helper()
	for {
		select {
		case change, open := <-changes:
			if open && string(change.Notice) == want {
				return
			}
			if !open || change.Notice != nil {
				t.Fatalf("got the notice %q (channel open: %t), want %q", change.Notice, open, want)
			}
		case <-time.After(testenv.Patience):
			t.Fatalf("the notice %q never came", want)
		}
	}
}

// keysIn returns count keys that lie in one partition.
func keysIn(p partition, count int) []store.Key {
	var keys []store.Key
	for i := 0; len(keys) < count; i++ {
		if key := (store.Key{Kind: "match", ID: strconv.Itoa(i)}); partitionOf(key) == p {
			keys = append(keys, key)
		}
	}
	return keys
}

func TestConformance(t *testing.T) {
	t.Parallel()
	conform(t, testenv.Redis(t))
}

func TestLayoutIsFixed(t *testing.T) {
	t.Parallel()
	server := testenv.StartRedis(t, "")
	s, client := open(t, server.URL), server.Client()
	c := move(store.Key{Kind: "match", ID: "a:1"}, 0)
	c.Own = []store.IndexChange{{Index: "requests", Member: "r", Score: 1}}
	must.Succeed(t, s.Commit(t.Context(), c))
	got := slices.DeleteFunc(client.Keys(t.Context(), "*").Val(), func(name string) bool {
		return strings.Contains(name, ":receipt:") || strings.HasSuffix(name, ":stamp")
	})
	slices.Sort(got)
	want := []string{
		"tengen:{o2}:record:match:a%3A1",
		"tengen:{o2}:record:match:a%3A1:index:requests",
		"tengen:{o2}:record:match:a%3A1:log:events",
		"tengen:{o2}:shared:wake",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got the keys %q, want %q", got, want)
	}

	must.Succeed(t, s.Commit(t.Context(), store.Commit{Key: c.Key, Version: 1, Delete: true, Shared: []store.IndexChange{{Index: "wake", Remove: true}}}))
	for _, left := range client.Keys(t.Context(), "*").Val() {
		if client.TTL(t.Context(), left).Val() < 0 && !strings.HasSuffix(left, ":stamp") {
			t.Errorf("%s outlasts its entity", left)
		}
	}
}

func TestPageLargerThanAPartitionsShare(t *testing.T) {
	t.Parallel()
	s := open(t, testenv.Redis(t))
	var want []store.Entry
	for i, key := range slices.Concat(keysIn(3, 30), keysIn(9, 30), keysIn(1, 2)) {
		must.Succeed(t, s.Commit(t.Context(), store.Commit{Key: key, Shared: []store.IndexChange{{Index: "open", Score: int64(i)}}}))
		want = append(want, store.Entry{Member: key.ID, Score: int64(i)})
	}
	for _, limit := range []int{5, 20, 40, 61} {
		got, err := s.Page(t.Context(), store.Query{Index: "open", After: &want[0], Limit: limit})
		if err != nil || !slices.Equal(got, want[1:1+limit]) {
			t.Errorf("limit %d: got %v, %v", limit, got, err)
		}
	}
}

func TestIdleLeaseWritesNothing(t *testing.T) {
	t.Parallel()
	server := testenv.StartRedis(t, "")
	s, client := open(t, server.URL), server.Client()
	must.Succeed(t, s.Commit(t.Context(), move(key, 0)))
	must.Succeed(t, client.ConfigResetStat(t.Context()).Err())
	if due, err := s.Lease(t.Context(), "wake", time.UnixMilli(0), time.UnixMilli(9), 100); err != nil || len(due) > 0 {
		t.Fatalf("Lease = %v, %v", due, err)
	}
	if stats := client.InfoMap(t.Context(), "commandstats").Val()["Commandstats"]; stats["cmdstat_evalsha"] != "" || stats["cmdstat_zrange"] == "" {
		t.Errorf("want only plain reads, got %v", stats)
	}
}

// A game's share of 8 KiB is mostly its own bytes: a state of 600 and 20 a move.
func TestAGameIsStoredCompactly(t *testing.T) {
	t.Parallel()
	server := testenv.StartRedis(t, "")
	s, client := open(t, server.URL), server.Client()
	for version := range int64(250) {
		c := move(key, version)
		c.Value, c.Appends[0].Entries[0] = make([]byte, 600), fmt.Appendf(nil, "move %15d", version)
		must.Succeed(t, s.Commit(t.Context(), c))
	}
	var used int64
	for _, name := range client.Keys(t.Context(), partitionOf(key).prefix()+"*").Val() {
		used += client.MemoryUsage(t.Context(), name, 0).Val()
	}
	t.Logf("%d bytes", used)
	if used < 250*20 || used > 8<<10 {
		t.Errorf("the game takes %d bytes", used)
	}
}

func TestRedisMayStartLateAndRestart(t *testing.T) {
	t.Parallel()
	config, err := os.ReadFile(filepath.Join(testenv.Root(t), "deploy", "redis.conf"))
	must.Succeed(t, err)
	server := testenv.StartRedis(t, string(config))
	server.Kill()
	s := open(t, server.URL)
	_, watchErr := s.Watch(t.Context(), key)
	for _, err := range []error{watchErr, s.Ping(t.Context()), s.Commit(t.Context(), move(key, 0))} {
		if !errors.Is(err, store.ErrUnavailable) {
			t.Errorf("got the error %v, want %v", err, store.ErrUnavailable)
		}
	}

	start := func() {
		server.Start()
		testenv.Eventually(t, "the store to answer", func() bool { return s.Ping(t.Context()) == nil })
	}
	start()
	changes := watchKey(t, s, key)
	must.Succeed(t, s.Commit(t.Context(), move(key, 0)))
	awaitNotice(t, changes, "1")

	server.Kill()
	start()
	awaitNotice(t, changes, "")
	must.Succeed(t, s.Commit(t.Context(), move(key, 1)))
	awaitNotice(t, changes, "2")
	wantMoves(t, s, key, 2)
}

func TestFullRedisRefusesAWholeCommit(t *testing.T) {
	t.Parallel()
	server := testenv.StartRedis(t, "")
	s, client := open(t, server.URL), server.Client()
	must.Succeed(t, s.Commit(t.Context(), move(key, 0)))
	must.Succeed(t, client.ConfigSet(t.Context(), "maxmemory", "1").Err())
	wantUnavailable(t, s.Commit(t.Context(), move(key, 1)), "OOM")
	wantMoves(t, s, key, 1)
	wantUnavailable(t, s.Ping(t.Context()), "OOM")
	must.Succeed(t, client.ConfigSet(t.Context(), "maxmemory", "0").Err())
	must.Succeed(t, s.Ping(t.Context()))
	must.Succeed(t, s.Commit(t.Context(), move(key, 1)))
	wantMoves(t, s, key, 2)
}
