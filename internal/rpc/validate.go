package rpc

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"buf.build/go/protovalidate"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/tengen-go/tengen/internal/auth"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/words"
)

// mostViolations bounds the work of wording a refusal, since each item of a list can be at fault.
const mostViolations = 50

// validate holds a request to the limits in its proto.
func validate(request proto.Message, caller auth.Caller) error {
	// During an upgrade, a newer service may send fields that this one lacks.
	if !caller.Service {
		if err := rejectUnknown(request.ProtoReflect(), ""); err != nil {
			return err
		}
	}
	err := protovalidate.Validate(request)
	invalid, ok := errors.AsType[*protovalidate.ValidationError](err)
	if !ok {
		return err
	}
	var fields []fault.Field
	for _, violation := range invalid.Violations[:min(len(invalid.Violations), mostViolations)] {
		fields = append(fields, fault.Field{Path: camel(protovalidate.FieldPathString(violation.Proto.GetField())), Wording: describe(violation)})
	}
	return fault.OfFields(apiv1.Reason_INVALID_ARGUMENT, fields...)
}

// camel spells a path of proto field names as JSON does.
func camel(path string) string {
	words := strings.Split(path, "_")
	for i, word := range words[1:] {
		if word != "" {
			words[i+1] = strings.ToUpper(word[:1]) + word[1:]
		}
	}
	return strings.Join(words, "")
}

// rejectUnknown refuses what protobuf would otherwise let through in silence:
// unknown fields, unknown enum numbers, and numbers that are not finite.
func rejectUnknown(m protoreflect.Message, prefix string) (err error) {
	if unknown := m.GetUnknown(); len(unknown) > 0 {
		number, _, _ := protowire.ConsumeTag(unknown)
		return fault.BadField(fmt.Sprint(prefix, number), "request.unknownFieldNumber", "{.type} has no such field", "type", m.Descriptor().Name())
	}
	m.Range(func(field protoreflect.FieldDescriptor, value protoreflect.Value) bool {
		switch {
		case field.IsMap(), field.Kind() == protoreflect.StringKind:
		case field.IsList():
			for i := 0; i < value.List().Len() && err == nil; i++ {
				err = rejectUnknownValue(field, value.List().Get(i), prefix)
			}
		default:
			err = rejectUnknownValue(field, value, prefix)
		}
		return err == nil
	})
	return err
}

func rejectUnknownValue(field protoreflect.FieldDescriptor, value protoreflect.Value, prefix string) error {
	switch field.Kind() {
	case protoreflect.MessageKind:
		return rejectUnknown(value.Message(), prefix+field.JSONName()+".")
	case protoreflect.EnumKind:
		if field.Enum().Values().ByNumber(value.Enum()) == nil {
			return BadEnum(prefix+field.JSONName(), field.Enum(), fmt.Sprint(value.Enum()))
		}
	case protoreflect.FloatKind, protoreflect.DoubleKind:
		if math.IsNaN(value.Float()) || math.IsInf(value.Float(), 0) {
			return fault.BadField(prefix+field.JSONName(), "request.notFinite", "must be a finite number")
		}
	}
	return nil
}

// BadEnum returns the fault for a value that an enum lacks, naming those it has.
func BadEnum(path string, enum protoreflect.EnumDescriptor, got string) error {
	var allowed []string
	for i := range enum.Values().Len() {
		if value := enum.Values().Get(i); value.Number() != 0 {
			allowed = append(allowed, string(value.Name()))
		}
	}
	return fault.BadField(path, "request.notOneOf", "{quote .value} is not one of {.allowed}",
		"value", words.Clip(got, 40), "allowed", strings.Join(allowed, ", "))
}
