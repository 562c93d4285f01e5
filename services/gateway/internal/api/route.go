package api

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"google.golang.org/genproto/googleapis/api/annotations"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"

	"github.com/tengen-go/tengen/pkg/api/policy"
)

// Route is a method that has an HTTP rule.
type Route struct {
	// Timeout bounds a call, but not a stream.
	Timeout time.Duration

	method        protoreflect.MethodDescriptor
	fullMethod    string
	input, output protoreflect.MessageType
	conn          grpc.ClientConnInterface

	httpMethod string
	// path is the rule's template, such as "/v1/matches/{id}:resign". It is split
	// into its segments and its verb, which includes the colon.
	path     string
	segments []string
	verb     string
	// name is the HTTP method and the path.
	name string
	// body is "*" for JSON, a field's name for a file, or empty for none.
	body string
}

// IsStream reports whether the route answers with a stream of events.
func (r *Route) IsStream() bool { return r.method.IsStreamingServer() }

// TakesFile reports whether the route's body is a file rather than JSON.
func (r *Route) TakesFile() bool { return r.body != "" && r.body != "*" }

// service returns "feed" for a route of the package tengen.feed.v1.
func (r *Route) service() protoreflect.Name { return r.method.ParentFile().Package().Parent().Name() }

// inQuery reports whether the query gives a field of the request.
func (r *Route) inQuery(field protoreflect.FieldDescriptor) bool {
	name := string(field.Name())
	return r.body != "*" && r.body != name && !slices.Contains(r.segments, "{"+name+"}")
}

// loadRoutes returns the routes, with the more specific first: those with a verb,
// and then those with fewer variables.
func loadRoutes(peers map[protoreflect.FullName]grpc.ClientConnInterface) ([]*Route, error) {
	var routes []*Route
	for _, method := range policy.Methods() {
		rule, _ := proto.GetExtension(method.Options(), annotations.E_Http).(*annotations.HttpRule)
		if rule == nil {
			continue
		}
		route, err := newRoute(method, rule, peers[method.ParentFile().Package()])
		if err != nil {
			return nil, fmt.Errorf("the route of %s: %w", method.FullName(), err)
		}
		routes = append(routes, route)
	}
	slices.SortFunc(routes, func(a, b *Route) int {
		return cmp.Or(len(b.verb)-len(a.verb), strings.Count(a.path, "{")-strings.Count(b.path, "{"), strings.Compare(a.name, b.name))
	})
	return routes, nil
}

func newRoute(method protoreflect.MethodDescriptor, rule *annotations.HttpRule, conn grpc.ClientConnInterface) (r *Route, err error) {
	r = &Route{
		Timeout: policy.Read(method).Timeout,
		method:  method, fullMethod: fmt.Sprintf("/%s/%s", method.Parent().FullName(), method.Name()), conn: conn,
		httpMethod: http.MethodGet, path: rule.GetGet(), body: rule.GetBody(),
	}
	if rule.GetPost() != "" {
		r.httpMethod, r.path = http.MethodPost, rule.GetPost()
	}
	if r.path == "" {
		return nil, fmt.Errorf("only get and post are served, not %v", rule)
	}
	r.name = r.httpMethod + " " + r.path
	resource, _, _ := strings.Cut(r.path, ":")
	r.segments, r.verb = strings.Split(resource, "/"), r.path[len(resource):]
	if r.input, err = protoregistry.GlobalTypes.FindMessageByName(method.Input().FullName()); err != nil {
		return nil, err
	}
	r.output, err = protoregistry.GlobalTypes.FindMessageByName(method.Output().FullName())
	return r, err
}
