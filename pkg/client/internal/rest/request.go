package rest

import (
	"bytes"
	"cmp"
	"context"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"google.golang.org/genproto/googleapis/api/annotations"
	"google.golang.org/genproto/googleapis/api/httpbody"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"

	"github.com/tengen-go/tengen/pkg/fault"
)

// newRequest covers the forms of route that Tengen has: a GET with plain fields
// as its query, and a POST of the whole message, or of one file with such a query.
func newRequest(ctx context.Context, base, method string, message proto.Message) (*http.Request, error) {
	rule := ruleOf(method)
	template := cmp.Or(rule.GetGet(), rule.GetPost())
	if template == "" {
		return nil, status.Errorf(codes.Unimplemented, "%s has no REST route; call it over gRPC", method)
	}
	left := message.ProtoReflect().New()
	proto.Merge(left.Interface(), message)
	path, err := takePath(template, left)
	if err != nil {
		return nil, err
	}
	if rule.GetGet() != "" {
		return http.NewRequestWithContext(ctx, http.MethodGet, base+path+query(left), http.NoBody)
	}
	var body []byte
	contentType := "application/json"
	if field := left.Descriptor().Fields().ByName(protoreflect.Name(rule.GetBody())); field != nil {
		file := left.Get(field).Message().Interface().(*httpbody.HttpBody)
		contentType, body = cmp.Or(file.GetContentType(), "application/octet-stream"), file.GetData()
		left.Clear(field)
		path += query(left)
	} else if body, err = protojson.Marshal(left.Interface()); err != nil {
		return nil, status.Error(codes.InvalidArgument, err.Error())
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, base+path, bytes.NewReader(body))
	if err == nil {
		request.Header.Set("Content-Type", contentType)
	}
	return request, err
}

// ruleOf finds the route of a method named as in "/pkg.Service/Method", or nil.
func ruleOf(method string) *annotations.HttpRule {
	name := protoreflect.FullName(strings.ReplaceAll(strings.TrimPrefix(method, "/"), "/", "."))
	descriptor, err := protoregistry.GlobalFiles.FindDescriptorByName(name)
	if err != nil {
		return nil
	}
	rule, _ := proto.GetExtension(descriptor.Options(), annotations.E_Http).(*annotations.HttpRule)
	return rule
}

var variable = regexp.MustCompile(`\{\w+\}`)

// takePath moves fields from a message into a template such as "/v1/matches/{id}".
func takePath(template string, message protoreflect.Message) (path string, err error) {
	path = variable.ReplaceAllStringFunc(template, func(name string) string {
		field := message.Descriptor().Fields().ByName(protoreflect.Name(strings.Trim(name, "{}")))
		value := message.Get(field).String()
		// Such a value would make the path another route's.
		if strings.Trim(value, ".") == "" || strings.ContainsAny(value, "/:") {
			err = fault.Invalid(field.JSONName(), "%.64q is not an id", value)
		}
		message.Clear(field)
		return url.PathEscape(value)
	})
	return path, err
}

func query(message protoreflect.Message) string {
	values := url.Values{}
	message.Range(func(field protoreflect.FieldDescriptor, value protoreflect.Value) bool {
		if !field.IsList() {
			values.Add(field.JSONName(), asText(field, value))
			return true
		}
		for i := range value.List().Len() {
			values.Add(field.JSONName(), asText(field, value.List().Get(i)))
		}
		return true
	})
	if len(values) == 0 {
		return ""
	}
	return "?" + values.Encode()
}

func asText(field protoreflect.FieldDescriptor, value protoreflect.Value) string {
	if field.Message() != nil {
		// A query's only messages are times and durations, which JSON writes as strings.
		return strings.Trim(protojson.MarshalOptions{}.Format(value.Message().Interface()), `"`)
	}
	if field.Enum() != nil {
		if known := field.Enum().Values().ByNumber(value.Enum()); known != nil {
			return string(known.Name())
		}
	}
	return value.String()
}
