package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/health"
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/reflection"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/archive"
	"github.com/tengen-go/tengen/internal/inprocess"
	"github.com/tengen-go/tengen/internal/limit"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/samesecret"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/services/gateway"
)

const (
	// drainTimeout is how long calls under way have to finish, on each protocol.
	drainTimeout  = 4 * time.Second
	headerTimeout = 10 * time.Second
)

// Server is the running services of one process.
type Server struct {
	config   Config
	services []any
	gateway  *gateway.Service
	local    *inprocess.Conn
	conns    []*grpc.ClientConn
	peers    map[Name]grpc.ClientConnInterface
	// credentials is nil in a process that has neither a store nor a lobby.
	credentials credentialChecker
	// names is nil in a process that has no store.
	names *account.Names
	// visitors is nil if anyone may read.
	visitors rpc.Visitors
	// limiter is nil with the rate limits off.
	limiter *limit.Limiter

	health      *health.Server
	grpc        *grpc.Server
	http, admin *http.Server

	endStreams, endWork context.CancelFunc
	workers, serving    sync.WaitGroup
	failed              chan error
	closing             sync.Once
}

// Start runs the services until [Server.Close]. Their peers and their store
// need not be up yet.
func Start(config Config) (*Server, error) {
	s := &Server{local: &inprocess.Conn{}, health: health.NewServer(), failed: make(chan error, 1)}
	tiers, archived := config.Store.(*archive.Store)
	if config.Store != nil {
		claimed := &claimedStore{Store: measuredStore{config.Store}, logger: config.Logger, refuse: s.report, scan: archive.FirstTierOf(config.Store).Dump}
		if config.SharedStore {
			claimed.member = samesecret.New(claimed.Store, config.Auth.Fingerprints())
		}
		s.services = append(storageServices(config, claimed), claimed)
		config.Store = claimed
		// A store that is out of reach is claimed at its first use.
		if err := claimed.claim(context.Background()); unfit(err) || err != nil && !errors.Is(err, store.ErrUnavailable) {
			return nil, err
		}
	}
	if archived && config.Runs(Match) {
		if err := tiers.Check(context.Background()); err != nil {
			return nil, err
		}
	}
	s.config = config
	var streams, work context.Context
	streams, s.endStreams = context.WithCancel(context.Background())
	work, s.endWork = context.WithCancel(context.Background())
	if config.RateLimit {
		s.limiter = limit.New(config.Store)
	}
	if err := s.assemble(); err != nil {
		s.Close()
		return nil, err
	}

	guard := rpc.ServerConfig{Auth: config.Auth, Credentials: s.credentials, Names: s.names, Visitors: s.visitors, Logger: config.Logger, Streams: streams, Observe: measureCall}
	if s.limiter != nil {
		guard.Limit, guard.Keep, guard.Meter, guard.Pace = s.limiter.Allow, s.limiter.Keep, s.limiter.Meter, s.limiter.Pace
		if s.credentials != nil {
			guard.Credentials = s.limiter.GuardKeys(s.credentials)
		}
	}
	s.serveLocal(guard)
	if config.GRPC != nil {
		s.serveGRPC(guard)
	}
	if s.gateway != nil {
		s.serveHTTP()
	}
	if config.Admin != nil {
		s.serveAdmin()
	}
	if s.credentials != nil {
		s.workers.Go(func() { s.credentials.Run(work) })
	}
	for _, service := range s.services {
		if w, ok := service.(runner); ok {
			s.workers.Go(func() { s.report(w.Run(work)) })
		}
	}
	return s, nil
}

func (s *Server) assemble() error {
	if err := s.connect(); err != nil {
		return err
	}
	if s.credentials = s.newChecker(); s.credentials != nil {
		s.names = s.credentials.Names()
	}
	s.visitors = s.newVisitors()
	for _, name := range s.config.Services {
		service, err := s.build(name)
		if err != nil {
			return fmt.Errorf("start the %s service: %w", name, err)
		}
		s.services = append(s.services, service)
	}
	return nil
}

// register adds the services, and their health checks, to a server.
func (s *Server) register(server grpc.ServiceRegistrar) {
	for _, service := range s.services {
		if r, ok := service.(registrar); ok {
			r.Register(healthyRegistrar{server, s.health})
		}
	}
	grpc_health_v1.RegisterHealthServer(server, checker{s.health, s})
}

func (s *Server) serveLocal(guard rpc.ServerConfig) {
	s.register(s.local)
	var config inprocess.Config
	config.Unary, config.Stream = rpc.Interceptors(guard)
	config.ClientStats, config.ServerStats = rpc.StatsHandlers()
	s.local.Serve(config)
}

func (s *Server) serveGRPC(guard rpc.ServerConfig) {
	var options []grpc.ServerOption
	if s.config.GRPCTLS != nil {
		options = append(options, grpc.Creds(credentials.NewTLS(s.config.GRPCTLS)))
	}
	s.grpc = rpc.NewServer(guard, options...)
	s.register(s.grpc)
	reflection.Register(s.grpc)
	s.serving.Go(func() { s.report(s.grpc.Serve(s.config.GRPC)) })
}

func (s *Server) serveHTTP() {
	// HTTP/2 lifts a browser's limit of six connections. Without TLS it is for a
	// proxy in front.
	var protocols http.Protocols
	protocols.SetHTTP1(true)
	protocols.SetHTTP2(true)
	protocols.SetUnencryptedHTTP2(true)
	s.http = &http.Server{
		Handler: s.gateway, Protocols: &protocols, TLSConfig: s.config.HTTPTLS,
		ReadHeaderTimeout: headerTimeout, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 32 << 10,
		ErrorLog: slog.NewLogLogger(s.config.Logger.Handler(), slog.LevelWarn),
	}
	s.serving.Go(func() {
		if s.config.HTTPTLS != nil {
			s.report(s.http.ServeTLS(s.config.HTTP, "", ""))
		} else {
			s.report(s.http.Serve(s.config.HTTP))
		}
	})
}

func (s *Server) report(err error) {
	if err == nil || errors.Is(err, http.ErrServerClosed) || errors.Is(err, grpc.ErrServerStopped) || errors.Is(err, context.Canceled) {
		return
	}
	select {
	case s.failed <- err:
	default:
	}
}

// Failed gives the error that stopped a part of the server, if one does.
func (s *Server) Failed() <-chan error { return s.failed }

// Conn returns a connection to the services in this process, with no credential.
func (s *Server) Conn() grpc.ClientConnInterface { return s.local }

// Close ends the streams, lets the calls under way finish, and stops.
func (s *Server) Close() { s.closing.Do(s.close) }

func (s *Server) close() {
	if s.http != nil {
		s.gateway.Drain()
		ctx, cancel := context.WithTimeout(context.Background(), drainTimeout)
		defer cancel()
		if s.http.Shutdown(ctx) != nil {
			_ = s.http.Close()
		}
	}
	s.health.Shutdown()
	s.endWork()
	s.endStreams()
	s.workers.Wait()
	// The outside stops first, since its calls make local ones.
	if s.grpc != nil {
		impatience := time.AfterFunc(drainTimeout, s.grpc.Stop)
		s.grpc.GracefulStop()
		impatience.Stop()
	}
	ctx, cancel := context.WithTimeout(context.Background(), drainTimeout)
	defer cancel()
	s.local.Shutdown(ctx)
	if s.limiter != nil {
		s.limiter.Drain()
	}
	if s.admin != nil {
		_ = s.admin.Close()
	}
	s.serving.Wait()
	for _, conn := range s.conns {
		_ = conn.Close()
	}
	for _, service := range s.services {
		if c, ok := service.(closer); ok {
			c.Close()
		}
	}
}
