package rpc

import (
	"context"
	"net"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/pkg/client"
)

// Dial connects to a service's replicas as [client.Dial] does, and traces the calls.
func Dial(address string, options ...grpc.DialOption) (*grpc.ClientConn, error) {
	if tracer, _ := StatsHandlers(); tracer != nil {
		options = append(options, grpc.WithStatsHandler(tracer))
	}
	return client.Dial(address, options...)
}

// DialInProcess returns a connection that reaches a server through connect, such
// as the method of an in-memory listener.
func DialInProcess(connect func(context.Context) (net.Conn, error)) (*grpc.ClientConn, error) {
	// A list of addresses is not looked up.
	return Dial("memory:1,memory:1", grpc.WithContextDialer(func(ctx context.Context, _ string) (net.Conn, error) { return connect(ctx) }))
}

// AsService returns a connection whose calls carry the service credential.
func AsService(conn grpc.ClientConnInterface, a *auth.Authority) grpc.ClientConnInterface {
	return WithToken(conn, a.ServiceToken())
}

// WithToken returns a connection whose calls carry a bearer token.
func WithToken(conn grpc.ClientConnInterface, token string) grpc.ClientConnInterface {
	return bearer{conn, metadata.Pairs("authorization", "Bearer "+token)}
}

type bearer struct {
	conn   grpc.ClientConnInterface
	header metadata.MD
}

func (b bearer) Invoke(ctx context.Context, method string, request, response any, options ...grpc.CallOption) error {
	return b.conn.Invoke(metadata.NewOutgoingContext(ctx, b.header), method, request, response, options...)
}

func (b bearer) NewStream(ctx context.Context, desc *grpc.StreamDesc, method string, options ...grpc.CallOption) (grpc.ClientStream, error) {
	return b.conn.NewStream(metadata.NewOutgoingContext(ctx, b.header), desc, method, options...)
}
