package rest

import (
	"net/http"
	"strconv"

	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/trace"

	"github.com/tengen-go/tengen/internal/metrics"
	"github.com/tengen-go/tengen/pkg/rpc"
)

// observe counts a request, and starts its span. It records the route and never
// the URL, which may hold a ticket or an invite code.
func observe(w http.ResponseWriter, r *http.Request, route *route) (_ http.ResponseWriter, _ *http.Request, end func()) {
	span := trace.SpanFromContext(r.Context())
	if rpc.Tracing() {
		ctx := otel.GetTextMapPropagator().Extract(r.Context(), propagation.HeaderCarrier(r.Header))
		ctx, span = otel.Tracer("github.com/tengen-go/tengen/services/gateway").Start(ctx, route.name,
			trace.WithSpanKind(trace.SpanKindServer),
			trace.WithAttributes(attribute.String("http.request.method", r.Method), attribute.String("http.route", route.path)))
		r = r.WithContext(ctx)
	}
	recorder := &statusRecorder{ResponseWriter: w, status: http.StatusOK}
	return recorder, r, func() {
		metrics.Requests.WithLabelValues(route.name, strconv.Itoa(recorder.status)).Inc()
		span.SetAttributes(attribute.Int("http.response.status_code", recorder.status))
		if recorder.status >= http.StatusInternalServerError {
			span.SetStatus(codes.Error, "")
		}
		span.End()
	}
}

type statusRecorder struct {
	http.ResponseWriter
	status int
}

func (s *statusRecorder) WriteHeader(status int) {
	s.status = status
	s.ResponseWriter.WriteHeader(status)
}

// Unwrap lets an [http.ResponseController] reach the connection.
func (s *statusRecorder) Unwrap() http.ResponseWriter { return s.ResponseWriter }
