package stream

import (
	"bytes"
	"hash/crc32"
	"sync/atomic"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/tengen-go/tengen/internal/freshstack"
	"github.com/tengen-go/tengen/services/gateway/internal/apijson"
)

// Encoded is an event and its JSON. Streams share it, so none may change it.
type Encoded struct {
	Message proto.Message
	JSON    []byte

	eventType protoreflect.MessageType
	wire      []byte
}

const (
	// An event longer than deepEvent, such as a snapshot, is likely to nest deeply.
	deepEvent = 256
	// largestCached bounds the memory that the cache holds.
	largestCached = 8 << 10
)

// jsonCache keeps the last events, by a hash of their bytes. Those who watch the
// same thing get the same bytes at about the same time, so most find the work
// done. Only a stream that was sent an event can ask for it.
var jsonCache [256]atomic.Pointer[Encoded]

// encode keeps wire, which must not change.
func encode(eventType protoreflect.MessageType, wire []byte) (*Encoded, error) {
	slot := &jsonCache[crc32.ChecksumIEEE(wire)%uint32(len(jsonCache))]
	if e := slot.Load(); e != nil && e.eventType == eventType && bytes.Equal(e.wire, wire) {
		return e, nil
	}
	e := &Encoded{Message: eventType.New().Interface(), eventType: eventType, wire: wire}
	var err error
	work := func() {
		if err = proto.Unmarshal(wire, e.Message); err == nil {
			e.JSON, err = apijson.Marshal(e.Message)
		}
	}
	if len(wire) > deepEvent {
		freshstack.Run(work)
	} else {
		work()
	}
	if err != nil {
		return nil, err
	}
	if len(wire) <= largestCached {
		slot.Store(e)
	}
	return e, nil
}
