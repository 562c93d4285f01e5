package rpc

import (
	"buf.build/go/protovalidate"

	"github.com/tengen-go/tengen/pkg/words"
)

// describe says what a field must be. A rule that only a program can break keeps
// protovalidate's own words.
func describe(v *protovalidate.Violation) *words.Message {
	bound := v.RuleValue.Interface()
	switch v.Proto.GetRuleId() {
	case "required":
		if v.FieldDescriptor == nil {
			return words.New("field.oneRequired", "exactly one field is required in oneof")
		}
		return words.New("field.required", "value is required")
	case "enum.defined_only":
		return words.New("field.undefinedValue", "value must be one of the defined enum values")
	case "string.min_len":
		return words.New("field.minLength", "must be at least {.min} {if one .min}character{else}characters{end}", "min", bound)
	case "string.max_len":
		return words.New("field.maxLength", "must be at most {.max} {if one .max}character{else}characters{end}", "max", bound)
	case "repeated.min_items":
		return words.New("field.minItems", "must contain at least {.min} {if one .min}item{else}items{end}", "min", bound)
	case "repeated.max_items":
		return words.New("field.maxItems", "must contain no more than {.max} {if one .max}item{else}items{end}", "max", bound)
	case "int32.gte":
		return words.New("field.min", "must be greater than or equal to {.min}", "min", bound)
	}
	if ranged := describeRange(v); ranged != nil {
		return ranged
	}
	return words.New("field.other", "{.detail}", "detail", v.Proto.GetMessage())
}

// describeRange reads the field's rules, since a violation holds only one end of a range.
func describeRange(v *protovalidate.Violation) *words.Message {
	if v.FieldDescriptor == nil || v.FieldDescriptor.IsList() || v.FieldDescriptor.IsMap() {
		return nil
	}
	rules, _ := protovalidate.ResolveFieldRules(v.FieldDescriptor) // The validator has read them.
	between := func(least, most any) *words.Message {
		return words.New("field.range", "must be greater than or equal to {.min} and less than or equal to {.max}", "min", least, "max", most)
	}
	switch shortest, longest := rules.GetDuration().GetGte().AsDuration(), rules.GetDuration().GetLte().AsDuration(); v.Proto.GetRuleId() {
	case "int32.gte_lte":
		return between(rules.GetInt32().GetGte(), rules.GetInt32().GetLte())
	case "float.gte_lte":
		return between(rules.GetFloat().GetGte(), rules.GetFloat().GetLte())
	case "duration.gte":
		return words.New("field.minDuration", "must be at least {duration .minSeconds}", "minSeconds", shortest)
	case "duration.gt_lte":
		return words.New("field.maxDuration", "must be more than zero and at most {duration .maxSeconds}", "maxSeconds", longest)
	case "duration.gte_lte":
		return words.New("field.durationRange", "must be from {duration .minSeconds} to {duration .maxSeconds}",
			"minSeconds", shortest, "maxSeconds", longest)
	default:
		return nil
	}
}
