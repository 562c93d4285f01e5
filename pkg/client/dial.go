package client

import (
	"cmp"
	"fmt"
	"net"
	"strings"
	"sync"
	"time"

	"google.golang.org/grpc"
	grpcbackoff "google.golang.org/grpc/backoff"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/resolver"
	"google.golang.org/grpc/resolver/manual"

	"github.com/tengen-go/tengen/pkg/api/policy"
)

const (
	// pingEvery is how soon a silent peer is asked for a sign of life. gRPC allows no less.
	pingEvery = 10 * time.Second
	// Windows of a fixed size spare each call the ping by which gRPC would size them.
	streamWindow, connWindow = 64 << 10, 4 << 20
	maxAnswer                = 64 << 20
)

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
// list of those with commas between. It is for use with the generated clients
// alone: [New] dials by itself, and also keeps a login and resumes streams.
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

func dial(target string, options []grpc.DialOption) (*grpc.ClientConn, error) {
	conn, err := grpc.NewClient(target, append([]grpc.DialOption{
		grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithDisableServiceConfig(),
		grpc.WithDefaultServiceConfig(serviceConfig()),
		grpc.WithNoProxy(),
		grpc.WithStaticStreamWindowSize(streamWindow),
		grpc.WithStaticConnWindowSize(connWindow),
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(maxAnswer)),
		grpc.WithKeepaliveParams(keepalive.ClientParameters{Time: pingEvery, Timeout: 3 * time.Second}),
		// gRPC's own backoff grows to two minutes, which would outlast most outages.
		grpc.WithConnectParams(grpc.ConnectParams{
			Backoff:           grpcbackoff.Config{BaseDelay: 50 * time.Millisecond, Multiplier: 1.5, Jitter: 0.2, MaxDelay: 500 * time.Millisecond},
			MinConnectTimeout: 3 * time.Second,
		}),
	}, options...)...)
	if err != nil {
		return nil, fmt.Errorf("connect to %s: %w", target, err)
	}
	return conn, nil
}
