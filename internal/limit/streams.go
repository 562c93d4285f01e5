package limit

import (
	"context"
	"math"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"github.com/tengen-go/tengen/internal/limit/internal/stored"
	"github.com/tengen-go/tengen/pkg/fault"
)

const (
	// How many streams an account may hold, and an address with no login. An account
	// has room for a page of 100 boards, and for its streams on a replica that died.
	accountStreams = 250
	addressStreams = 200
	// The claim of a replica that died lapses after streamLease.
	streamLease  = 3 * time.Minute
	renewEvery   = streamLease / 3
	writeTimeout = 2 * time.Second
	drainPoll    = 5 * time.Millisecond
)

// holder is one caller's streams in this process, which share one claim. Its writes
// take turns, so that streams which open or end together do not fight for the bucket.
type holder struct {
	key, claim uint64
	// users is the streams that are open or ask to be. The limiter's mutex guards it.
	users int
	open  atomic.Int32
	// turn guards the fields below it.
	turn   chan struct{}
	stored int32
	renew  *time.Timer
}

// hold counts a stream against its caller until ctx ends.
func (l *Limiter) hold(ctx context.Context, caller string, most int32) error {
	h := l.enter(keyOf("streams", caller))
	h.turn <- struct{}{}
	err := l.write(ctx, h, 1, most)
	if err == nil {
		h.open.Add(1)
	}
	<-h.turn
	if err != nil {
		l.leave(h)
		return err
	}
	context.AfterFunc(ctx, func() {
		h.open.Add(-1)
		l.syncClaim(h, false)
		l.leave(h)
	})
	return nil
}

func (l *Limiter) enter(key uint64) *holder {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.holders[key] == nil {
		l.holders[key] = &holder{key: key, claim: rand.Uint64() | 1, turn: make(chan struct{}, 1)}
	}
	l.holders[key].users++
	return l.holders[key]
}

func (l *Limiter) leave(h *holder) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if h.users--; h.users == 0 {
		delete(l.holders, h.key)
	}
}

// Drain waits, for a short while at most, until the streams that have ended no
// longer count in the store. A process that exits sooner leaves its claims to lapse.
func (l *Limiter) Drain() {
	for giveUp := time.Now().Add(writeTimeout); time.Now().Before(giveUp); time.Sleep(drainPoll) {
		l.mu.Lock()
		held := len(l.holders)
		l.mu.Unlock()
		if held == 0 {
			return
		}
	}
}

// syncClaim brings the claim up to date, unless an earlier turn has.
func (l *Limiter) syncClaim(h *holder, renewing bool) {
	h.turn <- struct{}{}
	defer func() { <-h.turn }()
	if renewing || h.stored != h.open.Load() {
		ctx, cancel := context.WithTimeout(context.Background(), writeTimeout)
		defer cancel()
		// A failure only makes the claim lapse early or late.
		_ = l.write(ctx, h, 0, math.MaxInt32)
	}
}

// write stores the holder's count with some more, if the caller then has at most most.
func (l *Limiter) write(ctx context.Context, h *holder, more, most int32) error {
	count := h.open.Load() + more
	err := l.change(ctx, h.key, func(b *stored.Bucket, now int64) error {
		total := count
		for _, c := range b.GetClaims() {
			if c.GetKey() == h.key && c.GetStream() != h.claim {
				total += 1 + c.GetMore()
			}
		}
		if total > most {
			return fault.SlowDown(10*time.Second, "rate.streams", "You have {.max} streams open, which is the most allowed; close one.", "max", most)
		}
		c := claim(b, h.key, h.claim, now)
		if c.More, c.ExpireTime = count-1, now; count > 0 {
			c.ExpireTime += streamLease.Milliseconds()
		}
		return nil
	})
	if err != nil && more > 0 {
		return err
	}
	if h.stored = count; h.renew != nil {
		h.renew.Stop()
	}
	if count > 0 {
		h.renew = time.AfterFunc(renewEvery, func() { l.syncClaim(h, true) })
	}
	return err
}
