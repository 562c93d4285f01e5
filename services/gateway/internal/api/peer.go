package api

import (
	"context"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/inprocess"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/gateway/internal/stream"
)

// Peer returns the connection to give a service's generated handlers. If conn is nil,
// its routes answer NOT_CONFIGURED.
func Peer(service string, conn grpc.ClientConnInterface) grpc.ClientConnInterface {
	if conn == nil {
		return missing{fault.Refused(apiv1.Reason_NOT_CONFIGURED, "server.noService", "This server does not run the {.service} service.",
			"service", service)}
	}
	return peer{conn}
}

type missing struct{ err error }

func (m missing) Invoke(context.Context, string, any, any, ...grpc.CallOption) error { return m.err }

func (m missing) NewStream(context.Context, *grpc.StreamDesc, string, ...grpc.CallOption) (grpc.ClientStream, error) {
	return nil, m.err
}

// peer passes calls on, but stops a stream's handler once that has decoded the request.
// grpc-gateway would encode each event anew for every watcher, and cannot resume a stream.
type peer struct{ grpc.ClientConnInterface }

// Invoke hands messages over, since the gateway makes each request anew and only reads the answer.
func (p peer) Invoke(ctx context.Context, method string, request, response any, options ...grpc.CallOption) error {
	return p.ClientConnInterface.Invoke(ctx, method, request, response, append(options, inprocess.HandOver{})...)
}

func (p peer) NewStream(_ context.Context, _ *grpc.StreamDesc, method string, _ ...grpc.CallOption) (grpc.ClientStream, error) {
	return &unopened{call: stream.Call{Conn: p.ClientConnInterface, Method: method}}, nil
}

// unopened is a stream that [API.Open] has yet to open. It gets there as the handler's error.
type unopened struct {
	grpc.ClientStream
	call stream.Call
}

func (u *unopened) SendMsg(request any) error {
	u.call.Request = request.(proto.Message)
	return u
}

func (u *unopened) Error() string { return "the stream of " + u.call.Method + " was not opened" }
