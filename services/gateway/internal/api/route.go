package api

import (
	"net/http"
	"strings"
	"time"

	"google.golang.org/genproto/googleapis/api/annotations"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/tengen-go/tengen/pkg/api/policy"
)

// Route is what the proto says of a method that has an HTTP rule.
type Route struct {
	// Timeout bounds a call, but not a stream.
	Timeout time.Duration

	method protoreflect.MethodDescriptor
	// path is the rule's template, such as "/v1/matches/{id}:resign", and name
	// has the HTTP method before it.
	httpMethod, path, name string
	// body is "*" for JSON, a field's name for a file, or empty for none.
	body string
}

// IsStream reports whether the route answers with a stream of events.
func (r *Route) IsStream() bool { return r.method.IsStreamingServer() }

func (r *Route) takesFile() bool { return r.body != "" && r.body != "*" }

func (r *Route) lastVariable() string {
	return r.path[strings.LastIndexByte(r.path, '{')+1 : strings.LastIndexByte(r.path, '}')]
}

// inQuery reports whether the query gives a field of the request.
func (r *Route) inQuery(field protoreflect.FieldDescriptor) bool {
	name := string(field.Name())
	return r.body != "*" && r.body != name && !strings.Contains(r.path, "{"+name+"}")
}

// loadRoutes returns the routes by their names, as the mux spells them.
func loadRoutes() map[string]*Route {
	routes := map[string]*Route{}
	for _, method := range policy.Methods() {
		rule, _ := proto.GetExtension(method.Options(), annotations.E_Http).(*annotations.HttpRule)
		if rule == nil {
			continue
		}
		r := &Route{Timeout: policy.Read(method).Timeout, method: method, httpMethod: http.MethodGet, path: rule.GetGet(), body: rule.GetBody()}
		if rule.GetPost() != "" {
			r.httpMethod, r.path = http.MethodPost, rule.GetPost()
		}
		r.name = r.httpMethod + " " + r.path
		routes[strings.ReplaceAll(r.name, "}", "=*}")] = r
	}
	return routes
}
