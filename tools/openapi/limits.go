package main

import (
	"buf.build/gen/go/bufbuild/protovalidate/protocolbuffers/go/buf/validate"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
)

// keywords names the JSON Schema keyword for each protovalidate rule that has one.
var keywords = map[protoreflect.Name]string{
	"min_len": "minLength", "max_len": "maxLength", "pattern": "pattern",
	"gte": "minimum", "lte": "maximum", "gt": "exclusiveMinimum", "lt": "exclusiveMaximum",
	"min_items": "minItems", "max_items": "maxItems", "unique": "uniqueItems", "in": "enum",
}

func rules(f protoreflect.FieldDescriptor) *validate.FieldRules {
	found, _ := proto.GetExtension(f.Options(), validate.E_Field).(*validate.FieldRules)
	return found
}

// limits turns a field's protovalidate rules into JSON Schema.
func limits(r *validate.FieldRules) object {
	message := r.ProtoReflect()
	kind := message.WhichOneof(message.Descriptor().Oneofs().ByName("type"))
	// Enums and times are strings in JSON, which number keywords do not limit.
	if kind == nil || r.HasEnum() || r.HasDuration() || r.HasTimestamp() {
		return nil
	}
	set := message.Get(kind).Message()
	var schema object
	for _, rule := range fields(set.Descriptor()) {
		keyword, known := keywords[rule.Name()]
		if !known || !set.Has(rule) {
			continue
		}
		value := set.Get(rule).Interface()
		if rule.IsList() {
			var values []any
			for _, item := range list(set.Get(rule).List()) {
				values = append(values, item.Interface())
			}
			value = values
		}
		schema.set(keyword, value)
	}
	return schema
}

// refusesZero reports whether the rules refuse a request that leaves f out.
func refusesZero(f protoreflect.FieldDescriptor) bool {
	r := rules(f)
	if r.GetRequired() {
		return true
	}
	if f.HasPresence() || r.GetIgnore() != validate.Ignore_IGNORE_UNSPECIFIED {
		return false
	}
	return r.GetString().GetMinLen() > 0 || r.GetInt32().GetGte() > 0 || r.GetRepeated().GetMinItems() > 0
}
