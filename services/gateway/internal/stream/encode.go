package stream

import (
	"bytes"
	"hash/crc32"
	"sync"
	"sync/atomic"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/tengen-go/tengen/internal/freshstack"
	"github.com/tengen-go/tengen/services/gateway/internal/apijson"
)

// Encoded is an event and its JSON. Streams share it, so none may change it.
type Encoded struct {
	Message proto.Message
	JSON    []byte

	// wire is the event in protobuf, unless it was handed over.
	wire      []byte
	sized     sync.Once
	size      int
	eventType protoreflect.MessageType
	encoded   sync.Once
	err       error
}

const (
	// An event longer than deepEvent, such as a snapshot, is likely to nest deeply.
	deepEvent = 256
	// LargeEvent is the size past which a copy for each stream would matter.
	LargeEvent = 8 << 10
	keepLarge  = 2 * time.Second
)

// These keep the last events, by a hash of their bytes. Those who watch the same
// thing get the same bytes at about the same time, so most find the work done. Only
// a stream that was sent an event can ask for it. Large ones are few and soon dropped,
// which bounds the memory.
var (
	smallEvents [256]atomic.Pointer[Encoded]
	largeEvents [8]atomic.Pointer[Encoded]
)

// encode keeps wire, which must not change.
func encode(eventType protoreflect.MessageType, wire []byte) (*Encoded, error) {
	cache := smallEvents[:]
	if len(wire) > LargeEvent {
		cache = largeEvents[:]
	}
	slot := &cache[crc32.ChecksumIEEE(wire)%uint32(len(cache))]
	e := slot.Load()
	if e == nil || e.eventType != eventType || !bytes.Equal(e.wire, wire) {
		e = &Encoded{wire: wire, eventType: eventType}
		if slot.Store(e); len(wire) > LargeEvent {
			time.AfterFunc(keepLarge, func() { slot.CompareAndSwap(e, nil) })
		}
	}
	e.encoded.Do(func() {
		if len(wire) > deepEvent {
			freshstack.Run(e.encode)
		} else {
			e.encode()
		}
	})
	return e, e.err
}

func (e *Encoded) encode() {
	e.Message = e.eventType.New().Interface()
	if e.err = proto.Unmarshal(e.wire, e.Message); e.err == nil {
		e.writeJSON()
	}
}

// encodeHandedOver encodes an event that came as a message. A stream's first is likely
// to be a snapshot, which nests deeply.
func encodeHandedOver(event proto.Message, first bool) (*Encoded, error) {
	e := &Encoded{Message: event}
	if first {
		freshstack.Run(e.writeJSON)
	} else {
		e.writeJSON()
	}
	return e, e.err
}

func (e *Encoded) writeJSON() { e.JSON, e.err = apijson.Marshal(e.Message) }

// Size returns the bytes of the event in protobuf.
func (e *Encoded) Size() int {
	e.sized.Do(func() { e.size = proto.Size(e.Message) })
	return e.size
}
