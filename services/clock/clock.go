// Package clock is the service that tells the server's time, names the usual
// time controls, and wakes each match when something in it is due.
package clock

import (
	"context"
	"log/slog"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/wire"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// Config is what the service needs.
type Config struct {
	Store store.Store
	// Control reaches the match service, with the service credential.
	Control matchv1.ControlServiceClient
	Logger  *slog.Logger
}

// Service is one replica of the clock service.
type Service struct{ config Config }

// New returns a replica.
func New(config Config) *Service { return &Service{config} }

// Register adds all that the service exposes to a server.
func (s *Service) Register(server grpc.ServiceRegistrar) {
	clockv1.RegisterClockServiceServer(server, handlers{})
}

type handlers struct {
	clockv1.UnimplementedClockServiceServer
}

func (handlers) GetTime(context.Context, *clockv1.GetTimeRequest) (*clockv1.GetTimeResponse, error) {
	return &clockv1.GetTimeResponse{ServerTime: timestamppb.Now()}, nil
}

func (handlers) ListPresets(ctx context.Context, _ *clockv1.ListPresetsRequest) (*clockv1.ListPresetsResponse, error) {
	return &clockv1.ListPresetsResponse{Presets: wire.Presets(rpc.Language(ctx))}, nil
}
