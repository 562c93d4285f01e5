// Package stream is the one source of a stream's events, for whatever writes
// them: Server-Sent Events, NDJSON or the socket. It knows no kind of event.
package stream

import (
	"context"
	"strconv"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/words"
)

// Call is a client's request for a stream.
type Call struct {
	Conn grpc.ClientConnInterface
	// Method is named as in "/pkg.Service/Method".
	Method    string
	Request   proto.Message
	EventType protoreflect.MessageType
	// Options are those of the gRPC stream.
	Options []grpc.CallOption
	// Header, if set, returns the metadata to send.
	Header func() metadata.MD
	// Pace is for an accepted stream whose events no longer come from its own call to
	// the service. It returns what to wait on before each, or nil.
	Pace func() (wait func(bytes int) error)
	// LastEventID, if set, is the ID of the last event that the client has. It
	// overrides the request, which an EventSource repeats when it calls again.
	LastEventID string
}

// Event is one message of a stream. Other streams may share its bytes.
type Event struct {
	// ID resumes the stream after this event. It is empty if nothing can.
	ID   string
	JSON []byte
}

// Source gives a stream's events to one goroutine.
type Source interface {
	// Next waits for an event. At the stream's proper end it gives io.EOF.
	Next() (Event, error)
}

// Opener starts a stream that lasts no longer than ctx, and waits until the service
// has accepted or refused it. One that is over before it began gives io.EOF.
type Opener func(ctx context.Context, call Call) (Source, error)

// Open is the [Opener] that passes on a service's events as they come. If the request
// has a field `after`, an event's ID is its `cursor`, or its `seq` unless that is 0.
func Open(ctx context.Context, call Call) (Source, error) {
	if err := resume(call.Request.ProtoReflect(), call.LastEventID); err != nil {
		return nil, err
	}
	upstream, err := Dial(ctx, call)
	if err != nil {
		return nil, err
	}
	return plain{upstream}, nil
}

func resume(request protoreflect.Message, id string) error {
	switch after := request.Descriptor().Fields().ByName("after"); {
	case id == "" || after == nil:
	case after.Kind() == protoreflect.StringKind:
		request.Set(after, protoreflect.ValueOfString(id))
	default:
		seq, err := strconv.ParseInt(id, 10, 32)
		if err != nil {
			return BadEventID(id)
		}
		request.Set(after, protoreflect.ValueOfInt32(int32(seq)))
	}
	return nil
}

// BadEventID refuses a [Call.LastEventID] that cannot be read.
func BadEventID(id string) error {
	return fault.BadField("Last-Event-ID", "stream.badEventId", "{quote .value} is not the id of an event", "value", words.Clip(id, 40))
}

type plain struct{ upstream *Upstream }

func (p plain) Next() (Event, error) {
	received, err := p.upstream.Receive()
	if err != nil {
		return Event{}, err
	}
	event := Event{JSON: received.JSON}
	switch resumable := received.Message.(type) {
	case interface{ GetCursor() string }:
		event.ID = resumable.GetCursor()
	case interface{ GetSeq() int32 }:
		if seq := resumable.GetSeq(); seq != 0 {
			event.ID = strconv.Itoa(int(seq))
		}
	}
	return event, nil
}
