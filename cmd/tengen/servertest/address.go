package servertest

import (
	"context"
	"net/netip"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"

	"github.com/tengen-go/tengen/internal/rpc"
)

// From returns a connection whose calls seem passed on by a gateway from an address.
// A login goes around it, as in rpc.WithToken(From(tb, conn, address), token).
func From(tb testing.TB, conn grpc.ClientConnInterface, address string) grpc.ClientConnInterface {
	tb.Helper()
	return forwarded{conn, rpc.Forwarded(Authority(tb), netip.MustParseAddr(address))}
}

type forwarded struct {
	conn   grpc.ClientConnInterface
	header metadata.MD
}

func (f forwarded) add(ctx context.Context) context.Context {
	header, _ := metadata.FromOutgoingContext(ctx)
	return metadata.NewOutgoingContext(ctx, metadata.Join(header, f.header))
}

func (f forwarded) Invoke(ctx context.Context, method string, request, response any, options ...grpc.CallOption) error {
	return f.conn.Invoke(f.add(ctx), method, request, response, options...)
}

func (f forwarded) NewStream(ctx context.Context, desc *grpc.StreamDesc, method string, options ...grpc.CallOption) (grpc.ClientStream, error) {
	return f.conn.NewStream(f.add(ctx), desc, method, options...)
}
