package rest

import (
	"net/http"
	"strings"
	"time"

	"google.golang.org/genproto/googleapis/api/annotations"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
)

const (
	callTimeout = 10 * time.Second
	// thinkingTimeout is for the calls that wait for the bot.
	thinkingTimeout = 25 * time.Second
)

// route is a method of the API that has an HTTP rule.
type route struct {
	method protoreflect.MethodDescriptor
	conn   grpc.ClientConnInterface
	// path is the rule's template, such as "/v1/matches/{id}".
	path string
	// name is the HTTP method and the path.
	name string
	// body is "*" for JSON, a field's name for raw bytes, or empty for none.
	body    string
	timeout time.Duration
}

// findRoutes returns the routes of the proto packages, each by its HTTP method
// and its pattern as grpc-gateway prints it.
func findRoutes(conns map[string]grpc.ClientConnInterface) map[string]*route {
	routes := map[string]*route{}
	protoregistry.GlobalFiles.RangeFiles(func(file protoreflect.FileDescriptor) bool {
		for i := range file.Services().Len() {
			methods := file.Services().Get(i).Methods()
			for j := range methods.Len() {
				rule, _ := proto.GetExtension(methods.Get(j).Options(), annotations.E_Http).(*annotations.HttpRule)
				verb, r := http.MethodGet, &route{
					method: methods.Get(j), conn: conns[string(file.Package())],
					path: rule.GetGet(), body: rule.GetBody(), timeout: callTimeout,
				}
				if rule.GetPost() != "" {
					verb, r.path = http.MethodPost, rule.GetPost()
				}
				if name := r.method.Name(); name == "GetReview" || name == "GetHint" {
					r.timeout = thinkingTimeout
				}
				if r.path != "" {
					r.name = verb + " " + r.path
					routes[strings.ReplaceAll(r.name, "}", "=*}")] = r
				}
			}
		}
		return true
	})
	return routes
}

// inPath reports whether the path gives a field of the request.
func (r *route) inPath(field protoreflect.FieldDescriptor) bool {
	return strings.Contains(r.path, "{"+string(field.Name())+"}")
}
