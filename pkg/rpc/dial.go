package rpc

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"strings"
	"sync"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/resolver"
	"google.golang.org/grpc/resolver/manual"

	"github.com/tengen-go/tengen/pkg/api/policy"
	"github.com/tengen-go/tengen/pkg/auth"
)

// pingEvery is how soon a silent peer is asked for a sign of life. gRPC allows
// no less.
const pingEvery = 10 * time.Second

// serviceConfig spreads calls over a service's replicas. It tries another
// replica only for calls that do no harm when they arrive twice.
var serviceConfig = sync.OnceValue(func() string {
	var retried []string
	for _, method := range policy.Methods() {
		if policy.Read(method).Retry {
			retried = append(retried, fmt.Sprintf(`{"service": %q, "method": %q}`, method.Parent().FullName(), method.Name()))
		}
	}
	return `{
		"loadBalancingConfig": [{"round_robin": {}}],
		"methodConfig": [{
			"name": [` + strings.Join(retried, ", ") + `],
			"retryPolicy": {
				"maxAttempts": 3, "initialBackoff": "0.01s", "maxBackoff": "0.05s", "backoffMultiplier": 2,
				"retryableStatusCodes": ["UNAVAILABLE"]
			}
		}]
	}`
})

// Dial returns a connection to a service's replicas, which need not be up yet.
// The address is host:port, where the host may have several DNS records, or a
// list of those with commas between.
func Dial(address string, options ...grpc.DialOption) (*grpc.ClientConn, error) {
	var state resolver.State
	for replica := range strings.SplitSeq(address, ",") {
		replica = strings.TrimSpace(replica)
		host, port, err := net.SplitHostPort(replica)
		if err != nil || port == "" || strings.Contains(replica, "/") {
			return nil, fmt.Errorf("%q is not an address of the form host:port", replica)
		}
		state.Addresses = append(state.Addresses, resolver.Address{Addr: replica, ServerName: host})
	}
	if len(state.Addresses) == 1 {
		host, port, _ := net.SplitHostPort(state.Addresses[0].Addr)
		return dialHost(dnsBuilder{cmp.Or(host, "localhost"), port, net.DefaultResolver.LookupHost}, options)
	}
	list := manual.NewBuilderWithScheme("replicas")
	list.InitialState(state)
	return dial("replicas:///tengen", append(options, grpc.WithResolvers(list)))
}

func dialHost(b dnsBuilder, options []grpc.DialOption) (*grpc.ClientConn, error) {
	return dial(b.Scheme()+":///"+net.JoinHostPort(b.host, b.port), append(options, grpc.WithResolvers(b)))
}

// DialInProcess returns a connection that reaches a server through connect, such
// as the method of an in-memory listener.
func DialInProcess(connect func(context.Context) (net.Conn, error)) (*grpc.ClientConn, error) {
	return dial("passthrough:///tengen", []grpc.DialOption{
		grpc.WithContextDialer(func(ctx context.Context, _ string) (net.Conn, error) { return connect(ctx) }),
	})
}

func dial(target string, options []grpc.DialOption) (*grpc.ClientConn, error) {
	if client, _ := StatsHandlers(); client != nil {
		options = append(options, grpc.WithStatsHandler(client))
	}
	conn, err := grpc.NewClient(target, append([]grpc.DialOption{
		grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithDisableServiceConfig(),
		grpc.WithDefaultServiceConfig(serviceConfig()),
		grpc.WithNoProxy(),
		grpc.WithStaticStreamWindowSize(streamWindow),
		grpc.WithStaticConnWindowSize(connWindow),
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(4 * maxMessage)),
		grpc.WithKeepaliveParams(keepalive.ClientParameters{Time: pingEvery, Timeout: 3 * time.Second}),
		// gRPC's own backoff grows to two minutes, which would outlast most outages.
		grpc.WithConnectParams(grpc.ConnectParams{
			Backoff:           backoff.Config{BaseDelay: 50 * time.Millisecond, Multiplier: 1.5, Jitter: 0.2, MaxDelay: 500 * time.Millisecond},
			MinConnectTimeout: 3 * time.Second,
		}),
	}, options...)...)
	if err != nil {
		return nil, fmt.Errorf("connect to %s: %w", target, err)
	}
	return conn, nil
}

// AsService returns a connection whose calls carry the service credential.
func AsService(conn grpc.ClientConnInterface, a *auth.Authority) grpc.ClientConnInterface {
	return WithToken(conn, a.ServiceToken())
}

// WithToken returns a connection whose calls carry a bearer token.
func WithToken(conn grpc.ClientConnInterface, token string) grpc.ClientConnInterface {
	return bearer{conn, metadata.Pairs("authorization", "Bearer "+token)}
}

type bearer struct {
	conn   grpc.ClientConnInterface
	header metadata.MD
}

func (b bearer) Invoke(ctx context.Context, method string, request, response any, options ...grpc.CallOption) error {
	return b.conn.Invoke(metadata.NewOutgoingContext(ctx, b.header), method, request, response, options...)
}

func (b bearer) NewStream(ctx context.Context, desc *grpc.StreamDesc, method string, options ...grpc.CallOption) (grpc.ClientStream, error) {
	return b.conn.NewStream(metadata.NewOutgoingContext(ctx, b.header), desc, method, options...)
}
