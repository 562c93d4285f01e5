package socket

import (
	"context"
	"sync"
)

// workerCount is small because the workers take turns, and a stack that has waited
// long has left the processor's cache.
const workerCount = 4

// workers keep their grown stacks from one call to the next. A new goroutine would
// copy its own several times on the way down to the store.
type workers struct {
	start sync.Once
	jobs  chan func()
}

// run gives a job to an idle worker, or else to a new goroutine. The workers last
// as long as the context of the first run.
func (w *workers) run(ctx context.Context, job func()) {
	w.start.Do(func() {
		w.jobs = make(chan func())
		for range workerCount {
			go w.work(ctx)
		}
	})
	select {
	case w.jobs <- job:
	default:
		go job()
	}
}

func (w *workers) work(ctx context.Context) {
	for {
		select {
		case job := <-w.jobs:
			job()
		case <-ctx.Done():
			return
		}
	}
}
