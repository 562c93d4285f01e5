// Package password hashes passwords with argon2id, a few at a time, so that a
// flood of logins takes a fixed amount of memory and leaves cores for moves.
package password

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/tuning"
	"github.com/tengen-go/tengen/pkg/fault"
)

// Each hash keeps the parameters that made it, so these may rise.
const (
	memoryKiB = 19 * 1024
	passes    = 2
	saltSize  = 16
	keySize   = 32
)

const (
	mostAtOnce = 4
	// queuePerSlot is a few seconds of work.
	queuePerSlot = 128
)

// Hasher makes and checks hashes. It is safe for concurrent use.
type Hasher struct {
	slots   chan struct{}
	callers atomic.Int64
}

// NewHasher returns a hasher that uses up to half of the cores.
func NewHasher() *Hasher {
	return &Hasher{slots: make(chan struct{}, min(tuning.HalfTheCores(), mostAtOnce))}
}

// Hash returns a password's hash under a new salt.
func (h *Hasher) Hash(ctx context.Context, password string) (*stored.Password, error) {
	hash := &stored.Password{Salt: make([]byte, saltSize), MemoryKib: memoryKiB, Passes: passes, Lanes: 1}
	rand.Read(hash.Salt)
	var err error
	hash.Key, err = h.key(ctx, password, hash)
	return hash, err
}

// Matches reports whether hash was made from password. Nothing matches nil.
func (h *Hasher) Matches(ctx context.Context, hash *stored.Password, password string) (bool, error) {
	if hash == nil {
		return false, nil
	}
	key, err := h.key(ctx, password, hash)
	return err == nil && subtle.ConstantTimeCompare(key, hash.GetKey()) == 1, err
}

func (h *Hasher) key(ctx context.Context, password string, p *stored.Password) ([]byte, error) {
	defer h.callers.Add(-1)
	if h.callers.Add(1) > int64(cap(h.slots))*queuePerSlot {
		return nil, fault.SlowDown(time.Second, "rate.loginsAtOnce", "Too many people are logging in at once; try again.")
	}
	select {
	case h.slots <- struct{}{}:
		defer func() { <-h.slots }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	// Keyboards differ in how they encode the same accented letter.
	text := norm.NFKC.Bytes([]byte(password))
	return argon2.IDKey(text, p.GetSalt(), p.GetPasses(), p.GetMemoryKib(), uint8(p.GetLanes()), keySize), nil
}
