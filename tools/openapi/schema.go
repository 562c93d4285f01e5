package main

import (
	"fmt"
	"math"
	"strings"

	"google.golang.org/protobuf/reflect/protoreflect"
)

func ref(name string) object { return object{{"$ref", "#/components/schemas/" + name}} }

// messageSchema describes an object with the given fields of m.
func (a *api) messageSchema(m protoreflect.MessageDescriptor, of []protoreflect.FieldDescriptor, d direction) object {
	properties := object{}
	var required []string
	for _, f := range of {
		schema := a.fieldSchema(f, d)
		if isNullable(f, d) {
			schema = object{{"anyOf", []object{schema, {{"type", "null"}}}}}
		}
		properties.set(f.JSONName(), append(object{{"description", comment(f)}}, schema...))
		if isRequired(f, d) {
			required = append(required, f.JSONName())
		}
	}
	schema := object{{"type", "object"}, {"description", comment(m)}, {"properties", properties}}
	if required != nil {
		schema.set("required", required)
	}
	// The server refuses a field that it does not know. A caller must put up
	// with one, since a later release may add it.
	if d == fromCaller {
		schema.set("additionalProperties", false)
	}
	return schema
}

func (a *api) fieldSchema(f protoreflect.FieldDescriptor, d direction) object {
	var schema object
	switch {
	case f.IsMap():
		schema = object{{"type", "object"}, {"additionalProperties", a.fieldSchema(f.MapValue(), d)}}
	case f.Enum() != nil:
		schema = ref(shortName(f.Enum().FullName()))
	case f.Message() != nil && !isBuiltIn(f.Message()):
		schema = ref(a.typeName(f.Message(), d))
	default:
		schema = scalarSchema(f)
	}
	if f.IsList() {
		schema = object{{"type", "array"}, {"items", append(schema, limits(rules(f).GetRepeated().GetItems())...)}}
	}
	return append(schema, limits(rules(f))...)
}

func scalarSchema(f protoreflect.FieldDescriptor) object {
	kind := f.Kind().String()
	if f.Message() != nil {
		kind = string(f.Message().FullName())
	}
	switch kind {
	case "bool":
		return object{{"type", "boolean"}}
	case "string":
		return object{{"type", "string"}}
	case "int32":
		return object{{"type", "integer"}, {"format", "int32"}}
	case "uint32":
		return object{{"type", "integer"}, {"format", "int64"}, {"minimum", 0}, {"maximum", uint32(math.MaxUint32)}}
	case "bytes":
		return object{{"type", "string"}, {"contentEncoding", "base64"}}
	case "float", "double":
		return object{{"type", "number"}, {"format", kind}}
	case "google.protobuf.Timestamp":
		return object{{"type", "string"}, {"format", "date-time"}}
	case "google.protobuf.Duration":
		return object{{"type", "string"}, {"pattern", `^-?\d+(\.\d{1,9})?s$`}}
	}
	// A 64-bit number, above all, would be a string in JSON.
	panic(fmt.Sprintf("%s: the REST API has no fields of type %s", f.FullName(), kind))
}

func enumSchema(e protoreflect.EnumDescriptor) object {
	var names []string
	for _, value := range list(e.Values()) {
		names = append(names, string(value.Name()))
	}
	return object{{"type", "string"}, {"description", enumComment(e)}, {"enum", names}}
}

func enumComment(e protoreflect.EnumDescriptor) string {
	lines := []string{comment(e), ""}
	for _, value := range list(e.Values()) {
		lines = append(lines, fmt.Sprintf("- `%s`: %s", value.Name(), comment(value)))
	}
	return strings.Join(lines, "\n")
}
