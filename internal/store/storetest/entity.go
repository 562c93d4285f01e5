package storetest

import (
	"context"
	"errors"
	"math"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/tengen-go/tengen/internal/store"
)

func versionsCountCommits(s subject) {
	key := s.key("a")
	s.must(s.store.Ping(s.Context()))
	s.wantNoEntity(key)
	for i, value := range []string{"first", "", "\x00\xff\r\n"} {
		s.commit(store.Commit{Key: key, Version: int64(i), Value: []byte(value)})
		s.wantEntity(key, int64(i)+1, value)
	}
	s.commit(store.Commit{Key: key, Version: 3})
	s.wantEntity(key, 4, "")
}

func conflictChangesNothing(s subject) {
	key := s.key("a")
	s.wantError(s.store.Commit(s.Context(), s.everything(key, 1, "too early")), store.ErrConflict)
	s.commit(s.everything(key, 0, "won"))
	for _, version := range []int64{0, 2} {
		c := s.everything(key, version, "lost")
		s.wantError(s.store.Commit(s.Context(), c), store.ErrConflict)
		c.Delete = true
		s.wantError(s.store.Commit(s.Context(), c), store.ErrConflict)
	}
	// The winner's very bytes, from another caller, are a conflict as well.
	s.wantError(s.store.Commit(s.Context(), s.everything(key, 0, "won")), store.ErrConflict)
	s.wantOnly(key, "won")
}

func guardsMakeAConflict(s subject) {
	key := s.key("a")
	s.commit(s.everything(key, 0, "first"))
	c := s.everything(key, 1, "second")
	c.ExpectedValue = []byte("another first")
	s.wantError(s.store.Commit(s.Context(), c), store.ErrConflict)
	c.ExpectedValue, c.FailIfMember = []byte("first"), store.IndexMember{Index: "own", Member: "first"}
	s.wantError(s.store.Commit(s.Context(), c), store.ErrConflict)
	s.wantOnly(key, "first")

	c.FailIfMember.Member = "second"
	s.commit(c)
	s.wantEntity(key, 2, "second")
}

func dropEmptiesOnePart(s subject) {
	key := s.key("a")
	c := s.everything(key, 0, "old")
	c.Appends = append(c.Appends, appendTo("own", "kept"))
	c.Own = append(c.Own, store.IndexChange{Index: "log", Member: "kept"})
	s.commit(c)

	c = s.everything(key, 1, "new")
	c.DropLogs, c.DropIndexes = []string{"log", "never written"}, []string{"own"}
	s.commit(c)
	s.wantLog(key, "log", 0, 10, "new")
	s.wantLog(key, "own", 0, 10, "kept")
	s.wantPage(store.Query{Owner: key, Index: "own", Limit: 10}, entry("new", 1))
	s.wantPage(store.Query{Owner: key, Index: "log", Limit: 10}, entry("kept", 0))
}

func badCommitChangesNothing(s subject) {
	key, long := s.key("a"), strings.Repeat("x", store.MaxName+1)
	s.commit(s.everything(key, 0, "good"))
	for cause, spoil := range map[string]func(*store.Commit){
		"ID is empty":   func(c *store.Commit) { c.Key.ID = "" },
		"kind is empty": func(c *store.Commit) { c.Key.Kind = "" },
		"negative":      func(c *store.Commit) { c.Version = -1 },
		"ID has":        func(c *store.Commit) { c.Key.ID = long },
		"log name":      func(c *store.Commit) { c.Appends[0].Log = long },
		"index name":    func(c *store.Commit) { c.Shared[0].Index = long },
		"member":        func(c *store.Commit) { c.Own[0].Member = long },
		"score":         func(c *store.Commit) { c.Shared[0].Score = store.MaxScore + 1 },
	} {
		c := s.everything(key, 1, "bad")
		spoil(&c)
		if err := s.store.Commit(s.Context(), c); err == nil || !strings.Contains(err.Error(), cause) {
			s.Errorf("got the error %v, want one that says %q", err, cause)
		}
	}
	s.wantOnly(key, "good")
}

func deleteTakesAllThatAnEntityOwns(s subject) {
	key, neighbour := s.key("a"), s.key("ab")
	shared := store.Query{Index: s.name, Limit: 10}
	s.commit(s.everything(key, 0, "old"))
	s.commit(store.Commit{Key: key, Version: 1, Appends: []store.Append{appendTo("other", "old")}})
	s.commit(store.Commit{Key: neighbour, Appends: []store.Append{appendTo("log", "kept")}})

	s.commit(store.Commit{Key: key, Version: 2, Delete: true, Appends: []store.Append{appendTo("log", "ignored")}})
	s.wantNoEntity(key)
	s.wantLog(key, "other", 0, 10)
	s.wantLog(neighbour, "log", 0, 10, "kept")
	s.wantPage(shared, entry("a", 3))

	s.commit(store.Commit{Key: key, Delete: true, Shared: []store.IndexChange{{Index: s.name, Remove: true}}})
	s.wantNoEntity(key)
	s.wantPage(shared)

	s.commit(s.everything(key, 0, "fresh"))
	s.wantOnly(key, "fresh")
}

func namesDoNotRunTogether(s subject) {
	names := []string{"a", "a:", ":a", "a%3A", "a:log:a", "a:index:a", "{a}", "}{", "\x00", "a\x00", "\xff", "* \r\n", strings.Repeat("é", store.MaxName/2)}
	keys := []store.Key{{Kind: s.name + ":a", ID: "a"}, s.key("a:a")}
	for _, name := range names {
		keys = append(keys, s.key(name))
	}
	for i, key := range keys {
		c := store.Commit{Key: key, Value: []byte(strconv.Itoa(i))}
		for j, name := range names {
			c.Appends = append(c.Appends, appendTo(name, key.ID+name))
			c.Own = append(c.Own, store.IndexChange{Index: name, Member: key.ID, Score: int64(j)})
		}
		s.commit(c)
	}
	for i, key := range keys {
		s.wantEntity(key, 1, strconv.Itoa(i))
		for j, name := range names {
			s.wantLog(key, name, 0, 10, key.ID+name)
			s.wantPage(store.Query{Owner: key, Index: name, Limit: 10}, entry(key.ID, int64(j)))
		}
	}
}

func largeCommit(s subject) {
	const count = 10_000
	key, value := s.key("a"), strings.Repeat("x", 1<<20)
	entries := make([]string, count)
	for i := range entries {
		entries[i] = strconv.Itoa(i)
	}
	s.commit(store.Commit{Key: key, Value: []byte(value), Appends: []store.Append{appendTo("log", entries...)}})
	s.wantEntity(key, 1, value)
	s.wantLog(key, "log", 0, count+1, entries...)
}

func racingUpdatesAllCount(s subject) {
	const writers, each = 8, 10
	key := s.key("counter")
	count := func(r store.Entity) (*store.Commit, struct{}, error) {
		n, _ := strconv.Atoi(string(r.Value))
		next := strconv.Itoa(n + 1)
		return &store.Commit{Value: []byte(next), Appends: []store.Append{appendTo("log", next)}}, struct{}{}, nil
	}
	var group sync.WaitGroup
	for range writers {
		group.Go(func() {
			for range each {
				if _, err := store.Update(s.Context(), s.store, key, count); err != nil {
					s.Error(err)
				}
			}
		})
	}
	group.Wait()
	var want []string
	for n := range writers * each {
		want = append(want, strconv.Itoa(n+1))
	}
	s.wantEntity(key, writers*each, want[len(want)-1])
	s.wantLog(key, "log", 0, math.MaxInt, want...)
}

func endedCallsAreRefused(s subject) {
	key := s.key("a")
	wantAll := func(ctx context.Context, want error) {
		calls := map[string]error{"Commit": s.store.Commit(ctx, store.Commit{Key: key}), "Ping": s.store.Ping(ctx)}
		_, calls["Get"] = s.store.Get(ctx, key)
		_, calls["ReadLog"] = s.store.ReadLog(ctx, key, "log", 0, 1)
		_, calls["Scores"] = s.store.Scores(ctx, key, "own", "a")
		_, calls["Page"] = s.store.Page(ctx, store.Query{Index: s.name, Limit: 1})
		_, calls["Lease"] = s.store.Lease(ctx, s.name, time.Now(), time.Now(), 1)
		_, calls["Watch"] = s.store.Watch(ctx, key)
		for name, err := range calls {
			if !errors.Is(err, want) {
				s.Errorf("%s: got the error %v, want %v", name, err, want)
			}
		}
	}
	cancelled, cancel := context.WithCancel(s.Context())
	cancel()
	wantAll(cancelled, context.Canceled)
	s.wantNoEntity(key)

	changes := s.watch(s.Context(), key)
	s.must(s.store.Close())
	s.wantClosed(changes)
	wantAll(s.Context(), store.ErrClosed)
}

func logsAreReadFromAnyNumber(s subject) {
	key := s.key("a")
	s.wantLog(key, "log", 0, 10)
	s.commit(store.Commit{Key: key, Appends: []store.Append{appendTo("log", "1", ""), appendTo("other", "x"), appendTo("log", "007"), appendTo("empty")}})
	s.commit(store.Commit{Key: key, Version: 1, Appends: []store.Append{appendTo("log", "\x00\xff")}})

	all := []string{"1", "", "007", "\x00\xff"}
	for after := range len(all) + 2 {
		for limit := range len(all) + 2 {
			s.wantLog(key, "log", after, limit, all[min(after, len(all)):min(after+limit, len(all))]...)
		}
	}
	s.wantLog(key, "log", 1, math.MaxInt, all[1:]...)
	s.wantLog(key, "log", math.MaxInt, math.MaxInt)
	s.wantLog(key, "log", -1, 2, all[:2]...)
	s.wantLog(key, "log", 0, -1)
	s.wantLog(key, "other", 0, 10, "x")
	s.wantLog(key, "empty", 0, 10)
}
