package api

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"unicode/utf8"

	"google.golang.org/protobuf/reflect/protoreflect"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// checkParameters refuses what grpc-gateway would drop in silence or misread in the
// path and the query. It returns the query with enum values respelled in full.
func (r *Request) checkParameters() (url.Values, error) {
	query, err := url.ParseQuery(r.Query)
	if err != nil {
		return nil, fault.Refused(apiv1.Reason_INVALID_ARGUMENT, "request.badQuery", "The query string is malformed: {.detail}.",
			"detail", err.Error())
	}
	input, checked := r.Route.method.Input(), url.Values{}
	for _, name := range slices.Sorted(maps.Keys(r.variables)) {
		if r.variables[name], err = checkParameter(r.variables[name], fieldNamed(input, name)); err != nil {
			return nil, err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(query)) {
		field := fieldNamed(input, name)
		if field == nil || !r.Route.inQuery(field) {
			return nil, unknownField(name, fieldNames(input, r.Route.inQuery))
		}
		for _, value := range query[name] {
			if value, err = checkParameter(value, field); err != nil {
				return nil, err
			}
			checked.Add(string(field.Name()), value)
		}
		if len(checked[string(field.Name())]) > 1 && !field.IsList() {
			return nil, fault.BadField(name, "request.repeated", "may be given only once")
		}
	}
	return checked, nil
}

func checkParameter(value string, field protoreflect.FieldDescriptor) (string, error) {
	switch path := field.JSONName(); field.Kind() {
	case protoreflect.EnumKind:
		return enumName(value, field.Enum(), path)
	case protoreflect.Int32Kind:
		if _, err := strconv.ParseInt(value, 10, 32); err != nil {
			return "", fault.BadField(path, "request.notInt32", "must be a whole number of 32 bits")
		}
	case protoreflect.BoolKind:
		if _, err := strconv.ParseBool(value); err != nil {
			return "", fault.BadField(path, "request.notBool", "must be true or false")
		}
	case protoreflect.MessageKind:
		return value, new(checker).message(value, field.Message(), path)
	default:
		if !utf8.ValidString(value) {
			return "", fault.BadField(path, "request.notUtf8", "is not UTF-8")
		}
	}
	return value, nil
}
