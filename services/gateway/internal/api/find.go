package api

import (
	"net/http"
	"slices"
	"strings"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// Target is the route that a path leads to.
type Target struct {
	Route *Route
	// segments are the path's, without the verb.
	segments []string
}

// MethodError is the error for a path that is served, but not with the HTTP
// method that was asked for.
type MethodError struct {
	Method string
	// Allow lists the methods that the path takes, as that header does.
	Allow string
}

func (e *MethodError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the fault that the client is sent.
func (e *MethodError) Unwrap() error {
	return fault.New(apiv1.Reason_METHOD_NOT_ALLOWED, "This route does not take %.20s, only %s.", e.Method, e.Allow)
}

// NoRoute returns the error for a path that the gateway does not serve.
func NoRoute(path string) error {
	return fault.New(apiv1.Reason_NOT_FOUND, "There is no route %.100q; /docs lists them.", path)
}

// Find returns the route of an HTTP method and a decoded path. HEAD finds what GET does.
func (a *API) Find(method, path string) (Target, error) {
	// No route has this many segments, so a path of nothing but slashes is not split further.
	const mostSegments = 16
	segments := strings.SplitN(path, "/", mostSegments)
	var others []*Route
	for _, route := range a.routes {
		// A verb that some route knows is not a part of an id.
		if !route.matches(segments) || others != nil && route.verb != others[0].verb {
			continue
		}
		if method == route.httpMethod || method == http.MethodHead && route.httpMethod == http.MethodGet {
			last := &segments[len(segments)-1]
			*last = strings.TrimSuffix(*last, route.verb)
			return Target{Route: route, segments: segments}, nil
		}
		others = append(others, route)
	}
	if others == nil {
		return Target{}, NoRoute(path)
	}
	var allowed []string
	for _, route := range others {
		if allowed = append(allowed, route.httpMethod); route.httpMethod == http.MethodGet {
			allowed = append(allowed, http.MethodHead)
		}
	}
	slices.Sort(allowed)
	return Target{}, &MethodError{Method: method, Allow: strings.Join(slices.Compact(allowed), ", ")}
}

func (r *Route) matches(segments []string) bool {
	if len(segments) != len(r.segments) {
		return false
	}
	for i, segment := range slices.Backward(segments) {
		hasVerb := true
		if i == len(segments)-1 {
			segment, hasVerb = strings.CutSuffix(segment, r.verb)
		}
		if !hasVerb || segment != r.segments[i] && !strings.HasPrefix(r.segments[i], "{") {
			return false
		}
	}
	return true
}
