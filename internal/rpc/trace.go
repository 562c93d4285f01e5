package rpc

import (
	"go.opentelemetry.io/contrib/instrumentation/google.golang.org/grpc/otelgrpc"
	"go.opentelemetry.io/otel"
	"google.golang.org/grpc/stats"

	"github.com/tengen-go/tengen/pkg/api/policy"
)

func traced(call *stats.RPCTagInfo) bool {
	return ours(call.FullMethodName) && !policy.Of(call.FullMethodName).Quiet
}

// Tracing reports whether the process has set OpenTelemetry's propagator, which
// it must do before it serves or dials. If not, calls are spared the cost of spans.
func Tracing() bool { return len(otel.GetTextMapPropagator().Fields()) > 0 }

// StatsHandlers returns what traces each end of a call, or nils if the process is
// not [Tracing].
func StatsHandlers() (client, server stats.Handler) {
	if !Tracing() {
		return nil, nil
	}
	return otelgrpc.NewClientHandler(otelgrpc.WithFilter(traced)), otelgrpc.NewServerHandler(otelgrpc.WithFilter(traced))
}
