package worker

import (
	"context"
	"log/slog"

	"github.com/prometheus/client_golang/prometheus"
)

// Alarm tells the operator of a fault that needs them, once, and of its end. It belongs
// to one goroutine.
type Alarm struct {
	Logger *slog.Logger
	// Message says what the fault stops.
	Message string
	// Gauge, if set, is 1 while the fault lasts.
	Gauge prometheus.Gauge

	cause string
}

// Raise logs a fault, unless it is the one that was logged last.
func (a *Alarm) Raise(ctx context.Context, cause error) {
	if cause.Error() != a.cause {
		a.set(cause.Error(), 1)
		a.Logger.ErrorContext(ctx, "this needs an operator", "effect", a.Message, "error", cause)
	}
}

// Clear logs the end of the fault, if there was one.
func (a *Alarm) Clear(ctx context.Context) {
	if a.cause != "" {
		a.Logger.InfoContext(ctx, "a fault is mended", "was", a.cause)
		a.set("", 0)
	}
}

func (a *Alarm) set(cause string, level float64) {
	if a.cause = cause; a.Gauge != nil {
		a.Gauge.Set(level)
	}
}
