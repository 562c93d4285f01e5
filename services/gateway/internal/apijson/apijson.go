// Package apijson writes the API's JSON. It is protojson's, with zero values written
// out so that a client need not know the defaults.
//
// protojson works out the shape of a message anew for each value, which would be the
// largest cost of a move. This package does that once for each type, and leaves to
// protojson the types that moves do not use. A test holds the two to the same output.
package apijson

import (
	"bytes"
	"sync"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/tengen-go/tengen/internal/tuning"
)

var reference = protojson.MarshalOptions{EmitUnpopulated: true}

// largeMessage is how many bytes of JSON take a millisecond or so to write.
const largeMessage = 32 << 10

// largeWriters leaves half of the cores to moves, however many large answers are due.
var largeWriters = make(chan struct{}, tuning.HalfTheCores())

// writers keep their buffers from one message to the next.
var writers = sync.Pool{New: func() any { return new(writer) }}

// Marshal returns a message as one line of JSON.
func Marshal(m proto.Message) ([]byte, error) {
	message, w := m.ProtoReflect(), writers.Get().(*writer)
	defer w.release()
	w.message(layoutOf(message.Descriptor()), message)
	if w.unusual {
		return reference.Marshal(m)
	}
	return bytes.Clone(w.out), nil
}

// pace waits for a place among the large writers, once the message turns out large.
func (w *writer) pace() {
	if !w.large && len(w.out) >= largeMessage {
		w.large = true
		largeWriters <- struct{}{}
	}
}

func (w *writer) release() {
	if w.large {
		<-largeWriters
		return // Small messages would keep its buffer alive.
	}
	*w = writer{out: w.out[:0]}
	writers.Put(w)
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
	// textMap is set for a map of strings to strings.
	textMap bool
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
		f.textMap = d.IsMap() && d.MapKey().Kind() == protoreflect.StringKind && d.MapValue().Kind() == protoreflect.StringKind
		l.delegated = l.delegated || d.IsMap() && !f.textMap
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
