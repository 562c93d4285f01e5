package main

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"google.golang.org/genproto/googleapis/api/annotations"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"

	"github.com/tengen-go/tengen/pkg/api/policy"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
)

// A route is a method with a google.api.http option.
type route struct {
	protoreflect.MethodDescriptor
	verb, path string
	policy     policy.Policy
	// Where each field of the request goes.
	inPath, inQuery, inBody []protoreflect.FieldDescriptor
	// jsonBody is set if the body is an object of the inBody fields. Otherwise
	// inBody is empty, or the one field that holds a file.
	jsonBody bool
}

// id is the route's operationId, and its name in the TypeScript client.
func (r route) id() string {
	name := string(r.Name())
	return strings.ToLower(name[:1]) + name[1:]
}

func (r route) tag() string {
	return strings.TrimSuffix(string(r.Parent().Name()), "Service")
}

// description is the method's comment, and the scope that it needs.
func (r route) description() string {
	if r.policy.Access != apiv1.Access_ACCESS_SCOPE {
		return comment(r)
	}
	scope := strings.ToLower(strings.TrimPrefix(r.policy.Scope.String(), "SCOPE_"))
	return fmt.Sprintf("%s\n\nNeeds the `%s` scope.", comment(r), scope)
}

func (r route) takesFile() bool { return !r.jsonBody && len(r.inBody) > 0 }

func findRoutes(files *protoregistry.Files) ([]route, error) {
	var services []protoreflect.ServiceDescriptor
	for file := range files.RangeFiles {
		services = append(services, list(file.Services())...)
	}
	slices.SortFunc(services, func(x, y protoreflect.ServiceDescriptor) int {
		return cmp.Compare(x.Name(), y.Name())
	})
	var routes []route
	for _, service := range services {
		for _, method := range list(service.Methods()) {
			rule, _ := proto.GetExtension(method.Options(), annotations.E_Http).(*annotations.HttpRule)
			if rule == nil {
				continue
			}
			r, err := newRoute(method, rule)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", method.FullName(), err)
			}
			if slices.ContainsFunc(routes, func(other route) bool { return other.id() == r.id() }) {
				return nil, fmt.Errorf("two REST methods are named %s", method.Name())
			}
			routes = append(routes, r)
		}
	}
	return routes, nil
}

func newRoute(method protoreflect.MethodDescriptor, rule *annotations.HttpRule) (route, error) {
	r := route{MethodDescriptor: method, policy: policy.Read(method), jsonBody: rule.GetBody() == "*"}
	for verb, path := range map[string]string{
		http.MethodGet: rule.GetGet(), http.MethodPost: rule.GetPost(), http.MethodPut: rule.GetPut(),
		http.MethodPatch: rule.GetPatch(), http.MethodDelete: rule.GetDelete(),
	} {
		if path != "" {
			r.verb, r.path = verb, path
		}
	}
	for _, f := range fields(method.Input()) {
		switch variable := "{" + string(f.Name()) + "}"; {
		case strings.Contains(r.path, variable):
			r.path = strings.Replace(r.path, variable, "{"+f.JSONName()+"}", 1)
			r.inPath = append(r.inPath, f)
		case r.jsonBody, rule.GetBody() == string(f.Name()) && isFile(f.Message()):
			r.inBody = append(r.inBody, f)
		case f.Message() != nil && !isBuiltIn(f.Message()):
			return r, fmt.Errorf("the generator cannot put the message %s in a query", f.Name())
		default:
			r.inQuery = append(r.inQuery, f)
		}
	}
	if r.verb == "" || len(rule.GetAdditionalBindings()) > 0 || rule.GetResponseBody() != "" ||
		strings.Count(r.path, "{") != len(r.inPath) {
		return r, fmt.Errorf("the generator does not know this form of HTTP rule: %v", rule)
	}
	return r, nil
}
