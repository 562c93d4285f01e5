package limit

import (
	"cmp"
	"context"
	"net/netip"
	"time"

	"golang.org/x/time/rate"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/pkg/api/policy"
	"github.com/tengen-go/tengen/pkg/fault"
)

// What one address may read from one process. A read's CPU time and memory follow
// its size, which is counted in bytes of protobuf; a match has about 600.
const (
	readBurst, readRate = 4 << 20, 512 << 10
	// A read is paid for once its size is known, so only a few may run at once.
	readsAtOnce = 4
	// Calls that change a tournament or join a board answer with all of it, and have a budget
	// apart. They wait a while for it where a read would be refused.
	answerBurst, answerRate = 4 << 20, 1 << 20
	answerPatience          = 4 * time.Second
)

// reader is one address's part in a budget.
type reader struct {
	bytes   *rate.Limiter
	running chan struct{}
}

// newReaders returns each address's part in one budget.
func newReaders(refill rate.Limit, burst int) perClient[netip.Addr, *reader] {
	return newPerClient[netip.Addr](func() *reader {
		return &reader{bytes: rate.NewLimiter(refill, burst), running: make(chan struct{}, readsAtOnce)}
	})
}

// enter returns the part of a call's address, once few enough of its calls are running.
func enter(ctx context.Context, readers perClient[netip.Addr, *reader]) (*reader, error) {
	r := readers.of(network(rpc.OriginOf(ctx).Address))
	select {
	case r.running <- struct{}{}:
		return r, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// leave ends a call and pays for it, even if that leaves a debt.
func (r *reader) leave(bytes int) {
	r.bytes.ReserveN(time.Now(), min(bytes, r.bytes.Burst()))
	<-r.running
}

// Meter is an [rpc.ServerConfig.Meter] that holds each address to its budgets for reads
// and large answers. An address that has spent them can still play.
func (l *Limiter) Meter(ctx context.Context, method string) (done func(bytes int), err error) {
	switch p := policy.Of(method); {
	case auth.From(ctx).Key != "":
		return nil, nil
	case p.Metered:
		return l.meterRead(ctx, p.LeastBytes)
	case p.LargeAnswer:
		return l.meterAnswer(ctx)
	default:
		return nil, nil
	}
}

func (l *Limiter) meterRead(ctx context.Context, least int) (done func(bytes int), err error) {
	r, err := enter(ctx, l.reads)
	if err != nil {
		return nil, err
	}
	if debt := -r.bytes.Tokens(); debt > 0 {
		r.leave(0)
		return nil, fault.SlowDown(time.Duration(1+debt/readRate)*time.Second, "rate.addressReads",
			"Your address has read too much just now; wait a moment.")
	}
	return func(bytes int) { r.leave(max(bytes, least)) }, nil
}

func (l *Limiter) meterAnswer(ctx context.Context) (done func(bytes int), err error) {
	patience, cancel := context.WithTimeout(ctx, answerPatience)
	defer cancel()
	r, err := enter(patience, l.answers)
	if err == nil {
		if err = Wait(patience, r.bytes, 1); err == nil {
			return r.leave, nil
		}
		r.leave(0)
	}
	return nil, cmp.Or(ctx.Err(), fault.SlowDown(answerPatience, "rate.largeAnswers",
		"Your address is changing large tournaments or joining large boards too quickly; wait a moment."))
}
