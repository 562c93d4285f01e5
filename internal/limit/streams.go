package limit

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/tengen-go/tengen/internal/limit/internal/stored"
	"github.com/tengen-go/tengen/pkg/fault"
)

const (
	// How many streams an account may hold, and an address with no login.
	accountStreams = 100
	addressStreams = 200
	// The claim of a stream whose replica died lapses after streamLease.
	streamLease  = 3 * time.Minute
	renewEvery   = streamLease / 3
	writeTimeout = 2 * time.Second
)

// hold counts a stream against its caller until ctx ends.
func (l *Limiter) hold(ctx context.Context, caller string, most int) error {
	key, stream := keyOf("streams", caller), rand.Uint64()|1
	err := l.change(ctx, key, func(b *stored.Bucket, now int64) error {
		open := 0
		for _, c := range b.GetClaims() {
			if c.GetKey() == key {
				open++
			}
		}
		if open >= most {
			return fault.RateLimited(renewEvery, "You have %d streams open, which is the most allowed; close one.", most)
		}
		claim(b, key, stream, now).ExpireTime = now + streamLease.Milliseconds()
		return nil
	})
	if err != nil {
		return err
	}
	go func() {
		for ctx.Err() == nil {
			select {
			case <-ctx.Done():
			case <-time.After(renewEvery):
				l.extend(ctx, key, stream, streamLease)
			}
		}
		l.extend(ctx, key, stream, 0)
	}()
	return nil
}

func (l *Limiter) extend(ctx context.Context, key, stream uint64, by time.Duration) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), writeTimeout)
	defer cancel()
	// A failure only makes the claim lapse early or late.
	_ = l.change(ctx, key, func(b *stored.Bucket, now int64) error {
		claim(b, key, stream, now).ExpireTime = now + by.Milliseconds()
		return nil
	})
}
