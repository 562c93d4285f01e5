// Package rules serves the rules of Go. It keeps no state: a position goes in
// and a position comes out.
package rules

import (
	"google.golang.org/grpc"

	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
)

// Service is the rules service.
type Service struct{ parsing *parseBudget }

// New returns the service.
func New() *Service { return &Service{parsing: newParseBudget()} }

// Register adds the service to a gRPC server.
func (s *Service) Register(registrar grpc.ServiceRegistrar) {
	rulesv1.RegisterRulesServiceServer(registrar, server{parsing: s.parsing})
}

type server struct {
	rulesv1.UnimplementedRulesServiceServer
	parsing *parseBudget
}
