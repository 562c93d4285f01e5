package rest

import (
	"bytes"
	"hash/crc32"
	"sync/atomic"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/tengen-go/tengen/internal/relay"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// transcoded is an event as it came and as it is sent on.
type transcoded struct {
	eventType  protoreflect.MessageType
	wire, json []byte
	// These are set for a match's event.
	seq, privateSeq int32
	handOver        bool
}

// lately keeps the last events, by a hash of their bytes. A match's watchers get
// the same bytes at about the same time, so most find the work done. Only a
// stream that was sent an event can ask for it.
var lately [256]atomic.Pointer[transcoded]

// transcode returns an event's JSON. It keeps wire, which must not change.
func transcode(eventType protoreflect.MessageType, wire []byte) (*transcoded, error) {
	slot := &lately[crc32.ChecksumIEEE(wire)%uint32(len(lately))]
	if t := slot.Load(); t != nil && t.eventType == eventType && bytes.Equal(t.wire, wire) {
		return t, nil
	}
	t, event := &transcoded{eventType: eventType, wire: wire}, eventType.New().Interface()
	err := proto.Unmarshal(wire, event)
	if err != nil {
		return nil, err
	}
	e, numbered := event.(*matchv1.Event)
	encode := func() { t.json, err = encoding.Marshal(event) }
	if e.GetSnapshot() != nil {
		aside(encode)
	} else {
		encode()
	}
	if err != nil {
		return nil, err
	}
	if numbered {
		t.seq, t.privateSeq, t.handOver = e.GetSeq(), e.GetPrivateSeq(), relay.IsHandOver(e)
	}
	slot.Store(t)
	return t, nil
}
