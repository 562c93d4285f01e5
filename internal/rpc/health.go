package rpc

import (
	"context"
	"fmt"

	"google.golang.org/grpc"
	"google.golang.org/grpc/health/grpc_health_v1"

	"github.com/tengen-go/tengen/pkg/fault"
)

// Check asks a server whether it can serve, by gRPC's health protocol. The
// service is a full name, or empty for the whole process.
func Check(ctx context.Context, conn grpc.ClientConnInterface, service string) error {
	answer, err := grpc_health_v1.NewHealthClient(conn).Check(ctx, &grpc_health_v1.HealthCheckRequest{Service: service})
	if err != nil {
		return err
	}
	if status := answer.GetStatus(); status != grpc_health_v1.HealthCheckResponse_SERVING {
		return fmt.Errorf("its health is %s: %w", status, fault.Unavailable())
	}
	return nil
}
