package storetest

import (
	"context"
	"strconv"
	"time"

	"github.com/tengen-go/tengen/internal/store"
)

// patience bounds the wait for a change that should come at once.
const patience = 30 * time.Second

func (s subject) watch(ctx context.Context, key store.Key) <-chan store.Change {
	s.Helper()
	changes, err := s.store.Watch(ctx, key)
	s.must(err)
	return changes
}

func (s subject) next(changes <-chan store.Change) (change store.Change, open bool) {
	s.Helper()
	select {
	case change, open = <-changes:
	case <-time.After(patience):
		s.Fatal("the watcher heard nothing")
	}
	return change, open
}

// wantChange takes an empty notice to mean none.
func (s subject) wantChange(changes <-chan store.Change, notice string) {
	s.Helper()
	got, open := s.next(changes)
	if !open || string(got.Notice) != notice || (got.Notice == nil) != (notice == "") {
		s.Fatalf("got the notice %#v (channel open: %t), want %q", got.Notice, open, notice)
	}
}

func (s subject) wantClosed(changes <-chan store.Change) {
	s.Helper()
	if got, open := s.next(changes); open {
		s.Fatalf("got the notice %q, want a closed channel", got.Notice)
	}
}

func watchersHearCommitsInOrder(s subject) {
	key := s.key("a")
	watchers := []<-chan store.Change{s.watch(s.Context(), key), s.watch(s.Context(), key)}
	s.commit(store.Commit{Key: s.key("b"), Notice: []byte("another entity")})
	s.commit(store.Commit{Key: key, Notice: []byte("created\x00\xff")})
	s.wantError(s.store.Commit(s.Context(), store.Commit{Key: key, Notice: []byte("lost")}), store.ErrConflict)
	s.commit(store.Commit{Key: key, Version: 1})
	s.commit(store.Commit{Key: key, Version: 2, Delete: true, Notice: []byte("deleted")})
	for _, changes := range watchers {
		for _, notice := range []string{"created\x00\xff", "", "deleted"} {
			s.wantChange(changes, notice)
		}
	}
}

// A driver that unsubscribes for the last watcher must not lose the next one's
// first change.
func watchersComeAndGo(s subject) {
	key := s.key("a")
	for version := range int64(50) {
		ctx, cancel := context.WithCancel(s.Context())
		changes := s.watch(ctx, key)
		s.commit(store.Commit{Key: key, Version: version, Notice: []byte("changed")})
		if _, open := s.next(changes); !open {
			s.Fatal("the channel closed early")
		}
		cancel()
		for open := true; open; {
			_, open = s.next(changes)
		}
	}
}

func slowWatcherDelaysNoOne(s subject) {
	const commits = 200
	key := s.key("a")
	slow, quick := s.watch(s.Context(), key), s.watch(s.Context(), key)
	for i := range commits {
		s.commit(store.Commit{Key: key, Version: int64(i), Notice: []byte(strconv.Itoa(i))})
		s.wantChange(quick, strconv.Itoa(i))
	}
	// The slow one gets an unbroken run of notices, and then word of any rest.
	for i := range commits {
		change, _ := s.next(slow)
		if change.Notice == nil {
			break
		}
		if string(change.Notice) != strconv.Itoa(i) {
			s.Fatalf("notice %d is %q", i, change.Notice)
		}
	}
	s.commit(store.Commit{Key: key, Version: commits, Notice: []byte("caught up")})
	for {
		change, open := s.next(slow)
		if string(change.Notice) == "caught up" {
			return
		}
		if change.Notice != nil || !open {
			s.Fatalf("after the gap came %q (channel open: %t)", change.Notice, open)
		}
	}
}

func anIndexTellsOfEntriesThatAreDue(s subject) {
	soon, err := s.store.Watch(s.Context(), store.IndexKey(s.name))
	s.must(err)
	later, err := s.store.Watch(s.Context(), store.IndexKey(s.name+"-later"))
	s.must(err)
	s.commit(store.SharedEntry(s.name+"-later", entry("a", time.Now().Add(time.Hour).UnixMilli())))
	s.commit(store.SharedEntry(s.name, entry("a", time.Now().Add(store.DueSoon/2).UnixMilli())))
	select {
	case <-soon:
	case <-time.After(patience):
		s.Fatal("the index's watcher heard nothing")
	}
	if len(later) > 0 {
		s.Error("a watcher heard of an entry that is due in an hour")
	}
}
