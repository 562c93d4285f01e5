package client_test

import (
	"context"
	"io"
	"net"
	"net/http"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/grpc/test/bufconn"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/client"
)

// site is a real server in memory that can be restarted, behind a network that
// can lose answers.
type site struct {
	t       *testing.T
	address string
	store   store.Store
	running atomic.Pointer[running]
	// toLose is how many of the next calls take effect but get no answer.
	toLose atomic.Int32
}

type running struct {
	*servertest.Server
	grpc *bufconn.Listener
}

// onBothProtocols runs a test in fake time, over gRPC and over REST.
func onBothProtocols(t *testing.T, test func(*testing.T, *site)) {
	for protocol, address := range map[string]string{"gRPC": "127.0.0.1:9090", "REST": servertest.URL} {
		t.Run(protocol, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := &site{t: t, address: address, store: servertest.NewStore(t)}
				s.start()
				test(t, s)
			})
		})
	}
}

func (s *site) start() {
	listener := bufconn.Listen(64 << 10)
	started := servertest.Start(s.t, servertest.On(s.store), func(c *servertest.Config) { c.GRPC = listener })
	s.running.Store(&running{started, listener})
}

func (s *site) stop() { s.running.Load().Close() }

func (s *site) RoundTrip(request *http.Request) (*http.Response, error) {
	answer, err := s.running.Load().HTTP.Transport.RoundTrip(request)
	if err == nil && s.toLose.Add(-1) >= 0 {
		_ = answer.Body.Close()
		return nil, io.ErrUnexpectedEOF
	}
	return answer, err
}

func (s *site) intercept(ctx context.Context, method string, req, res any, conn *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption) error {
	err := invoke(ctx, method, req, res, conn, options...)
	if s.toLose.Add(-1) >= 0 {
		return status.Error(codes.Unavailable, "the answer was lost")
	}
	return err
}

func (s *site) client() *client.Client { return s.withKey("") }

func (s *site) withKey(key string) *client.Client {
	dial := func(ctx context.Context, _ string) (net.Conn, error) { return s.running.Load().grpc.DialContext(ctx) }
	c, err := client.New(client.Config{
		Address:     s.address,
		Key:         key,
		HTTPClient:  &http.Client{Transport: s},
		DialOptions: []grpc.DialOption{grpc.WithContextDialer(dial), grpc.WithUnaryInterceptor(s.intercept)},
	})
	must.Succeed(s.t, err)
	s.t.Cleanup(func() { _ = c.Close() })
	return c
}

func (s *site) guest() *client.Client {
	c := s.client()
	_, err := c.LogInAsGuest(s.t.Context())
	must.Succeed(s.t, err)
	return c
}

// match starts an untimed game between two guests.
func (s *site) match() (id string, black, white *client.Client) {
	black, white = s.guest(), s.guest()
	created, err := black.Lobby.CreateMatch(s.t.Context(), &lobbyv1.CreateMatchRequest{
		BoardSize: 9, Color: lobbyv1.Color_COLOR_BLACK, LogLevel: matchv1.LogLevel_LOG_LEVEL_DETAILED,
		TimeControl: &clockv1.TimeControl{System: &clockv1.TimeControl_None{None: &clockv1.NoLimit{}}},
	})
	must.Succeed(s.t, err)
	_, err = white.Lobby.JoinMatch(s.t.Context(), &lobbyv1.JoinMatchRequest{Id: created.GetMatch().GetId()})
	must.Succeed(s.t, err)
	return created.GetMatch().GetId(), black, white
}
