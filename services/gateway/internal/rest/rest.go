// Package rest serves the REST API. grpc-gateway's generated code makes the
// calls; around it, this package checks each request strictly against its
// proto, gives every error one shape, and serves the streams.
package rest

import (
	"context"
	"errors"
	"net/http"
	"net/netip"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"

	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/auth"
	"github.com/tengen-go/tengen/pkg/rpc"
)

// Config is what the API needs.
type Config struct {
	Lobby, Match, Rules, Clock grpc.ClientConnInterface
	Auth                       *auth.Authority
	TrustedProxies             []netip.Prefix
	Allow                      func(netip.Addr) error
	// Draining ends the open streams when it is done.
	Draining context.Context
}

type api struct {
	Config
	routes    map[string]*route
	audiences audiences
}

// New returns the handler of every path under /v1.
func New(config Config) (http.Handler, error) {
	a := &api{Config: config, routes: findRoutes(map[string]grpc.ClientConnInterface{
		"tengen.lobby.v1": config.Lobby, "tengen.match.v1": config.Match,
		"tengen.rules.v1": config.Rules, "tengen.clock.v1": config.Clock,
	})}
	a.audiences.match = rpc.AsService(config.Match, config.Auth)
	noHeaders := func(string) (string, bool) { return "", false }
	mux := runtime.NewServeMux(
		runtime.WithMiddlewares(a.around),
		runtime.WithMarshalerOption(runtime.MIMEWildcard, newMarshaler()),
		runtime.WithErrorHandler(callError),
		runtime.WithRoutingErrorHandler(routingError),
		runtime.WithMetadata(func(_ context.Context, r *http.Request) metadata.MD { return a.forwarded(r) }),
		runtime.WithIncomingHeaderMatcher(noHeaders),
		runtime.WithOutgoingHeaderMatcher(noHeaders),
		runtime.WithOutgoingTrailerMatcher(noHeaders),
		runtime.WithWriteContentLength(),
		// curl sends a form's content type by default, which would make a POST a GET.
		runtime.WithDisablePathLengthFallback(),
	)
	ctx := context.Background()
	return mux, errors.Join(
		lobbyv1.RegisterAccountServiceHandlerClient(ctx, mux, lobbyv1.NewAccountServiceClient(config.Lobby)),
		lobbyv1.RegisterCatalogueServiceHandlerClient(ctx, mux, lobbyv1.NewCatalogueServiceClient(config.Lobby)),
		lobbyv1.RegisterChallengeServiceHandlerClient(ctx, mux, lobbyv1.NewChallengeServiceClient(config.Lobby)),
		lobbyv1.RegisterLobbyServiceHandlerClient(ctx, mux, lobbyv1.NewLobbyServiceClient(config.Lobby)),
		lobbyv1.RegisterPlayerServiceHandlerClient(ctx, mux, lobbyv1.NewPlayerServiceClient(config.Lobby)),
		lobbyv1.RegisterQuickMatchServiceHandlerClient(ctx, mux, lobbyv1.NewQuickMatchServiceClient(config.Lobby)),
		clockv1.RegisterClockServiceHandlerClient(ctx, mux, clockv1.NewClockServiceClient(config.Clock)),
		rulesv1.RegisterRulesServiceHandlerClient(ctx, mux, rulesv1.NewRulesServiceClient(config.Rules)),
		// The mux tries the last routes first, and a move is the commonest call.
		matchv1.RegisterMatchServiceHandlerClient(ctx, mux, matchv1.NewMatchServiceClient(config.Match)),
	)
}

// around runs before the generated handler of every route, and in place of a
// stream's.
func (a *api) around(generated runtime.HandlerFunc) runtime.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request, params map[string]string) {
		pattern, _ := runtime.HTTPPattern(r.Context())
		route := a.routes[r.Method+" "+pattern.String()]
		w, r, end := observe(w, r, route)
		defer end()
		w.Header().Set("Cache-Control", "no-store")
		if err := a.admit(r, route, params); err != nil {
			WriteError(w, err)
			return
		}
		if route.method.IsStreamingServer() {
			a.stream(w, r, route, params)
			return
		}
		ctx, cancel := context.WithTimeout(r.Context(), route.timeout)
		defer cancel()
		r = r.WithContext(ctx)
		// No other header of the client's may become gRPC metadata.
		r.Header = http.Header{"Authorization": r.Header["Authorization"]}
		generated(w, r, params)
	}
}

// admit refuses a request, or leaves it as the generated code can read it.
func (a *api) admit(r *http.Request, route *route, params map[string]string) error {
	client := clientAddress(r, a.TrustedProxies)
	r.RemoteAddr = netip.AddrPortFrom(client, 0).String()
	if a.Allow != nil {
		if err := a.Allow(client); err != nil {
			return err
		}
	}
	if err := checkText(r, params); err != nil {
		return err
	}
	if err := checkQuery(r, route); err != nil {
		return err
	}
	return checkBody(r, route)
}

func (a *api) forwarded(r *http.Request) metadata.MD {
	return rpc.Forwarded(a.Auth, clientAddress(r, nil))
}
