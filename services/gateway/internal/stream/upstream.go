package stream

import (
	"context"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/tengen-go/tengen/internal/inprocess"
)

// Upstream is the gRPC stream behind a client's.
type Upstream struct {
	stream    grpc.ClientStream
	eventType protoreflect.MessageType
	// take is set if the service hands its events over.
	take  func() (proto.Message, error)
	begun bool
}

// Dial starts a gRPC stream, and waits for the service as an [Opener] does.
func Dial(ctx context.Context, call Call) (*Upstream, error) {
	if call.Header != nil {
		ctx = metadata.NewOutgoingContext(ctx, call.Header())
	}
	stream, err := call.Conn.NewStream(ctx, &grpc.StreamDesc{ServerStreams: true}, call.Method, call.Options...)
	if err != nil {
		return nil, err
	}
	u := &Upstream{stream: stream, eventType: call.EventType, take: inprocess.Taker(stream)}
	// Whatever makes these fail, RecvMsg tells it.
	_ = stream.SendMsg(call.Request)
	_ = stream.CloseSend()
	if header, _ := stream.Header(); header == nil {
		return nil, stream.RecvMsg(&emptypb.Empty{})
	}
	return u, nil
}

// Receive waits for the next event. At the stream's proper end it gives io.EOF.
func (u *Upstream) Receive() (*Encoded, error) {
	if u.take != nil {
		event, err := u.take()
		if err != nil {
			return nil, err
		}
		first := !u.begun
		u.begun = true
		return encodeHandedOver(event, first)
	}
	// raw knows no field, so it keeps a whole event as its unknown ones.
	var raw emptypb.Empty
	if err := u.stream.RecvMsg(&raw); err != nil {
		return nil, err
	}
	return encode(u.eventType, raw.ProtoReflect().GetUnknown())
}
