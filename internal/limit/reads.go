package limit

import (
	"context"
	"net/netip"
	"time"

	"golang.org/x/time/rate"

	"github.com/tengen-go/tengen/pkg/api/policy"
	"github.com/tengen-go/tengen/pkg/auth"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/rpc"
)

// What one address may read from one process. A read's CPU time and memory follow
// its size, which is counted in bytes of protobuf; a match has about 600.
const (
	readBurst, readRate = 4 << 20, 512 << 10
	// A read is paid for once its size is known, so only a few may run at once.
	readsAtOnce = 4
)

// reader is one address's part in the budget.
type reader struct {
	bytes   *rate.Limiter
	running chan struct{}
}

// Meter is an [rpc.ServerConfig.Meter] that holds each address to its budget for
// reads. An address that has spent it can still play: only reads are refused.
func (l *Limiter) Meter(ctx context.Context, method string) (done func(bytes int), err error) {
	p := policy.Of(method)
	if !p.Metered || auth.From(ctx).Key != "" {
		return nil, nil
	}
	r := l.readerAt(rpc.OriginOf(ctx).Address)
	select {
	case r.running <- struct{}{}:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if debt := -r.bytes.Tokens(); debt > 0 {
		<-r.running
		return nil, fault.RateLimited(time.Duration(1+debt/readRate)*time.Second, "Your address has read too much just now; wait a moment.")
	}
	return func(bytes int) {
		// A reservation is taken even if that leaves a debt.
		r.bytes.ReserveN(time.Now(), min(max(bytes, p.LeastBytes), readBurst))
		<-r.running
	}, nil
}

func (l *Limiter) readerAt(address netip.Addr) (r *reader) {
	l.readers.Update(network(address), func(known *reader) *reader {
		if r = known; r == nil {
			r = &reader{bytes: rate.NewLimiter(readRate, readBurst), running: make(chan struct{}, readsAtOnce)}
		}
		return r
	})
	return r
}
