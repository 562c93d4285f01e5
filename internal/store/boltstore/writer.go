package boltstore

import (
	"context"
	"slices"
	"sync"
)

// writer groups writes: those that arrive while the disk is busy share the next
// frame and its sync. It never delays a lone write.
type writer struct {
	engine *engine

	mu      sync.Mutex
	flushed sync.Cond
	waiting []*write
	busy    bool
}

type write struct {
	// apply makes the change. It may return an error only before it has changed anything.
	apply func(*view) error
	// stored, if set, is called once the change is on disk, in the order of writes.
	stored func()
	// toFile sends the change on to the bbolt file at once.
	toFile bool

	err  error
	done bool
}

func newWriter(e *engine) *writer {
	w := &writer{engine: e}
	w.flushed.L = &w.mu
	return w
}

// do returns when next is on disk or has failed. Whichever caller finds the
// disk free writes for all who are waiting.
func (w *writer) do(ctx context.Context, next *write) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	w.mu.Lock()
	w.waiting = append(w.waiting, next)
	for w.busy && !next.done {
		w.flushed.Wait()
	}
	if next.done {
		w.mu.Unlock()
		return next.err
	}
	group := w.waiting
	w.waiting, w.busy = nil, true
	w.mu.Unlock()

	w.flush(group)
	return next.err
}

func (w *writer) flush(group []*write) {
	err := describe(w.engine.write(func(v *view) {
		for _, each := range group {
			each.err = each.apply(v)
		}
	}, slices.ContainsFunc(group, func(each *write) bool { return each.toFile })))
	for _, each := range group {
		if err != nil {
			each.err = err
		} else if each.err == nil && each.stored != nil {
			each.stored()
		}
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, each := range group {
		each.done = true
	}
	w.busy = false
	w.flushed.Broadcast()
}
