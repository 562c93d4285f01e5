package client

import (
	"context"

	"google.golang.org/grpc"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// absent is the connection to a service, by its name, that has no address.
type absent string

func (a absent) Invoke(context.Context, string, any, any, ...grpc.CallOption) error {
	return fault.New(apiv1.Reason_NOT_CONFIGURED, "The client has no address for the %s service.", string(a))
}

func (a absent) NewStream(ctx context.Context, _ *grpc.StreamDesc, method string, _ ...grpc.CallOption) (grpc.ClientStream, error) {
	return nil, a.Invoke(ctx, method, nil, nil)
}
