package api

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"strings"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
)

// Target is the route that a path leads to.
type Target struct {
	Route *Route
	// handler is the route's generated one, and variables are what it takes from the path.
	handler   runtime.HandlerFunc
	variables map[string]string
}

// newMux returns a mux that finds a handler but does not run it, since a socket must
// know whether a request is a stream before it lets it start.
func newMux() *runtime.ServeMux {
	routes := loadRoutes()
	return runtime.NewServeMux(
		runtime.WithMiddlewares(func(handler runtime.HandlerFunc) runtime.HandlerFunc {
			return func(w http.ResponseWriter, r *http.Request, variables map[string]string) {
				pattern, _ := runtime.HTTPPattern(r.Context())
				w.(*exchange).target = Target{Route: routes[r.Method+" "+pattern.String()], handler: handler, variables: variables}
			}
		}),
		runtime.WithErrorHandler(func(_ context.Context, _ *runtime.ServeMux, _ runtime.Marshaler, w http.ResponseWriter, _ *http.Request, err error) {
			w.(*exchange).err = cmp.Or(w.(*exchange).err, err)
		}),
		runtime.WithMarshalerOption(runtime.MIMEWildcard, &runtime.HTTPBodyMarshaler{Marshaler: &marshaler{}}),
	)
}

// Find returns the route of an HTTP method and a decoded path. HEAD finds what GET does.
func (a *API) Find(method, path string) (Target, error) {
	// No route is this deep, and the mux would split a path of nothing but slashes.
	if strings.Count(path, "/") > 16 {
		return Target{}, NoRoute(path)
	}
	post := a.match(http.MethodPost, path)
	if post.Route != nil && method == http.MethodPost {
		return post, nil
	}
	get := a.match(http.MethodGet, path)
	switch {
	case get.Route == nil && post.Route == nil:
		return Target{}, NoRoute(path)
	// The mux would take the ":resign" of "GET /v1/matches/1:resign" for a part of the id.
	case get.Route == nil, post.Route != nil && post.Route.path != get.Route.path:
		return Target{}, &MethodError{Method: method, Allow: "POST"}
	case method == http.MethodGet, method == http.MethodHead:
		return get, nil
	case post.Route == nil && strings.Contains(path, ":") && !strings.Contains(get.Route.path, ":"):
		return Target{}, NoRoute(path) // The verb is mistyped.
	case post.Route == nil:
		return Target{}, &MethodError{Method: method, Allow: "GET, HEAD"}
	default:
		return Target{}, &MethodError{Method: method, Allow: "GET, HEAD, POST"}
	}
}

func (a *API) match(method, path string) Target {
	// The mux sees no verb after an empty id, as in "/v1/matches/:resign", and the client
	// would be told that its method is wrong. So the id is padded while it is matched.
	last := strings.LastIndexByte(path, '/') + 1
	padded := strings.HasPrefix(path[last:], ":")
	if padded {
		path = path[:last] + "-" + path[last:]
	}
	var x exchange
	a.mux.ServeHTTP(&x, &http.Request{Method: method, URL: &url.URL{Path: path}})
	if route := x.target.Route; padded && route != nil {
		name := route.lastVariable()
		x.target.variables[name] = x.target.variables[name][1:]
	}
	return x.target
}
