package rpc

import (
	"strings"

	"go.opentelemetry.io/otel"
	"google.golang.org/grpc/stats"
)

// quiet reports whether a method is polled. A span or a line of log for each
// call would bury the rest.
func quiet(method string) bool {
	return strings.HasSuffix(method, "/Pulse") || strings.HasSuffix(method, "/LeaseChanges")
}

func traced(call *stats.RPCTagInfo) bool {
	return ours(call.FullMethodName) && !quiet(call.FullMethodName)
}

// Tracing reports whether the process has set OpenTelemetry's propagator, which
// it must do before it serves or dials. If not, calls are spared the cost of spans.
func Tracing() bool { return len(otel.GetTextMapPropagator().Fields()) > 0 }
