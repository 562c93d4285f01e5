// Package socket carries the API over a WebSocket: any number of calls and
// streams at once, as JSON messages that the client numbers.
package socket

import (
	"context"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/gateway/internal/api"
	"github.com/tengen-go/tengen/services/gateway/internal/rest"
)

// Path is where the socket is served.
const Path = "/v1/socket"

// socketsPerAddress leaves room for a school with a few tabs on each screen.
const socketsPerAddress = 500

// Server accepts sockets.
type Server struct {
	API            *api.API
	Logger         *slog.Logger
	TrustedProxies []netip.Prefix
	// OriginAllowed says whether a page of another origin may connect.
	OriginAllowed func(*http.Request) bool
	// LimitAddresses bounds the sockets that one address holds.
	LimitAddresses bool
	// Draining ends the streams when it is done, and closes each socket once its
	// calls have been answered.
	Draining context.Context

	mu        sync.Mutex
	byAddress map[netip.Prefix]int
	open      sync.WaitGroup
	workers   workers
}

// Wait returns when draining, which must have begun, has closed every socket.
// An http.Server's Shutdown does not wait for them.
func (s *Server) Wait() {
	// Whoever takes the lock after this finds the server draining.
	s.mu.Lock()
	s.mu.Unlock() //nolint:staticcheck // see above
	s.open.Wait()
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	client := rest.ClientAddress(r, s.TrustedProxies)
	if err := s.checkHandshake(r, client); err != nil {
		rest.WriteError(w, r, err)
		return
	}
	leave, err := s.enter(client)
	if err != nil {
		rest.WriteError(w, r, err)
		return
	}
	defer leave()
	// The origin has been checked, by the same list as for CORS.
	ws, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return // Accept has answered.
	}
	c := &conn{server: s, ws: ws, client: client, login: newLogin(r.Header["Authorization"]), running: map[int64]func(){}}
	c.language = api.Language(r.Header["Accept-Language"]...)
	c.serve(context.WithoutCancel(r.Context()))
}

func (s *Server) checkHandshake(r *http.Request, client netip.Addr) error {
	if r.Method != http.MethodGet {
		return &api.MethodError{Method: r.Method, Allow: http.MethodGet}
	}
	if err := s.API.Allow(r.Context(), client, r.Header["Authorization"]); err != nil {
		return err
	}
	if !strings.EqualFold(r.Header.Get("Upgrade"), "websocket") {
		return fault.Refused(apiv1.Reason_INVALID_ARGUMENT, "socket.noUpgrade",
			"This route is a WebSocket. A proxy in front of it must pass on the Upgrade and Connection headers.")
	}
	if origin := r.Header.Get("Origin"); origin != "" && !isOwnOrigin(r, origin) && !s.OriginAllowed(r) {
		return fault.Refused(apiv1.Reason_PERMISSION_DENIED, "socket.origin",
			"Pages of {quote .origin} may not open a socket; --cors-origin allows an origin.", "origin", words.Clip(origin, 100))
	}
	return nil
}

// isOwnOrigin may believe X-Forwarded-Host from anyone, since a page cannot add
// a header to a handshake.
func isOwnOrigin(r *http.Request, origin string) bool {
	page, err := url.Parse(origin)
	return err == nil && page.Host != "" &&
		(strings.EqualFold(page.Host, r.Host) || strings.EqualFold(page.Host, r.Header.Get("X-Forwarded-Host")))
}

// enter counts a socket, or refuses it.
func (s *Server) enter(client netip.Addr) (leave func(), err error) {
	// An IPv6 user has a whole /64.
	network, _ := client.Prefix(min(client.BitLen(), 64))
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.Draining.Err() != nil {
		return nil, fault.Unavailable()
	}
	if s.LimitAddresses && s.byAddress[network] >= socketsPerAddress {
		return nil, fault.SlowDown(time.Minute, "rate.addressSockets", "Your address has {.max} sockets open, which is the most allowed; close one.",
			"max", socketsPerAddress)
	}
	if s.byAddress == nil {
		s.byAddress = map[netip.Prefix]int{}
	}
	s.byAddress[network]++
	s.open.Add(1)
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.byAddress[network]--; s.byAddress[network] == 0 {
			delete(s.byAddress, network)
		}
		s.open.Done()
	}, nil
}
