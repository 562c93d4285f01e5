// Package gateway is Tengen's face to browsers and other HTTP clients: the REST
// API, its event streams, the socket and the web pages. It holds no state and no
// game logic.
package gateway

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/netip"
	"strings"
	"sync/atomic"
	"time"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/worker"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/gateway/internal/api"
	"github.com/tengen-go/tengen/services/gateway/internal/matchstream"
	"github.com/tengen-go/tengen/services/gateway/internal/rest"
	"github.com/tengen-go/tengen/services/gateway/internal/site"
	"github.com/tengen-go/tengen/services/gateway/internal/socket"
)

// Config is what the gateway needs.
type Config struct {
	// The connections carry no credential: each call brings its client's.
	Lobby, Match, Rules, Clock grpc.ClientConnInterface
	// These may be nil. Their routes then answer NOT_CONFIGURED.
	Bot, Feed, Tournament, Study grpc.ClientConnInterface
	Auth                         *auth.Authority
	// Credentials, if set, knows the keys and the logins that have ended.
	Credentials rpc.Credentials
	// Visitors, if set, ends the shared streams of those with no login when the site closes.
	Visitors rpc.Visitors
	// Logger may be nil, for the default one.
	Logger *slog.Logger
	// Origins are the web origins whose pages may call the API; "*" is any, and
	// [Loopback] those on the visitor's own machine.
	Origins []string
	// TrustedProxies are the peers whose X-Forwarded-For is believed.
	TrustedProxies []netip.Prefix
	// Allow, if set, may refuse an API call by its client's address.
	Allow func(netip.Addr) error
	// AllowFile, if set, may likewise refuse a large file of that many bytes.
	AllowFile func(client netip.Addr, bytes int) error
	// Pace, if set, may return what delays each event that a spectator gets from a
	// shared stream. The services pace all others.
	Pace func(stream context.Context, client netip.Addr, caller auth.Caller) (wait func(bytes int) error)
	// WebClient serves the web client at /.
	WebClient bool
}

// Service is one replica of the gateway.
type Service struct {
	config   Config
	handler  http.Handler
	rest     *rest.Handler
	sockets  *socket.Server
	draining context.Context
	drain    context.CancelFunc
	// disowned is set while the match service refuses this gateway's secret.
	disowned atomic.Bool
	// proxies is nil if nothing goes by a client's address.
	proxies *untrustedProxies
}

// New returns a replica.
func New(config Config) (*Service, error) {
	s := &Service{config: config}
	s.draining, s.drain = context.WithCancel(context.Background())
	routes, err := api.New(api.Config{
		Register: config.register, Open: matchstream.NewOpener(rpc.AsService(config.Match, config.Auth), config.Visitors),
		Auth: config.Auth, Credentials: config.Credentials, Allow: config.Allow, AllowFile: config.AllowFile, Pace: config.Pace,
	})
	if err != nil {
		return nil, fmt.Errorf("gateway: %w", err)
	}
	s.rest = &rest.Handler{API: routes, TrustedProxies: config.TrustedProxies, Draining: s.draining}
	s.sockets = &socket.Server{
		API: routes, Logger: cmp.Or(config.Logger, slog.Default()), TrustedProxies: config.TrustedProxies,
		OriginAllowed: func(*http.Request) bool { return false }, LimitAddresses: config.Allow != nil, Draining: s.draining,
	}
	if config.Allow != nil {
		s.proxies = &untrustedProxies{trusted: config.TrustedProxies, logger: cmp.Or(config.Logger, slog.Default())}
	}
	s.handler = http.HandlerFunc(s.route)
	if len(config.Origins) > 0 {
		origins := newCORS(config.Origins)
		s.handler, s.sockets.OriginAllowed = origins.Handler(s.handler), origins.OriginAllowed
	}
	return s, nil
}

// ServeHTTP answers any request.
func (s *Service) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.handler.ServeHTTP(w, r) }

func (s *Service) route(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("X-Content-Type-Options", "nosniff")
	rest.LimitStalls(w, r)
	s.proxies.notice(r)
	var page http.Handler
	switch path := r.URL.Path; {
	case path == socket.Path:
		s.sockets.ServeHTTP(w, r)
		return
	case strings.HasPrefix(path, "/v1/"):
		s.rest.ServeHTTP(w, r)
		return
	case path == "/healthz":
		page = http.HandlerFunc(alive)
	case path == "/readyz":
		page = http.HandlerFunc(s.ready)
	default:
		page = site.Find(path, s.config.WebClient)
	}
	switch {
	case page == nil:
		rest.WriteError(w, r, api.NoRoute(r.URL.Path))
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		rest.WriteError(w, r, &api.MethodError{Method: r.Method, Allow: "GET, HEAD"})
	default:
		page.ServeHTTP(w, r)
	}
}

var errOtherSecret = errors.New("the match service has another secret: give every process the same TENGEN_SECRET or TENGEN_SECRET_FILE")

// pulseEvery is how often the match service expects to hear from a gateway.
const pulseEvery = 500 * time.Millisecond

// Run tells the match service that a gateway is serving, until ctx ends. It then
// waits for the sockets to drain.
func (s *Service) Run(ctx context.Context) error {
	defer s.sockets.Wait()
	defer s.drain()
	control := matchv1.NewControlServiceClient(rpc.AsService(s.config.Match, s.config.Auth))
	alarm := worker.Alarm{Logger: cmp.Or(s.config.Logger, slog.Default()), Message: "this gateway is not ready"}
	worker.Job{Name: "pulse", Every: pulseEvery, Timeout: 2 * pulseEvery, AtOnce: true, Step: func(ctx context.Context) (bool, error) {
		// A pulse that does not arrive tells the match service just what it should.
		switch _, err := control.Pulse(ctx, &matchv1.PulseRequest{}); fault.ReasonOf(err) {
		case apiv1.Reason_REASON_UNSPECIFIED:
			s.disowned.Store(false)
			alarm.Clear(ctx)
		case apiv1.Reason_UNAUTHENTICATED:
			s.disowned.Store(true)
			alarm.Raise(ctx, errOtherSecret)
		}
		return false, nil
	}}.Run(ctx, alarm.Logger)
	return nil
}

// Drain ends the open streams, starts to close the sockets and reports not ready,
// ahead of a shutdown.
func (s *Service) Drain() { s.drain() }
