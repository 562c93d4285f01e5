package lobby_test

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/test/bufconn"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/credentials"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/store/redisstore"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby"
)

// world is every service but the lobby, whose replicas a test starts itself.
type world struct {
	testing.TB
	store   store.Store
	auth    *auth.Authority
	backend *backend
}

// backend is a connection to the other services that outlasts their restart.
type backend struct {
	atomic.Pointer[servertest.Server]
}

func (b *backend) Invoke(ctx context.Context, method string, request, response any, options ...grpc.CallOption) error {
	return b.Load().Conn().Invoke(ctx, method, request, response, options...)
}

func (b *backend) NewStream(ctx context.Context, desc *grpc.StreamDesc, method string, options ...grpc.CallOption) (grpc.ClientStream, error) {
	return b.Load().Conn().NewStream(ctx, desc, method, options...)
}

func newWorld(tb testing.TB) *world { return worldOn(tb, servertest.NewStore(tb)) }

func worldOn(tb testing.TB, s store.Store) *world {
	w := &world{TB: tb, store: s, auth: servertest.Authority(tb), backend: &backend{}}
	w.startBackend()
	return w
}

func (w *world) startBackend(options ...servertest.Option) {
	w.backend.Store(servertest.Start(w, append(options, servertest.On(w.store), servertest.Only(servertest.Match, servertest.Rules, servertest.Bot, servertest.Clock, servertest.Feed))...))
}

// skip lets a long time pass with the other services stopped, which spares their polling.
func (w *world) skip(d time.Duration) {
	w.backend.Load().Close()
	time.Sleep(d)
	w.startBackend()
}

func (w *world) holds(kind, id string) bool {
	_, err := w.store.Get(w.Context(), store.Key{Kind: kind, ID: id})
	return !errors.Is(err, store.ErrNotFound)
}

// inBubble runs a test on the embedded store, where time passes only in sleeps.
func inBubble(t *testing.T, test func(w *world)) {
	synctest.Test(t, func(t *testing.T) { test(newWorld(t)) })
}

func onBothStores(t *testing.T, test func(w *world)) {
	t.Run("embedded", func(t *testing.T) { inBubble(t, test) })
	t.Run("redis", func(t *testing.T) { test(newRedisWorld(t)) })
}

func newRedisWorld(tb testing.TB) *world {
	s := must.Answer(redisstore.Open(tb.Context(), testenv.Redis(tb)))(tb)
	tb.Cleanup(func() { _ = s.Close() })
	return worldOn(tb, s)
}

// replica is one lobby process.
type replica struct {
	*world
	*fuse
	service *lobby.Service
	conn    grpc.ClientConnInterface
}

// lobby starts a healthy replica with its background work.
func (w *world) lobby() *replica {
	r := w.idleLobby()
	r.run()
	return r
}

// idleLobby starts a healthy replica that only answers calls.
func (w *world) idleLobby() *replica { return w.replica(&fuse{}, nil) }

func (w *world) replica(f *fuse, configure func(*lobby.Config)) *replica {
	logger := servertest.Logger(w)
	checker, checking := credentials.FromStore(w.store, logger), sync.WaitGroup{}
	config := lobby.Config{
		Store: fusedStore{w.store, f}, Names: checker.Names(), Auth: w.auth, Logger: logger, Match: w.backend,
		Control: matchv1.NewControlServiceClient(fusedConn{rpc.AsService(w.backend, w.auth), f}),
	}
	if configure != nil {
		configure(&config)
	}
	r := &replica{world: w, fuse: f, service: lobby.New(config)}
	checking.Go(func() { checker.Run(w.Context()) })
	server, listener := rpc.NewServer(rpc.ServerConfig{Auth: w.auth, Logger: logger, Credentials: checker, Names: checker.Names()}, grpc.WaitForHandlers(true)), bufconn.Listen(1<<16)
	r.service.Register(server)
	go func() { _ = server.Serve(listener) }()
	conn := must.Answer(rpc.DialInProcess(listener.DialContext))(w)
	r.conn = conn
	w.Cleanup(func() {
		r.wake()
		_ = conn.Close()
		server.Stop()
		checking.Wait()
	})
	return r
}

// run starts the replica's background work, and returns what stops it.
func (r *replica) run() (stop func()) {
	ctx, cancel := context.WithCancel(r.Context())
	var running sync.WaitGroup
	running.Go(func() {
		if err := r.service.Run(ctx); err != nil {
			r.Error(err)
		}
	})
	stop = func() {
		cancel()
		// A frozen replica cannot stop, and leases nothing more once it wakes.
		if r.release == nil {
			running.Wait()
		}
	}
	r.Cleanup(func() {
		cancel()
		r.wake()
		running.Wait()
	})
	return stop
}

// heal lets every lease and grace time run out.
func heal() { time.Sleep(12 * time.Second) }

func (w *world) eventually(what string, done func() bool) {
	w.Helper()
	testenv.Eventually(w, what, done)
}

// together makes n calls at once.
func together(n int, call func(i int)) {
	var calls sync.WaitGroup
	for i := range n {
		calls.Go(func() { call(i) })
	}
	calls.Wait()
}
