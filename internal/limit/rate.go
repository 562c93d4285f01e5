package limit

import (
	"context"
	"time"

	"github.com/tengen-go/tengen/internal/limit/internal/stored"
	"github.com/tengen-go/tengen/pkg/fault"
)

// spend counts one call. Each call moves the caller's claim one interval into
// the future, and the claim may reach no further than a burst ahead.
func (l *Limiter) spend(ctx context.Context, r *rule, caller string) error {
	key, drawn := keyOf(r.what.ID, caller), 0
	if l.takeDrawn(key, 1) {
		return nil
	}
	err := l.change(ctx, key, func(b *stored.Bucket, now int64) error {
		c := claim(b, key, 0, now)
		room, err := r.room(c.GetExpireTime() - now)
		if err != nil {
			return err
		}
		drawn = min(r.batch, room)
		c.ExpireTime += int64(drawn) * r.interval.Milliseconds()
		return nil
	})
	if err == nil {
		l.drawn.of(key).Add(int64(drawn - 1))
	}
	return err
}

// takeDrawn uses some of what this replica has drawn for a key, if it has enough.
func (l *Limiter) takeDrawn(key uint64, amount int) bool {
	for drawn := l.drawn.of(key); ; {
		left := drawn.Load()
		if enough := left >= int64(amount); !enough || drawn.CompareAndSwap(left, left-int64(amount)) {
			return enough
		}
	}
}

// room returns how many more calls a claim allows that is so many milliseconds ahead,
// or refuses the next.
func (r *rule) room(ahead int64) (int, error) {
	interval := r.interval.Milliseconds()
	room := int64(r.burst)*interval - ahead
	if room < interval {
		return 0, fault.SlowDown(time.Duration(interval-room)*time.Millisecond, "rate.tooMany", "Too many {.what}; wait a moment.", "what", r.what)
	}
	return int(room / interval), nil
}
