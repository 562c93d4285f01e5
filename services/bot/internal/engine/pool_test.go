package engine

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

func TestBudgetShrinksWhileCallersWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, release := NewPool(2), make(chan struct{})
		remaining := p.budget(1000, time.Now().Add(time.Second))
		for callers, want := range []int{990, 990, 990, 656, 490} {
			synctest.Wait()
			if got := remaining(10); got != want {
				t.Errorf("with %d callers %d visits remain, want %d", callers, got, want)
			}
			go func() { _ = p.with(t.Context(), func(*worker) error { <-release; return nil }) }()
		}
		close(release)
		synctest.Wait()
		if got := remaining(10); got != 990 {
			t.Errorf("with the queue drained %d visits remain", got)
		}
	})
}

func TestBudgetFollowsThePaceAndEndsAtTheDeadline(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		remaining := NewPool(1).budget(1000, time.Now().Add(time.Second))
		time.Sleep(750 * time.Millisecond)
		if got := remaining(300); got != 100 {
			t.Errorf("%d visits remain, want 100", got)
		}
		time.Sleep(250 * time.Millisecond)
		if got := remaining(300); got != 0 {
			t.Errorf("%d visits remain at the deadline", got)
		}
	})
}

func TestWaitingCallerCanLeave(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := NewPool(1)
		err := p.with(t.Context(), func(*worker) error {
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			return p.with(ctx, func(*worker) error { return nil })
		})
		if !errors.Is(err, context.DeadlineExceeded) || p.callers.Load() != 0 {
			t.Errorf("error %v, with %d callers left", err, p.callers.Load())
		}
	})
}
