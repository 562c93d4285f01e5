package main

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/spf13/pflag"

	"github.com/tengen-go/tengen/internal/backup"
	"github.com/tengen-go/tengen/internal/store"
)

const firstWaitPause, longestWaitPause = 250 * time.Millisecond, 8 * time.Second

// waiter lets a command outwait a store or a server that is still starting.
type waiter struct {
	limit time.Duration
	// notices is told once that the command is waiting.
	notices io.Writer
}

func (w *waiter) declare(flags *pflag.FlagSet) {
	flags.DurationVar(&w.limit, "wait", time.Minute, "how long to wait for a store or a server that does not answer yet")
}

// until calls try while that fails and asks for another go, up to the limit.
func (w *waiter) until(ctx context.Context, what string, try func() (again bool, err error)) error {
	giveUp := time.Now().Add(w.limit)
	for pause := firstWaitPause; ; pause = min(2*pause, longestWaitPause) {
		again, err := try()
		switch {
		case err == nil || !again || w.limit <= 0 || ctx.Err() != nil:
			return err
		case time.Until(giveUp) <= 0:
			return fmt.Errorf("waited %v for %s (see --wait): %w", w.limit, what, err)
		case pause == firstWaitPause:
			fmt.Fprintf(w.notices, "Waiting up to %v for %s: %v\n", w.limit, what, err)
		}
		select {
		case <-ctx.Done():
			return err
		case <-time.After(min(pause, time.Until(giveUp))):
		}
	}
}

func (w *waiter) forStore(ctx context.Context, s store.Store) error {
	return w.until(ctx, "the store", func() (bool, error) { return true, backup.Reach(ctx, s) })
}
