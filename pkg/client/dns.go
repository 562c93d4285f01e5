package client

import (
	"context"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"google.golang.org/grpc/resolver"
)

// A host is looked up every lookUpEvery, so that a new replica gets calls, and every
// lookUpSoon while it has no address or a connection has failed. gRPC's own resolver
// waits 30 seconds between look-ups, and up to two minutes after one fails.
const (
	lookUpEvery   = 5 * time.Second
	lookUpSoon    = time.Second
	lookUpTimeout = 2 * time.Second
)

// dnsBuilder makes the resolver of one host and port.
type dnsBuilder struct {
	host, port string
	lookUp     func(ctx context.Context, host string) ([]string, error)
}

func (dnsBuilder) Scheme() string { return "polled-dns" }

func (b dnsBuilder) Build(_ resolver.Target, conn resolver.ClientConn, _ resolver.BuildOptions) (resolver.Resolver, error) {
	ctx, stop := context.WithCancel(context.Background())
	r := &dnsResolver{dnsBuilder: b, stop: stop}
	r.running.Go(func() { r.run(ctx, conn) })
	return r, nil
}

type dnsResolver struct {
	dnsBuilder
	stop    context.CancelFunc
	running sync.WaitGroup
	hurry   atomic.Bool
}

func (r *dnsResolver) ResolveNow(resolver.ResolveNowOptions) { r.hurry.Store(true) }

func (r *dnsResolver) Close() {
	r.stop()
	r.running.Wait()
}

func (r *dnsResolver) run(ctx context.Context, conn resolver.ClientConn) {
	var known []string
	for due := time.Now(); ctx.Err() == nil; {
		if r.hurry.Swap(false) || !time.Now().Before(due) {
			switch found, err := r.find(ctx); {
			case err != nil && known == nil:
				conn.ReportError(err)
			case err != nil: // The last addresses may well be good while DNS is down.
				due = time.Now()
			case !slices.Equal(found, known):
				known = found
				_ = conn.UpdateState(r.state(found)) // It refuses only an empty list.
				fallthrough
			default:
				due = time.Now().Add(lookUpEvery)
			}
		}
		select {
		case <-time.After(lookUpSoon):
		case <-ctx.Done():
		}
	}
}

func (r *dnsResolver) find(ctx context.Context) ([]string, error) {
	ctx, cancel := context.WithTimeout(ctx, lookUpTimeout)
	defer cancel()
	found, err := r.lookUp(ctx, r.host)
	slices.Sort(found)
	return found, err
}

func (r *dnsResolver) state(ips []string) (state resolver.State) {
	for _, ip := range ips {
		state.Addresses = append(state.Addresses, resolver.Address{Addr: net.JoinHostPort(ip, r.port)})
	}
	return state
}
