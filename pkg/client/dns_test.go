package client

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"net"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/health"
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/test/bufconn"
)

func TestAHostIsLookedUpAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var mu sync.Mutex
		replicas, calls := map[string]*bufconn.Listener{}, map[string]int{}
		start := func(ip string) (stop func()) {
			listener := bufconn.Listen(1 << 16)
			s := grpc.NewServer(grpc.UnaryInterceptor(func(ctx context.Context, r any, _ *grpc.UnaryServerInfo, next grpc.UnaryHandler) (any, error) {
				mu.Lock()
				defer mu.Unlock()
				calls[ip]++
				return next(ctx, r)
			}))
			grpc_health_v1.RegisterHealthServer(s, health.NewServer())
			go func() { _ = s.Serve(listener) }()
			t.Cleanup(s.Stop)
			mu.Lock()
			defer mu.Unlock()
			replicas[ip] = listener
			return func() {
				s.Stop()
				mu.Lock()
				defer mu.Unlock()
				delete(replicas, ip)
			}
		}
		stop := start("127.0.0.1")
		conn, err := dialHost(dnsBuilder{"match.test", "9000", func(context.Context, string) ([]string, error) {
			mu.Lock()
			defer mu.Unlock()
			if len(replicas) == 0 {
				return nil, errors.New("no such host")
			}
			return slices.Collect(maps.Keys(replicas)), nil
		}}, []grpc.DialOption{grpc.WithContextDialer(func(ctx context.Context, address string) (net.Conn, error) {
			mu.Lock()
			listener := replicas[strings.TrimSuffix(address, ":9000")]
			mu.Unlock()
			if listener == nil {
				return nil, errors.New("refused")
			}
			return listener.DialContext(ctx)
		})})
		if err != nil {
			t.Fatal(err)
		}
		defer conn.Close()
		call := func() error {
			_, err := grpc_health_v1.NewHealthClient(conn).Check(t.Context(), &grpc_health_v1.HealthCheckRequest{})
			return err
		}
		wantCalled := func(ip string, after time.Duration) {
			t.Helper()
			time.Sleep(after)
			if err := cmp.Or(call(), call()); err != nil || calls[ip] == 0 {
				t.Fatalf("after %v, %s has had %d calls: %v", after, ip, calls[ip], err)
			}
		}
		wantCalled("127.0.0.1", 0)
		stop()
		time.Sleep(150 * time.Second)
		start("127.0.0.2")
		wantCalled("127.0.0.2", 3*time.Second)
		start("127.0.0.3")
		wantCalled("127.0.0.3", 10*time.Second)
	})
}
