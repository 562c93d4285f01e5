package inprocess

import (
	"slices"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
)

// HandOver is a call option that passes messages as they are, without encoding them.
// Both ends then share all that lies below a message's own fields, so neither may
// change that. A connection over a network ignores it.
type HandOver struct{ grpc.EmptyCallOption }

func handsOver(options []grpc.CallOption) bool {
	return slices.ContainsFunc(options, func(o grpc.CallOption) bool {
		_, is := o.(HandOver)
		return is
	})
}

// parcel is a message on its way: the message itself if it is handed over, else its encoding.
type parcel struct {
	message proto.Message
	wire    []byte
}

func pack(message any, handOver bool) (parcel, error) {
	if handOver {
		return parcel{message: message.(proto.Message)}, nil
	}
	wire, err := proto.Marshal(message.(proto.Message))
	if err != nil {
		return parcel{}, status.Errorf(codes.Internal, "encode a message: %v", err)
	}
	return parcel{wire: wire}, nil
}

func (p parcel) unpack(into any) error {
	if p.message == nil {
		if err := proto.Unmarshal(p.wire, into.(proto.Message)); err != nil {
			return status.Errorf(codes.Internal, "decode a message: %v", err)
		}
		return nil
	}
	target := into.(proto.Message).ProtoReflect()
	p.message.ProtoReflect().Range(func(field protoreflect.FieldDescriptor, value protoreflect.Value) bool {
		target.Set(field, value)
		return true
	})
	return nil
}

// Taker returns a function that receives a stream's next message as the handler sent
// it. It returns nil unless the stream is in this process and has the [HandOver] option.
func Taker(stream grpc.ClientStream) func() (proto.Message, error) {
	end, ok := stream.(clientEnd)
	if !ok || !end.handOver {
		return nil
	}
	return func() (proto.Message, error) {
		received, err := end.receive()
		return received.message, err
	}
}
