package telemetry

import (
	"context"
	"fmt"
	"io"
	"log/slog"

	"go.opentelemetry.io/otel/trace"
)

// NewLogger returns a logger whose lines carry the id of their trace. The format
// is text or json, and the level one of debug, info, warn and error. Both formats
// quote values, so a user's text cannot pass for a line of its own.
func NewLogger(w io.Writer, format, level string) (*slog.Logger, error) {
	var threshold slog.Level
	if err := threshold.UnmarshalText([]byte(level)); err != nil {
		return nil, fmt.Errorf("the log level is %q, and must be debug, info, warn or error", level)
	}
	switch options := (&slog.HandlerOptions{Level: threshold}); format {
	case "text":
		return slog.New(withTrace{slog.NewTextHandler(w, options)}), nil
	case "json":
		return slog.New(withTrace{slog.NewJSONHandler(w, options)}), nil
	default:
		return nil, fmt.Errorf("the log format is %q, and must be text or json", format)
	}
}

type withTrace struct{ slog.Handler }

func (h withTrace) Handle(ctx context.Context, record slog.Record) error {
	if span := trace.SpanContextFromContext(ctx); span.IsValid() {
		record = record.Clone()
		record.AddAttrs(slog.String("trace_id", span.TraceID().String()))
	}
	return h.Handler.Handle(ctx, record)
}

func (h withTrace) WithAttrs(attrs []slog.Attr) slog.Handler {
	return withTrace{h.Handler.WithAttrs(attrs)}
}

func (h withTrace) WithGroup(name string) slog.Handler { return withTrace{h.Handler.WithGroup(name)} }
