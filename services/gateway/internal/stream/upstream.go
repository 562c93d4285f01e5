package stream

import (
	"context"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/emptypb"
)

// Upstream is the gRPC stream behind a client's.
type Upstream struct {
	stream    grpc.ClientStream
	eventType protoreflect.MessageType
}

// Dial starts a gRPC stream, and waits for the service as an [Opener] does.
func Dial(ctx context.Context, call Call) (*Upstream, error) {
	if call.Header != nil {
		ctx = metadata.NewOutgoingContext(ctx, call.Header())
	}
	stream, err := call.Conn.NewStream(ctx, &grpc.StreamDesc{ServerStreams: true}, call.Method)
	if err != nil {
		return nil, err
	}
	u := &Upstream{stream: stream, eventType: call.EventType}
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
	// raw knows no field, so it keeps a whole event as its unknown ones.
	var raw emptypb.Empty
	if err := u.stream.RecvMsg(&raw); err != nil {
		return nil, err
	}
	return encode(u.eventType, raw.ProtoReflect().GetUnknown())
}
