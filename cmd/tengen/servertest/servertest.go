// Package servertest runs Tengen's real services inside a test: on the embedded
// store, over gRPC and HTTP in memory. It opens no socket, so it works in a
// testing/synctest bubble, where time.Sleep moves every clock at once.
//
// The other test rigs are in internal/testrig. This one is here because only packages
// under cmd/tengen may import the wiring. It is for Tengen's own tests, and its names
// may change in any release.
package servertest

import (
	"log/slog"
	"net/http"
	"path/filepath"
	"testing"
	"time"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/cmd/tengen/internal/server"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/store/boltstore"
)

// URL is the base of the requests that [Server.HTTP] takes.
const URL = "http://tengen.test"

// Server is one process's services. It is closed when the test ends.
type Server struct {
	*server.Server
	Store store.Store
	Auth  *auth.Authority
	// HTTP reaches the gateway, whatever host a request names.
	HTTP *http.Client
}

// Option changes what [Start] runs.
type Option func(*server.Config)

// On runs on a store that the test has, as another replica or a restart does.
func On(s store.Store) Option { return func(c *server.Config) { c.Store = s } }

// Only runs just these services.
func Only(names ...server.Name) Option { return func(c *server.Config) { c.Services = names } }

// NewStore returns an empty embedded store that is closed when the test ends.
func NewStore(tb testing.TB) store.Store {
	tb.Helper()
	s, err := boltstore.Open(filepath.Join(tb.TempDir(), "tengen.db"))
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		if err := s.Close(); err != nil {
			tb.Error(err)
		}
	})
	return s
}

// Authority returns the credentials that every test server shares.
func Authority(tb testing.TB) *auth.Authority {
	tb.Helper()
	authority, err := auth.New("the secret of every test server")
	if err != nil {
		tb.Fatal(err)
	}
	return authority
}

// Start runs all the services on a new store, with no rate limits. An error in
// the server's log fails the test.
func Start(tb testing.TB, options ...Option) *Server {
	tb.Helper()
	listener := newPipes()
	config := server.Config{
		Services: server.Names(), Auth: Authority(tb), Logger: Logger(tb),
		HTTP: listener, Origins: []string{"*"}, WebClient: true,
	}
	for _, option := range options {
		option(&config)
	}
	if config.Store == nil {
		config.Store = NewStore(tb)
	}
	running, err := server.Start(config)
	if err != nil {
		tb.Fatal(err)
	}
	transport := &http.Transport{DialContext: listener.dial}
	tb.Cleanup(func() {
		transport.CloseIdleConnections()
		running.Close()
	})
	return &Server{Server: running, Store: config.Store, Auth: config.Auth, HTTP: &http.Client{Transport: transport}}
}

// AsService returns a connection that carries the service credential.
func (s *Server) AsService() grpc.ClientConnInterface { return rpc.AsService(s.Conn(), s.Auth) }

// As returns a connection that carries a login which outlasts any test. Only the
// lobby looks accounts up, so for the other services the caller need not have one.
func (s *Server) As(tb testing.TB, caller auth.Caller) grpc.ClientConnInterface {
	tb.Helper()
	token, err := s.Auth.AccessToken(caller, time.Now().AddDate(1, 0, 0))
	if err != nil {
		tb.Fatal(err)
	}
	return rpc.WithToken(s.Conn(), token)
}

// Logger returns a logger that writes to the test's log, and fails it on an error.
func Logger(tb testing.TB) *slog.Logger {
	return slog.New(slog.NewTextHandler(tb.Output(), &slog.HandlerOptions{ReplaceAttr: func(_ []string, a slog.Attr) slog.Attr {
		if level, ok := a.Value.Any().(slog.Level); ok && level >= slog.LevelError {
			tb.Fail()
		}
		return a
	}}))
}
