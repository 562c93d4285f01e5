// Package apijson writes the API's JSON. It is protojson's, with zero values written
// out so that a client need not know the defaults.
//
// protojson works out the shape of a message anew for each value, which would be the
// largest cost of a move. This package does that once for each type, and leaves to
// protojson the types that moves do not use. A test holds the two to the same output.
package apijson

import (
	"sync"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/tengen-go/tengen/internal/tuning"
)

var reference = protojson.MarshalOptions{EmitUnpopulated: true}

// largeMessage is the size, as protobuf, of a message that takes a millisecond or so.
const largeMessage = 8 << 10

// largeWriters leaves half of the cores to moves, however many large answers are due.
var largeWriters = make(chan struct{}, tuning.HalfTheCores())

// Marshal returns a message as one line of JSON.
func Marshal(m proto.Message) ([]byte, error) {
	message, size := m.ProtoReflect(), proto.Size(m)
	if size >= largeMessage {
		largeWriters <- struct{}{}
		defer func() { <-largeWriters }()
	}
	w := writer{out: make([]byte, 0, 512+4*size)}
	w.message(layoutOf(message.Descriptor()), message)
	if w.unusual {
		return reference.Marshal(m)
	}
	return w.out, nil
}

// layout is what a type of message has to write, in order.
type layout struct {
	// delegated is set for a type that protojson writes.
	delegated bool
	slots     []slot
}

// slot is a field that is always written, or a oneof with its members.
type slot struct {
	field   *field
	oneof   protoreflect.OneofDescriptor
	members map[protoreflect.FieldNumber]*field
}

type field struct {
	protoreflect.FieldDescriptor
	// key is the quoted name and a colon.
	key  string
	kind protoreflect.Kind
	list bool
	// layout is that of a message field. It is found late, as a type may hold itself.
	layout func() *layout
}

var layouts sync.Map

func layoutOf(message protoreflect.MessageDescriptor) *layout {
	if known, ok := layouts.Load(message); ok {
		return known.(*layout)
	}
	l := &layout{delegated: message.FullName().Parent() == "google.protobuf"}
	oneofs := map[protoreflect.OneofDescriptor]map[protoreflect.FieldNumber]*field{}
	for i := range message.Fields().Len() {
		d := message.Fields().Get(i)
		f := &field{FieldDescriptor: d, key: `"` + d.JSONName() + `":`, kind: d.Kind(), list: d.IsList()}
		f.layout = sync.OnceValue(func() *layout { return layoutOf(d.Message()) })
		l.delegated = l.delegated || d.IsMap()
		switch oneof := d.ContainingOneof(); {
		case oneof == nil:
			l.slots = append(l.slots, slot{field: f})
		case oneofs[oneof] == nil:
			oneofs[oneof] = map[protoreflect.FieldNumber]*field{d.Number(): f}
			l.slots = append(l.slots, slot{oneof: oneof, members: oneofs[oneof]})
		default:
			oneofs[oneof][d.Number()] = f
		}
	}
	layouts.Store(message, l)
	return l
}
