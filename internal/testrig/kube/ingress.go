package kube

import (
	"io"
	"log"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/must"
)

// ingressLag is how long the stand-in takes to hear that a pod has come or is going.
const ingressLag = 2 * time.Second

// ServeIngress passes requests on to the backend of an Ingress's first path, and returns
// the URL at which it listens. It tries no second pod when one fails.
func (c *Cluster) ServeIngress(namespace, name string) string {
	type path struct {
		Path, PathType string
		Backend        struct {
			Service struct {
				Name string
				Port struct{ Name string }
			}
		}
	}
	var ingress struct {
		Spec struct {
			Rules []struct {
				HTTP struct{ Paths []path }
			}
		}
	}
	must.Succeed(c.tb, c.api.call(c.tb.Context(), http.MethodGet, "/apis/networking.k8s.io/v1/namespaces/"+namespace+"/ingresses/"+name, nil, &ingress))
	route := ingress.Spec.Rules[0].HTTP.Paths[0]
	service, transport := route.Backend.Service, &http.Transport{MaxIdleConnsPerHost: 32}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if route.PathType != "Prefix" || !strings.HasPrefix(r.URL.Path, route.Path) {
			http.NotFound(w, r)
			return
		}
		pods := c.endpoints.ready(namespace, service.Name, ingressLag)[service.Port.Name]
		if len(pods) == 0 {
			http.Error(w, "the ingress knows no pod that is ready", http.StatusServiceUnavailable)
			return
		}
		pod := pods[rand.N(len(pods))]
		proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: c.node.network.address(pod.Addr(), int(pod.Port()))})
		proxy.Transport, proxy.ErrorLog = transport, log.New(io.Discard, "", 0)
		proxy.ErrorHandler = func(w http.ResponseWriter, _ *http.Request, err error) {
			http.Error(w, "the ingress: "+err.Error(), http.StatusServiceUnavailable)
		}
		proxy.ServeHTTP(w, r)
	}))
	c.tb.Cleanup(server.Close)
	return server.URL
}
