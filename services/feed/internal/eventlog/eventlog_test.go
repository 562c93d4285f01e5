package eventlog_test

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/store/boltstore"
	"github.com/tengen-go/tengen/internal/store/redisstore"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	"github.com/tengen-go/tengen/services/feed/internal/eventlog"
)

func embedded(t *testing.T) store.Store {
	s := must.Get(boltstore.Open(filepath.Join(t.TempDir(), "store")))
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func onBothStores(t *testing.T, test func(*testing.T, store.Store)) {
	t.Run("embedded", func(t *testing.T) { test(t, embedded(t)) })
	t.Run("redis", func(t *testing.T) {
		s := must.Get(redisstore.Open(t.Context(), testenv.Redis(t)))
		defer s.Close()
		test(t, s)
	})
}

// names returns the ids from prefix+from up to, but without, prefix+to.
func names(prefix string, from, to int) (ids []string) {
	for i := from; i < to; i++ {
		ids = append(ids, fmt.Sprint(prefix, i))
	}
	return ids
}

func add(t *testing.T, log *eventlog.Log, ids []string) {
	var events []*feedv1.FeedEvent
	for _, id := range ids {
		events = append(events, &feedv1.FeedEvent{Id: id})
	}
	if err := log.Append(t.Context(), events); err != nil {
		t.Error(err)
	}
}

// readAll pages from a place to the end, by way of each page's last cursor.
func readAll(t *testing.T, log *eventlog.Log, after eventlog.Place, size int) (ids []string) {
	for {
		entries := must.Get(log.Read(t.Context(), after, size))
		if len(entries) == 0 {
			return ids
		}
		if len(entries) > size {
			t.Fatalf("a page of %d has %d events", size, len(entries))
		}
		for _, entry := range entries {
			ids = append(ids, entry.Event.GetId())
			after, _ = eventlog.ParseCursor(entry.Event.GetCursor())
		}
	}
}

func expire(t *testing.T, log *eventlog.Log, before time.Time) {
	for more := true; more; {
		more = must.Get(log.Expire(t.Context(), before)) || must.Get(log.Purge(t.Context(), func(context.Context, int64) (bool, error) { return false, nil }))
	}
}

func TestReplicasThatRepeatEachOtherStoreEachEventOnceAndInOrder(t *testing.T) {
	onBothStores(t, func(t *testing.T, s store.Store) {
		const each = 800
		subjects, replicas := []string{"a", "b", "c"}, []*eventlog.Log{eventlog.New(s, account.NewNames(s)), eventlog.New(s, account.NewNames(s))}
		ctx, stop := context.WithTimeout(t.Context(), testenv.Patience)
		var followed []string
		var running sync.WaitGroup
		running.Go(func() {
			_ = eventlog.New(s, account.NewNames(s)).Follow(ctx, eventlog.Place{}, func(e *feedv1.FeedEvent) error {
				if followed = append(followed, e.GetId()); len(followed) == each*len(subjects) {
					stop()
				}
				return nil
			})
		})
		for _, log := range replicas {
			for _, subject := range subjects {
				running.Go(func() {
					for ids := range slices.Chunk(names(subject, 0, each), 70) {
						add(t, log, ids)
					}
				})
			}
		}
		running.Wait()
		stop()
		// By now these are two segments back.
		add(t, replicas[0], []string{"a0", "b0", "c0", "a0"})

		for _, size := range []int{7, 1000, 5000} {
			if got := readAll(t, replicas[1], eventlog.Place{}, size); !slices.Equal(got, followed) {
				t.Fatalf("pages of %d gave %d events, and the follower got %d or another order", size, len(got), len(followed))
			}
		}
		for _, subject := range subjects {
			got := slices.DeleteFunc(slices.Clone(followed), func(id string) bool { return id[:1] != subject })
			if !slices.Equal(got, names(subject, 0, each)) {
				t.Errorf("the events of %s are %v", subject, got)
			}
		}
	})
}

func TestACursorWorksUntilTheEventAfterItExpires(t *testing.T) {
	// The boundary falls inside a segment, at its end, and at the end of the feed.
	for _, c := range []struct{ old, fresh int }{{3, 2}, {3, 0}, {1000, 2}, {1000, 0}, {2100, 1000}} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				log := eventlog.New(embedded(t), account.NewNames(embedded(t)))
				add(t, log, names("", 0, c.old-1))
				tooOld := must.Get(log.End(t.Context()))
				add(t, log, names("", c.old-1, c.old))
				justInTime := must.Get(log.End(t.Context()))
				time.Sleep(time.Hour)
				add(t, log, names("", c.old, c.old+c.fresh))
				expire(t, log, time.Now().Add(-time.Minute))

				for _, place := range []eventlog.Place{{}, tooOld} {
					if _, err := log.Read(t.Context(), place, 10); !errors.Is(err, eventlog.ErrExpired) {
						t.Errorf("reading after %s: %v, want it expired", place.Cursor(), err)
					}
				}
				if start := must.Get(log.Start(t.Context())); start != justInTime {
					t.Errorf("the feed starts at %s, want %s", start.Cursor(), justInTime.Cursor())
				}
				add(t, log, names("", c.old+c.fresh, c.old+c.fresh+1))
				expire(t, log, time.Now().Add(-time.Minute))
				if got := readAll(t, log, justInTime, 300); !slices.Equal(got, names("", c.old, c.old+c.fresh+1)) {
					t.Errorf("after the last expired event come %v", got)
				}
			})
		})
	}
}

func TestExpiredSegmentsLeaveTheStoreWithTheirIds(t *testing.T) {
	onBothStores(t, func(t *testing.T, s store.Store) {
		log := eventlog.New(s, account.NewNames(s))
		add(t, log, names("", 0, 2005))
		expire(t, log, time.Now().Add(time.Hour))
		var entries, ids int
		if err := s.Dump(t.Context(), func(c store.Commit) error {
			for _, a := range c.Appends {
				entries += len(a.Entries)
			}
			ids += len(c.Own)
			return nil
		}); err != nil || entries != 5 || ids != 5 {
			t.Errorf("the store has %d entries and %d ids, want only the last segment's 5 (%v)", entries, ids, err)
		}
	})
}

// A restore from a backup makes such a pair: the same start, and then other events.
func TestACursorFromAnotherHistoryIsRefused(t *testing.T) {
	lost, restored := eventlog.New(embedded(t), account.NewNames(embedded(t))), eventlog.New(embedded(t), account.NewNames(embedded(t)))
	add(t, lost, []string{"shared", "lost", "same"})
	entries := must.Get(lost.Read(t.Context(), eventlog.Place{}, 10))
	for _, ids := range [][]string{{"shared"}, {"new"}, {"same"}, {"more"}} {
		add(t, restored, ids)
		for i, entry := range entries {
			if _, err := restored.Read(t.Context(), entry.Place, 10); errors.Is(err, eventlog.ErrExpired) != (i > 0) {
				t.Errorf("after adding %v, reading after %q: %v", ids, entry.Event.GetId(), err)
			}
		}
	}
}

func FuzzParseCursor(f *testing.F) {
	for _, seed := range []string{"", "0-0000000000000000", "12-00000000000000ff", "-1-0000000000000000", "1-", "9223372036854775808-0000000000000000"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, cursor string) {
		if place, ok := eventlog.ParseCursor(cursor); ok && (place.Position < 0 || place.Cursor() != cursor) {
			t.Errorf("%q was read as %+v", cursor, place)
		}
	})
}
