package storetest

import (
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/tengen-go/tengen/internal/store"
)

// schedule makes count entities, due at 1, 2 and so on.
func (s subject) schedule(count int) []store.Entry {
	entries := make([]store.Entry, count)
	for i := range entries {
		e := entry(strconv.Itoa(i), int64(i+1))
		s.commit(store.Commit{Key: s.key(e.Member), Shared: []store.IndexChange{{Index: s.name, Score: e.Score}}})
		entries[i] = e
	}
	return entries
}

func (s subject) wantLease(now, until int64, limit int, want ...store.Entry) {
	s.Helper()
	got, err := s.store.Lease(s.Context(), s.name, time.UnixMilli(now), time.UnixMilli(until), limit)
	s.must(err)
	if !slices.Equal(got, want) {
		s.Fatalf("at %d, leased %v, want %v", now, got, want)
	}
}

func leaseTakesTheEarliestDue(s subject) {
	s.wantLease(100, 200, 10)
	all := s.schedule(20)
	s.wantLease(0, 100, 10)
	s.wantLease(15, 100, 0)
	s.wantLease(15, 100, 1, all[0])
	s.wantLease(15, 200, 10, all[1:11]...)
	s.wantLease(15, 200, 10, all[11:15]...)
	s.wantLease(15, 200, 10)
	s.wantLease(99, 200, 10, all[15:]...)
	s.wantLease(100, 200, 10, entry(all[0].Member, 100))
	s.wantEntity(s.key(all[0].Member), 1, "")
}

func commitEndsALease(s subject) {
	all := s.schedule(3)
	s.wantLease(10, 100, 10, all...)
	s.commit(store.Commit{Key: s.key("0"), Version: 1, Shared: []store.IndexChange{{Index: s.name, Score: 1}}})
	s.commit(store.Commit{Key: s.key("1"), Version: 1, Shared: []store.IndexChange{{Index: s.name, Remove: true}}})
	s.commit(store.Commit{Key: s.key("2"), Version: 1})
	s.wantLease(10, 200, 10, entry("0", 1))
	s.wantLease(100, 200, 10, entry("2", 100))
}

func racingLeasesShareNothing(s subject) {
	all := s.schedule(100)
	taken := make([][]store.Entry, 4)
	var group sync.WaitGroup
	for i := range taken {
		group.Go(func() {
			for {
				got, err := s.store.Lease(s.Context(), s.name, time.UnixMilli(1000), time.UnixMilli(2000), 7)
				if err != nil || len(got) > 7 {
					s.Errorf("asked for 7 entries, and got %d, %v", len(got), err)
				}
				if len(got) == 0 {
					return
				}
				taken[i] = append(taken[i], got...)
			}
		})
	}
	group.Wait()
	got := slices.Concat(taken...)
	slices.SortFunc(got, ascending)
	if !slices.Equal(got, all) {
		s.Errorf("leased %v, want each of %v once", got, all)
	}
}
