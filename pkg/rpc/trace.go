package rpc

import (
	"strings"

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
