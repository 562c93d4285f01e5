package limit

import (
	"context"
	"net/netip"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/rpc"
)

// What the streams of one process send to an address and to an account, in bytes of
// protobuf: at once, and then each second. Past that they are slowed, and lose nothing.
const (
	addressStreamBurst, addressStreamRate = 16 << 20, 1 << 20
	accountStreamBurst, accountStreamRate = 8 << 20, 256 << 10
	// Each stream has a little of its own besides, so that a game keeps its pace
	// whatever else is watched from the same address.
	ownBurst, ownRate = 16 << 10, 1 << 10
	// leastMessage is what a message counts as at least, for the work of writing it.
	leastMessage = 512
	// An address's messages are also spread out in time. Otherwise one move would set
	// thousands of its streams writing at once, and other people's moves would wait.
	messageBurst, messageRate = 32, 4000
)

// Pace is an [rpc.ServerConfig.Pace] that holds each caller to their budget for streams.
func (l *Limiter) Pace(ctx context.Context) func(bytes int) error {
	return l.PaceFor(ctx, rpc.OriginOf(ctx).Address, auth.From(ctx))
}

// PaceFor returns what makes one stream wait before each message, or nil if its
// caller has no budget. The stream ends with ctx.
func (l *Limiter) PaceFor(ctx context.Context, address netip.Addr, caller auth.Caller) func(bytes int) error {
	if caller.Key != "" || caller.Service {
		return nil
	}
	own := rate.NewLimiter(ownRate, ownBurst)
	return func(bytes int) error {
		if err := l.awaitBytes(ctx, own, network(address), caller.ID, max(bytes, leastMessage)); err != nil {
			return err
		}
		return Wait(ctx, l.messagesAt.of(network(address)), 1)
	}
}

// awaitBytes takes a message's bytes from its stream's own budget, or from the shared
// ones if they have them sooner.
func (l *Limiter) awaitBytes(ctx context.Context, own *rate.Limiter, address netip.Addr, account string, bytes int) error {
	if own.AllowN(time.Now(), bytes) {
		return nil
	}
	shared := []*rate.Limiter{l.streamedAt.of(address)}
	if account != "" {
		shared = slices.Insert(shared, 0, l.streamedTo.of(account))
	}
	if bytes <= ownBurst && slices.ContainsFunc(shared, func(b *rate.Limiter) bool { return lag(b, bytes) > lag(own, bytes) }) {
		return Wait(ctx, own, bytes)
	}
	for _, bucket := range shared {
		if err := Wait(ctx, bucket, bytes); err != nil {
			return err
		}
	}
	return nil
}

// lag returns how many seconds a bucket would take to give an amount.
func lag(bucket *rate.Limiter, amount int) float64 {
	return (float64(amount) - bucket.Tokens()) / float64(bucket.Limit())
}

// Wait takes from a bucket, and waits until it has held that much or ctx ends. Unlike
// WaitN it takes any amount, and fails only with the error of ctx.
func Wait(ctx context.Context, bucket *rate.Limiter, amount int) error {
	taken := bucket.ReserveN(time.Now(), min(amount, bucket.Burst()))
	if taken.Delay() == 0 {
		return nil
	}
	select {
	case <-time.After(taken.Delay()):
		return nil
	case <-ctx.Done():
		taken.Cancel()
		return ctx.Err()
	}
}
