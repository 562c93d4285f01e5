package main

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/dynamicpb"
)

// examplesJSON has an example for some messages, by their full names.
//
//go:embed examples.json
var examplesJSON []byte

const exampleRecord = "(;GM[1]SZ[9]KM[7.5];B[ee];W[cc];B[gc])"

type examples struct {
	written map[protoreflect.FullName]json.RawMessage
	parsed  map[protoreflect.FullName]*dynamicpb.Message
}

// loadExamples reads each example as its message, so none can go stale.
func (a *api) loadExamples() (*examples, error) {
	e := &examples{parsed: map[protoreflect.FullName]*dynamicpb.Message{}}
	if err := json.Unmarshal(examplesJSON, &e.written); err != nil {
		return nil, fmt.Errorf("examples.json: %w", err)
	}
	for name, text := range e.written {
		descriptor, err := a.message(name)
		if err != nil {
			return nil, fmt.Errorf("examples.json: %w", err)
		}
		e.parsed[name] = dynamicpb.NewMessage(descriptor)
		if err := protojson.Unmarshal(text, e.parsed[name]); err != nil {
			return nil, fmt.Errorf("examples.json: %s: %w", name, err)
		}
	}
	return e, nil
}

// request returns the written example of a body, or else its required fields.
func (e *examples) request(r route) any {
	if text, ok := e.written[r.Input().FullName()]; ok {
		return text
	}
	return skeleton(r.inBody)
}

func skeleton(of []protoreflect.FieldDescriptor) object {
	body := object{}
	for _, f := range of {
		if !refusesZero(f) {
			continue
		}
		var value any
		switch {
		case f.Message() != nil:
			value = skeleton(fields(f.Message()))
		case f.Enum() != nil:
			value = f.Enum().Values().Get(1).Name()
		case f.Kind() == protoreflect.StringKind:
			value = strings.ToUpper(string(f.Name()))
		default:
			value = max(1, rules(f).GetInt32().GetGte())
		}
		if f.IsList() {
			value = []any{value}
		}
		body.set(f.JSONName(), value)
	}
	return body
}

// answer returns an example as the gateway would write it, or nil. A message
// that has none of its own is made from those of its fields.
func (e *examples) answer(m protoreflect.MessageDescriptor) json.RawMessage {
	message := e.parsed[m.FullName()]
	if message == nil {
		message = e.compose(m)
	}
	if message == nil {
		return nil
	}
	text, err := protojson.MarshalOptions{EmitUnpopulated: true}.Marshal(message)
	if err != nil {
		panic(err) // It was read from JSON a moment ago.
	}
	return text
}

func (e *examples) compose(m protoreflect.MessageDescriptor) *dynamicpb.Message {
	message, filled := dynamicpb.NewMessage(m), false
	for _, f := range fields(m) {
		if f.Message() == nil || f.IsMap() {
			continue
		}
		part := e.parsed[f.Message().FullName()]
		switch {
		case part == nil && isAlwaysSet(f):
			return nil
		case part == nil:
			continue
		case f.IsList():
			message.Mutable(f).List().Append(protoreflect.ValueOfMessage(part))
		default:
			message.Set(f, protoreflect.ValueOfMessage(part))
		}
		filled = true
	}
	if !filled {
		return nil
	}
	return message
}
