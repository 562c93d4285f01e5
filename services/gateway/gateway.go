// Package gateway is Tengen's face to browsers and other HTTP clients: the REST
// API, its event streams, and the web pages. It holds no state and no game logic.
package gateway

import (
	"context"
	"fmt"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"github.com/rs/cors"
	"google.golang.org/grpc"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/auth"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/rpc"
	"github.com/tengen-go/tengen/services/gateway/internal/rest"
	"github.com/tengen-go/tengen/services/gateway/internal/site"
)

// Config is what the gateway needs.
type Config struct {
	// The connections carry no credential: each call brings its client's.
	Lobby, Match, Rules, Clock grpc.ClientConnInterface
	Auth                       *auth.Authority
	// Origins are the web origins whose pages may call the API; "*" is any.
	Origins []string
	// TrustedProxies are the peers whose X-Forwarded-For is believed.
	TrustedProxies []netip.Prefix
	// Allow, if set, may refuse an API call by its client's address.
	Allow func(netip.Addr) error
	// WebClient serves the web client at /.
	WebClient bool
}

// Service is one replica of the gateway.
type Service struct {
	config   Config
	handler  http.Handler
	api      http.Handler
	pages    http.Handler
	draining context.Context
	drain    context.CancelFunc
}

// New returns a replica.
func New(config Config) (*Service, error) {
	s := &Service{config: config, pages: site.Handler(config.WebClient)}
	s.draining, s.drain = context.WithCancel(context.Background())
	var err error
	s.api, err = rest.New(rest.Config{
		Lobby: config.Lobby, Match: config.Match, Rules: config.Rules, Clock: config.Clock,
		Auth: config.Auth, TrustedProxies: config.TrustedProxies, Allow: config.Allow, Draining: s.draining,
	})
	if err != nil {
		return nil, fmt.Errorf("gateway: %w", err)
	}
	s.handler = http.HandlerFunc(s.route)
	if len(config.Origins) > 0 {
		// A login is a header that a page must add itself, never a cookie, so an
		// allowed origin gains nothing of a visitor's.
		s.handler = cors.New(cors.Options{
			AllowedOrigins: config.Origins,
			// The wrong ones too, so that a page can read why they are refused.
			AllowedMethods: []string{"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"},
			AllowedHeaders: []string{"*"},
			ExposedHeaders: []string{"Retry-After"},
			MaxAge:         int(2 * time.Hour / time.Second),
		}).Handler(s.handler)
	}
	return s, nil
}

// ServeHTTP answers any request.
func (s *Service) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.handler.ServeHTTP(w, r) }

func (s *Service) route(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("X-Content-Type-Options", "nosniff")
	rest.LimitStalls(w, r)
	var page http.Handler
	switch path := r.URL.Path; {
	case strings.HasPrefix(path, "/v1/"):
		s.api.ServeHTTP(w, r)
		return
	case path == "/healthz":
		page = http.HandlerFunc(alive)
	case path == "/readyz":
		page = http.HandlerFunc(s.ready)
	case site.Has(path, s.config.WebClient):
		page = s.pages
	default:
		rest.WriteError(w, rest.NoRoute(r))
		return
	}
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD")
		rest.WriteError(w, fault.New(apiv1.Reason_METHOD_NOT_ALLOWED, "This route takes only GET."))
		return
	}
	page.ServeHTTP(w, r)
}

// pulseEvery is how often the match service expects to hear from a gateway.
const pulseEvery = 500 * time.Millisecond

// Run tells the match service that a gateway is serving, until ctx ends.
func (s *Service) Run(ctx context.Context) error {
	control := matchv1.NewControlServiceClient(rpc.AsService(s.config.Match, s.config.Auth))
	ticker := time.NewTicker(pulseEvery)
	defer ticker.Stop()
	for {
		pulse, cancel := context.WithTimeout(ctx, 2*pulseEvery)
		// A pulse that does not arrive tells the match service just what it should.
		_, _ = control.Pulse(pulse, &matchv1.PulseRequest{})
		cancel()
		select {
		case <-ctx.Done():
			return nil
		case <-ticker.C:
		}
	}
}

// Drain ends the open streams and reports not ready, ahead of a shutdown.
func (s *Service) Drain() { s.drain() }
