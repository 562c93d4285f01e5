package worker_test

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/store/boltstore"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/worker"
)

var errDown = errors.New("the peer is down")

// runFor runs a job for a span of a synctest bubble's time, and returns its log.
func runFor(t *testing.T, span time.Duration, job worker.Job) string {
	ctx, cancel := context.WithTimeout(t.Context(), span)
	defer cancel()
	var log bytes.Buffer
	worker.Run(ctx, slog.New(slog.NewTextHandler(&log, nil)), job)
	return log.String()
}

func TestAFailingStepBacksOffAndIsLoggedOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var pauses []time.Duration
		last := time.Now()
		log := runFor(t, 10*time.Second, worker.Job{Name: "test", Every: 100 * time.Millisecond, Step: func(context.Context) (bool, error) {
			pauses, last = append(pauses, time.Since(last)), time.Now()
			if len(pauses) <= 5 {
				return true, errDown
			}
			return false, nil
		}})
		for i, millis := range map[int]int{0: 100, 1: 200, 2: 400, 3: 800, 4: 1000, 5: 1000, 7: 100} {
			if most := time.Duration(millis) * time.Millisecond; pauses[i] > most || pauses[i] < most*3/4 {
				t.Errorf("pause %d was %v, want up to a quarter less than %v", i, pauses[i], most)
			}
		}
		if strings.Count(log, errDown.Error()) != 1 {
			t.Errorf("want the failure logged once, got:\n%s", log)
		}
	})
}

func TestAFailureAfterAQuietMinuteIsLoggedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		steps := 0
		log := runFor(t, 150*time.Second, worker.Job{Name: "test", Every: time.Second, Step: func(context.Context) (bool, error) {
			if steps++; steps == 1 || steps == 5 || steps == 120 {
				return false, errDown
			}
			return false, nil
		}})
		if strings.Count(log, errDown.Error()) != 2 {
			t.Errorf("want two runs of failures logged, got:\n%s", log)
		}
	})
}

func TestAJobOutlivesAPanicInItsStep(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		steps := 0
		log := runFor(t, 10*time.Second, worker.Job{Name: "test", Every: time.Second, Step: func(context.Context) (bool, error) {
			if steps++; steps == 1 {
				return false, errDown
			}
			panic("broken")
		}})
		if steps < 9 || strings.Count(log, "panic: broken") != 1 {
			t.Errorf("%d steps ran, and the log is:\n%s", steps, log)
		}
	})
}

func TestANudgeEndsThePause(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		nudge, start := make(chan struct{}, 1), time.Now()
		time.AfterFunc(time.Second, func() { nudge <- struct{}{} })
		var at []time.Duration
		runFor(t, time.Minute, worker.Job{Name: "test", Every: time.Hour, AtOnce: true, Nudge: nudge, Step: func(context.Context) (bool, error) {
			at = append(at, time.Since(start))
			return false, nil
		}})
		if want := []time.Duration{0, time.Second}; !slices.Equal(at, want) {
			t.Errorf("steps ran at %v, want %v", at, want)
		}
	})
}

func TestAnItemThatPanicsHarmsNoOtherAndComesAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, err := boltstore.Open(filepath.Join(t.TempDir(), "store"))
		if err != nil {
			t.Fatal(err)
		}
		defer s.Close()
		for _, member := range []string{"a", "bad", "c"} {
			if err := s.Commit(t.Context(), store.SharedEntry("due", store.Entry{Member: member})); err != nil {
				t.Fatal(err)
			}
		}
		tries, steps := map[string]int{}, 0
		due := worker.Due(s, "due", 4*time.Second, 1, func(_ context.Context, member string) error {
			if tries[member]++; member == "bad" {
				panic("broken")
			}
			return nil
		})
		log := runFor(t, 10*time.Second, worker.Job{Name: "test", Every: 100 * time.Millisecond, Step: func(ctx context.Context) (bool, error) {
			steps++
			return due(ctx)
		}})
		if tries["a"] != 3 || tries["bad"] != 3 || tries["c"] != 3 || steps < 99 {
			t.Errorf("tries: %v, want 3 of each; steps: %d, want no backoff", tries, steps)
		}
		if strings.Count(log, "panic: broken") != 1 || !strings.Contains(log, `\"bad\"`) {
			t.Errorf("want one panic logged with its item, got:\n%s", log)
		}
	})
}

func TestEachKeepsAnItemsError(t *testing.T) {
	err := worker.Each([]error{nil, errDown, nil}, 2, func(err error) error { return err })
	if !errors.Is(err, errDown) {
		t.Errorf("got %v, want %v", err, errDown)
	}
}

func TestAPoolRunsOtherTasksBesideAStuckOneAndAPanic(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log bytes.Buffer
		pool, start := worker.NewPool("test", 2, time.Minute, slog.New(slog.NewTextHandler(&log, nil))), time.Now()
		var done atomic.Int32
		pool.Go(t.Context(), func(ctx context.Context) error { <-ctx.Done(); return ctx.Err() })
		pool.Go(t.Context(), func(context.Context) error { panic("broken") })
		for range 5 {
			pool.Go(t.Context(), func(context.Context) error { done.Add(1); return nil })
		}
		synctest.Wait()
		if done.Load() != 5 || pool.Free() != 1 || time.Since(start) != 0 {
			t.Errorf("after %v, %d tasks are done and %d places free", time.Since(start), done.Load(), pool.Free())
		}
		pool.Wait()
		if got := log.String(); !strings.Contains(got, "panic: broken") || !strings.Contains(got, "deadline exceeded") {
			t.Errorf("the log is:\n%s", got)
		}
	})
}

func TestAJobRestsUntilItsQueueHasWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := must.Answer(boltstore.Open(filepath.Join(t.TempDir(), "store")))(t)
		defer s.Close()
		const every = 50 * time.Millisecond
		due := map[string]time.Time{}
		for i, ahead := range []time.Duration{0, 300 * time.Millisecond, store.DueSoon, store.DueSoon + time.Millisecond, 9 * time.Second} {
			added, member := time.Duration(i+1)*10_300*time.Millisecond, ahead.String()
			due[member] = time.Now().Add(added + ahead)
			entry := store.SharedEntry("due", store.Entry{Member: member, Score: due[member].UnixMilli()})
			time.AfterFunc(added, func() { must.Do(s.Commit(t.Context(), entry)) })
		}
		steps := 0
		step := worker.Due(s, "due", time.Hour, 1, func(_ context.Context, member string) error {
			if late := time.Since(due[member]); late < 0 || late > every {
				t.Errorf("the entry that was added %s ahead was %v late", member, late)
			}
			delete(due, member)
			return nil
		})
		runFor(t, 100*time.Second, worker.Job{Name: "test", Every: every, Queue: worker.Queue{Store: s, Index: "due"}, Step: func(ctx context.Context) (bool, error) {
			steps++
			return step(ctx)
		}})
		if len(due) > 0 || steps > 65 {
			t.Errorf("%d steps left %v undone", steps, due)
		}
	})
}

func TestSharedWorkOutlastsTheCallerWhoBeganIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var shared worker.Shared
		runs := 0
		work := func(ctx context.Context) error {
			runs++
			time.Sleep(2 * time.Second)
			return cmp.Or(ctx.Err(), errDown)
		}
		hasty, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		first, second := shared.Do(hasty, time.Minute, work), shared.Do(t.Context(), time.Minute, work)
		if !errors.Is(first, context.DeadlineExceeded) || !errors.Is(second, errDown) || runs != 1 {
			t.Errorf("%d runs gave %v and %v", runs, first, second)
		}
	})
}
