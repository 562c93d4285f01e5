package rest

import (
	"net/http"

	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/trace"
)

// traced starts the span of a request. It records the route and never the URL,
// which may hold a ticket or an invite code.
func traced(w http.ResponseWriter, r *http.Request, route *route) (http.ResponseWriter, *http.Request, func()) {
	ctx := otel.GetTextMapPropagator().Extract(r.Context(), propagation.HeaderCarrier(r.Header))
	//nolint:spancheck // the function that is returned ends it
	ctx, span := otel.Tracer("github.com/tengen-go/tengen/services/gateway").Start(ctx, r.Method+" "+route.path,
		trace.WithSpanKind(trace.SpanKindServer),
		trace.WithAttributes(attribute.String("http.request.method", r.Method), attribute.String("http.route", route.path)))
	recorder := &statusRecorder{ResponseWriter: w, status: http.StatusOK}
	return recorder, r.WithContext(ctx), func() { //nolint:spancheck // as above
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
