package worker

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"github.com/tengen-go/tengen/internal/metrics"
)

// quietFor is how long a job must go without failing for its next failure to be
// logged. One good step is not enough: an item that always fails is leased only
// now and then, with empty steps between.
const quietFor = time.Minute

// panicError is a recovered panic.
type panicError struct {
	cause any
	stack []byte
}

func (e panicError) Error() string { return fmt.Sprintf("panic: %v\n%s", e.cause, e.stack) }

// Recover runs work, and returns a panic in it as an error with its stack.
func Recover(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = panicError{cause, debug.Stack()}
		}
	}()
	return work()
}

// failureLog counts a job's failures, and logs the first of each run. Panics
// make runs of their own, so that an outage does not hide one.
type failureLog struct {
	job    string
	logger *slog.Logger

	mu                   sync.Mutex
	lastError, lastPanic time.Time
}

// newFailureLog exports the job's counts as 0, so that Prometheus sees the first rise.
func newFailureLog(job string, logger *slog.Logger) *failureLog {
	metrics.JobFailures.WithLabelValues(job, "error")
	metrics.JobFailures.WithLabelValues(job, "panic")
	return &failureLog{job: job, logger: logger}
}

func (f *failureLog) add(ctx context.Context, err error) {
	if err == nil {
		return
	}
	kind, level, last := "error", slog.LevelWarn, &f.lastError
	if errors.As(err, new(panicError)) {
		kind, level, last = "panic", slog.LevelError, &f.lastPanic
	}
	metrics.JobFailures.WithLabelValues(f.job, kind).Inc()
	f.mu.Lock()
	first := time.Since(*last) > quietFor
	*last = time.Now()
	f.mu.Unlock()
	if first {
		f.logger.Log(ctx, level, "background work failed and will be tried again", "job", f.job, "error", err)
	}
}
