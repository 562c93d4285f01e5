package rest

import (
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"unicode/utf8"

	"google.golang.org/protobuf/reflect/protoreflect"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// checkQuery refuses the parameters that grpc-gateway would drop in silence or
// misread, and respells enum values in full.
func checkQuery(r *http.Request, route *route) error {
	if r.URL.RawQuery == "" {
		return nil
	}
	query, err := url.ParseQuery(r.URL.RawQuery)
	if err != nil {
		return fault.New(apiv1.Reason_INVALID_ARGUMENT, "The query string is malformed: %v.", err)
	}
	inQuery := func(field protoreflect.FieldDescriptor) bool { return route.body == "" && !route.inPath(field) }
	checked := url.Values{}
	for _, name := range slices.Sorted(maps.Keys(query)) {
		field := fieldNamed(route.method.Input(), name)
		if field == nil || !inQuery(field) {
			return unknownField(name, fieldNames(route.method.Input(), inQuery))
		}
		for _, value := range query[name] {
			if value, err = checkParameter(value, field); err != nil {
				return err
			}
			checked.Add(field.JSONName(), value)
		}
		if len(checked[field.JSONName()]) > 1 && !field.IsList() {
			return fault.Invalid(name, "may be given only once")
		}
	}
	r.URL.RawQuery = checked.Encode()
	return nil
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
	default:
		if !utf8.ValidString(value) {
			return "", fault.Invalid(path, "is not UTF-8")
		}
	}
	return value, nil
}
