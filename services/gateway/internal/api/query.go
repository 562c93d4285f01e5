package api

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"github.com/grpc-ecosystem/grpc-gateway/v2/utilities"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// parameters returns the fields that the path and the query give. It refuses
// those that grpc-gateway would drop in silence or misread, and respells enum
// values in full.
func (r *Request) parameters() (url.Values, error) {
	query, err := url.ParseQuery(r.Query)
	if err != nil {
		return nil, fault.New(apiv1.Reason_INVALID_ARGUMENT, "The query string is malformed: %v.", err)
	}
	input, checked := r.Route.method.Input(), url.Values{}
	add := func(field protoreflect.FieldDescriptor, text string) error {
		value, err := checkParameter(text, field)
		checked.Add(string(field.Name()), value)
		return err
	}
	for i, segment := range r.Route.segments {
		if strings.HasPrefix(segment, "{") {
			if err := add(fieldNamed(input, strings.Trim(segment, "{}")), r.segments[i]); err != nil {
				return nil, err
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(query)) {
		field := fieldNamed(input, name)
		if field == nil || !r.Route.inQuery(field) {
			return nil, unknownField(name, fieldNames(input, r.Route.inQuery))
		}
		for _, value := range query[name] {
			if err := add(field, value); err != nil {
				return nil, err
			}
		}
		if len(checked[string(field.Name())]) > 1 && !field.IsList() {
			return nil, fault.Invalid(name, "may be given only once")
		}
	}
	return checked, nil
}

var noFilter = utilities.NewDoubleArray(nil)

func setParameters(request proto.Message, parameters url.Values) error {
	return runtime.PopulateQueryParameters(request, parameters, noFilter)
}

func checkParameter(value string, field protoreflect.FieldDescriptor) (string, error) {
	switch path := field.JSONName(); field.Kind() {
	case protoreflect.EnumKind:
		return enumName(value, field.Enum(), path)
	case protoreflect.Int32Kind:
		n, err := strconv.ParseInt(value, 10, 32)
		if err != nil {
			return "", fault.Invalid(path, "must be a whole number of 32 bits")
		}
		return strconv.FormatInt(n, 10), nil
	case protoreflect.BoolKind:
		if _, err := strconv.ParseBool(value); err != nil {
			return "", fault.Invalid(path, "must be true or false")
		}
	case protoreflect.MessageKind:
		return value, new(checker).message(value, field.Message(), path)
	default:
		if !utf8.ValidString(value) {
			return "", fault.Invalid(path, "is not UTF-8")
		}
	}
	return value, nil
}
