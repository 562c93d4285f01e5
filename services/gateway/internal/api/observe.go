package api

import (
	"context"
	"net/http"
	"strconv"

	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/trace"

	"github.com/tengen-go/tengen/internal/metrics"
	"github.com/tengen-go/tengen/internal/rpc"
)

// Observe starts a request's span, within the trace that the header names, if
// any. Its result ends the span and counts the request. It records the route and
// never the URL, which may hold a ticket or an invite code.
func (r *Route) Observe(ctx context.Context, header http.Header) (_ context.Context, end func(status int)) {
	span := trace.SpanFromContext(ctx)
	if rpc.Tracing() {
		ctx = otel.GetTextMapPropagator().Extract(ctx, propagation.HeaderCarrier(header))
		ctx, span = otel.Tracer("github.com/tengen-go/tengen/services/gateway").Start(ctx, r.name,
			trace.WithSpanKind(trace.SpanKindServer),
			trace.WithAttributes(attribute.String("http.request.method", r.httpMethod), attribute.String("http.route", r.path)))
	}
	return ctx, func(status int) {
		metrics.Requests.WithLabelValues(r.name, strconv.Itoa(status)).Inc()
		span.SetAttributes(attribute.Int("http.response.status_code", status))
		if status >= http.StatusInternalServerError {
			span.SetStatus(codes.Error, "")
		}
		span.End()
	}
}
