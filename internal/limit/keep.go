package limit

import (
	"context"
	"time"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/limit/internal/stored"
	"github.com/tengen-go/tengen/pkg/api/policy"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/words"
)

// storage is a budget for the bytes that callers leave in the store. Text, acts and games
// each have their own, so that a flood of notes keeps no one from playing or counting.
type storage struct {
	// what names the bytes in a refusal, and in the key that counts them.
	what             *words.Message
	address, account allowance
}

// allowance is so many bytes at once, and then so many each day.
type allowance struct{ burst, daily int64 }

var (
	textStorage = &storage{what: words.New("storage.text", "notes, chat and changes to boards"), address: allowance{8 << 20, 16 << 20}, account: allowance{1 << 20, 2 << 20}}
	actStorage  = &storage{what: words.New("storage.acts", "markings, requests and reports"), address: textStorage.address, account: textStorage.account}
	gameStorage = &storage{what: words.New("storage.games", "new games and boards"), address: allowance{64 << 20, 64 << 20}, account: allowance{8 << 20, 16 << 20}}
)

const (
	// An address that has spent its budget may go as far again for its light accounts,
	// which have used under this part of their own. So a few cannot shut out a school.
	lightPart = 32
	// entryBytes is what the store takes for a move, or for a request besides its contents.
	entryBytes = 100
	// A replica draws so many bytes at a time, so that most calls cost no write.
	requestBatch, moveBatch = 4 << 10, 16 << 10
)

// millis returns how long it takes to be allowed so many bytes again.
func (a allowance) millis(bytes int64) int64 {
	return bytes * (24 * time.Hour).Milliseconds() / a.daily
}

// Keep is an [rpc.ServerConfig.Keep] that holds each account and address to their
// budgets for stored bytes. A key has none.
func (l *Limiter) Keep(ctx context.Context, method string, requestBytes int) error {
	p, caller := policy.Of(method), auth.From(ctx)
	if l.store == nil || caller.ID == "" {
		return nil
	}
	switch address := AddressOf(ctx); {
	case p.Rate == apiv1.Rate_RATE_MOVES:
		// Moves use up what an address has for new games, but are never refused for it.
		_ = l.draw(keyOf("moved", address), entryBytes, moveBatch, func(bytes int64) error {
			return l.charge(ctx, keyOf(gameStorage.what.ID, address), gameStorage.address, bytes, nil)
		})
	case p.KeepsBytes > 0:
		return l.keep(ctx, gameStorage, caller.ID, address, int64(p.KeepsBytes+requestBytes))
	case p.KeepsText:
		return l.keepRequest(ctx, textStorage, caller.ID, address, requestBytes)
	case p.KeepsAct:
		return l.keepRequest(ctx, actStorage, caller.ID, address, requestBytes)
	}
	return nil
}

func (l *Limiter) keepRequest(ctx context.Context, s *storage, account, address string, bytes int) error {
	return l.draw(keyOf(s.what.ID, account+" "+address), entryBytes+bytes, requestBatch, func(batch int64) error {
		return l.keep(ctx, s, account, address, batch)
	})
}

// draw takes bytes from those that this replica has drawn for a key. If they are too
// few it gets more, a batch at least.
func (l *Limiter) draw(key uint64, bytes, batch int, get func(bytes int64) error) error {
	if l.takeDrawn(key, bytes) {
		return nil
	}
	batch = max(batch, bytes)
	err := get(int64(batch))
	if err == nil {
		l.drawn.of(key).Add(int64(batch - bytes))
	}
	return err
}

// keep charges an account and its address, or refuses and charges neither.
func (l *Limiter) keep(ctx context.Context, s *storage, account, address string, bytes int64) error {
	own := keyOf(s.what.ID, account)
	used, err := l.ahead(ctx, own)
	if err != nil {
		return err
	}
	if over := used + s.account.millis(bytes-s.account.burst); over > 0 {
		return s.refusal(over, false)
	}
	most := s.address.burst
	if used < s.account.millis(s.account.burst/lightPart) {
		most *= 2
	}
	err = l.charge(ctx, keyOf(s.what.ID, address), s.address, bytes, func(used int64) error {
		if over := used + s.address.millis(bytes-most); over > 0 {
			return s.refusal(over, true)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return l.charge(ctx, own, s.account, bytes, nil)
}

func (s *storage) refusal(waitMillis int64, byAddress bool) error {
	wait := time.Duration(waitMillis) * time.Millisecond
	return fault.SlowDown(wait, "rate.storage",
		"Your {if .byAddress}address{else}account{end} has used up its room for {.what}; try again in {duration .seconds}.",
		"what", s.what, "byAddress", byAddress, "seconds", wait.Truncate(time.Minute)+time.Minute)
}

// charge moves a claim into the future by what some bytes are worth, unless check
// refuses how many milliseconds ahead it already is. No debt passes two bursts.
func (l *Limiter) charge(ctx context.Context, key uint64, a allowance, bytes int64, check func(used int64) error) error {
	return l.change(ctx, key, func(b *stored.Bucket, now int64) error {
		c := claim(b, key, 0, now)
		if check != nil {
			if err := check(c.GetExpireTime() - now); err != nil {
				return err
			}
		}
		c.ExpireTime = min(c.GetExpireTime()+a.millis(bytes), now+a.millis(2*a.burst))
		return nil
	})
}
