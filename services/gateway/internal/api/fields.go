package api

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/durationpb"
	"google.golang.org/protobuf/types/known/timestamppb"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/tengen-go/tengen/internal/rpc"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/words"
)

// checker compares decoded JSON with a message's fields. protojson would refuse
// the same things, but by a column and without saying what is allowed.
type checker struct {
	// respelled is set once a value has been rewritten, as an enum value is in full.
	respelled bool
}

func (c *checker) object(object map[string]any, message protoreflect.MessageDescriptor, prefix string) error {
	chosen := map[protoreflect.OneofDescriptor]string{}
	for _, name := range slices.Sorted(maps.Keys(object)) {
		field := fieldNamed(message, name)
		if field == nil {
			return unknownField(prefix+name, fieldNames(message, func(protoreflect.FieldDescriptor) bool { return true }))
		}
		if object[name] == nil {
			continue
		}
		if oneof := field.ContainingOneof(); oneof != nil {
			if chosen[oneof] != "" {
				return fault.BadField(prefix+name, "request.notTogether", "cannot be sent together with {.other}", "other", chosen[oneof])
			}
			chosen[oneof] = name
		}
		var err error
		if object[name], err = c.field(object[name], field, prefix+field.JSONName()); err != nil {
			return err
		}
	}
	return nil
}

func (c *checker) field(value any, field protoreflect.FieldDescriptor, path string) (any, error) {
	if field.IsMap() {
		return value, c.entries(value, field.MapValue(), path)
	}
	if !field.IsList() {
		return c.value(value, field, path)
	}
	list, ok := value.([]any)
	if !ok {
		return nil, fault.BadField(path, "request.notList", "must be a list")
	}
	for i := range list {
		var err error
		if list[i], err = c.value(list[i], field, fmt.Sprintf("%s[%d]", path, i)); err != nil {
			return nil, err
		}
	}
	return list, nil
}

func (c *checker) entries(value any, field protoreflect.FieldDescriptor, path string) (err error) {
	object, ok := value.(map[string]any)
	if !ok {
		return fault.BadField(path, "request.notObject", "must be an object")
	}
	for _, key := range slices.Sorted(maps.Keys(object)) {
		if object[key], err = c.value(object[key], field, fmt.Sprintf("%s[%.80q]", path, key)); err != nil {
			return err
		}
	}
	return nil
}

func (c *checker) value(value any, field protoreflect.FieldDescriptor, path string) (any, error) {
	text, isText := value.(string)
	if number, ok := value.(json.Number); ok {
		text = number.String()
	}
	switch field.Kind() {
	case protoreflect.MessageKind:
		return value, c.message(value, field.Message(), path)
	case protoreflect.EnumKind:
		name, err := enumName(fmt.Sprint(value), field.Enum(), path)
		c.respelled = c.respelled || name != text || !isText
		return name, err
	case protoreflect.StringKind:
		if !isText {
			return nil, fault.BadField(path, "request.notString", "must be a string")
		}
	case protoreflect.BytesKind:
		if protojson.Unmarshal([]byte(strconv.Quote(text)), &wrapperspb.BytesValue{}) != nil || !isText {
			return nil, fault.BadField(path, "request.notBase64", "must be base64")
		}
	case protoreflect.BoolKind:
		// The catalogue gives each option's values as text, and a frontend may send them back so.
		if text == "true" || text == "false" {
			c.respelled = true
			return text == "true", nil
		}
		if _, ok := value.(bool); !ok {
			return nil, fault.BadField(path, "request.notBool", "must be true or false")
		}
	case protoreflect.Int32Kind:
		if n, err := strconv.ParseFloat(text, 64); err != nil || n != math.Trunc(n) || math.Abs(n) > math.MaxInt32 {
			return nil, fault.BadField(path, "request.notInt32", "must be a whole number of 32 bits")
		}
	case protoreflect.Uint32Kind:
		if _, err := strconv.ParseUint(text, 10, 32); err != nil {
			return nil, fault.BadField(path, "request.notUint32", "must be a whole number from 0 to 4294967295")
		}
	case protoreflect.FloatKind, protoreflect.DoubleKind:
		if _, err := strconv.ParseFloat(text, 32); err != nil {
			return nil, fault.BadField(path, "request.notNumber", "must be a number")
		}
	}
	return value, nil
}

// asText has the messages that JSON writes as a string.
var asText = map[protoreflect.FullName]struct {
	message proto.Message
	problem *words.Message
}{
	"google.protobuf.Duration":  {&durationpb.Duration{}, words.New("request.notDuration", `must be a time in seconds, such as "300s"`)},
	"google.protobuf.Timestamp": {&timestamppb.Timestamp{}, words.New("request.notTime", `must be a date and time, such as "2030-01-01T12:00:00Z"`)},
}

func (c *checker) message(value any, message protoreflect.MessageDescriptor, path string) error {
	if form, ok := asText[message.FullName()]; ok {
		text, _ := value.(string)
		if protojson.Unmarshal([]byte(strconv.Quote(text)), form.message.ProtoReflect().New().Interface()) != nil {
			return fault.OfFields(apiv1.Reason_INVALID_ARGUMENT, fault.Field{Path: path, Wording: form.problem})
		}
		return nil
	}
	object, ok := value.(map[string]any)
	if !ok {
		return fault.BadField(path, "request.notObject", "must be an object")
	}
	return c.object(object, message, path+".")
}

// enumName returns the value that text means: its number, or its name in any
// case and with or without the prefix, so "japanese" is RULES_JAPANESE.
func enumName(text string, enum protoreflect.EnumDescriptor, path string) (string, error) {
	values := enum.Values()
	prefix := strings.TrimSuffix(string(values.Get(0).Name()), "UNSPECIFIED")
	for i := range values.Len() {
		name := string(values.Get(i).Name())
		if strings.EqualFold(text, name) || strings.EqualFold(prefix+text, name) || text == strconv.Itoa(int(values.Get(i).Number())) {
			return name, nil
		}
	}
	return "", rpc.BadEnum(path, enum, text)
}

func fieldNamed(message protoreflect.MessageDescriptor, name string) protoreflect.FieldDescriptor {
	if field := message.Fields().ByJSONName(name); field != nil {
		return field
	}
	return message.Fields().ByTextName(name)
}

func fieldNames(message protoreflect.MessageDescriptor, wanted func(protoreflect.FieldDescriptor) bool) []string {
	var names []string
	for i := range message.Fields().Len() {
		if field := message.Fields().Get(i); wanted(field) {
			names = append(names, field.JSONName())
		}
	}
	return names
}

func unknownField(path string, known []string) error {
	path = fmt.Sprintf("%.80s", path)
	if len(known) == 0 {
		return fault.BadField(path, "request.noFields", "is unknown; nothing is taken here")
	}
	return fault.BadField(path, "request.unknownField", "is unknown; the fields here are {.allowed}", "allowed", strings.Join(known, ", "))
}
