package server

import (
	"context"
	"strings"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/health"
	"google.golang.org/grpc/health/grpc_health_v1"

	"github.com/tengen-go/tengen/internal/rpc"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

const healthTimeout = 2 * time.Second

// healthyRegistrar makes each service that it registers known to the health checks.
type healthyRegistrar struct {
	server grpc.ServiceRegistrar
	health *health.Server
}

func (r healthyRegistrar) RegisterService(desc *grpc.ServiceDesc, service any) {
	r.server.RegisterService(desc, service)
	r.health.SetServingStatus(desc.ServiceName, grpc_health_v1.HealthCheckResponse_SERVING)
}

// checker answers gRPC health checks. The empty name asks whether the process is
// up and has its store. A service's name also asks after what that service needs.
type checker struct {
	*health.Server
	server *Server
}

func (c checker) Check(ctx context.Context, request *grpc_health_v1.HealthCheckRequest) (*grpc_health_v1.HealthCheckResponse, error) {
	answer, err := c.Server.Check(ctx, request)
	if err == nil && c.reach(ctx, request.GetService()) != nil {
		answer.Status = grpc_health_v1.HealthCheckResponse_NOT_SERVING
	}
	return answer, err
}

func (c checker) reach(ctx context.Context, service string) error {
	ctx, cancel := context.WithTimeout(ctx, healthTimeout)
	defer cancel()
	s := c.server
	if s.config.Store != nil {
		if err := s.config.Store.Ping(ctx); err != nil {
			return err
		}
	}
	switch {
	case strings.HasPrefix(service, "tengen.match."):
		return rpc.Check(ctx, s.peers[Rules], "")
	case strings.HasPrefix(service, "tengen.lobby."), strings.HasPrefix(service, "tengen.clock."):
		return rpc.Check(ctx, s.peers[Match], matchv1.MatchService_ServiceDesc.ServiceName)
	default:
		return nil
	}
}
