package limit

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/tengen-go/tengen/internal/limit/internal/stored"
	"github.com/tengen-go/tengen/internal/store"
)

// keyOf returns the key under which a caller's use of one limit is counted.
func keyOf(what, caller string) uint64 {
	sum := sha256.Sum256([]byte(what + "\x00" + caller))
	return binary.BigEndian.Uint64(sum[:])
}

// change edits the claims in a key's bucket. There is a fixed number of buckets
// and each change drops lapsed claims, so nothing has to sweep them.
func (l *Limiter) change(ctx context.Context, key uint64, edit func(b *stored.Bucket, now int64) error) error {
	entity := store.Key{Kind: "limit", ID: fmt.Sprintf("%04x", uint16(key))}
	_, err := store.Update(ctx, l.store, entity, func(entity store.Entity) (*store.Commit, struct{}, error) {
		bucket, now := &stored.Bucket{}, time.Now().UnixMilli()
		if entity.Version != 0 {
			if err := store.Unmarshal(entity.Value, bucket); err != nil {
				return nil, struct{}{}, err
			}
		}
		bucket.Claims = slices.DeleteFunc(bucket.Claims, func(c *stored.Claim) bool { return c.GetExpireTime() <= now })
		if err := edit(bucket, now); err != nil {
			return nil, struct{}{}, err
		}
		value, err := store.Marshal(bucket)
		return &store.Commit{Value: value}, struct{}{}, err
	})
	return err
}

// claim returns a bucket's claim for a key and stream, adding one that lapses
// now if there is none.
func claim(b *stored.Bucket, key, stream uint64, now int64) *stored.Claim {
	for _, c := range b.GetClaims() {
		if c.GetKey() == key && c.GetStream() == stream {
			return c
		}
	}
	c := &stored.Claim{Key: key, Stream: stream, ExpireTime: now}
	b.Claims = append(b.Claims, c)
	return c
}

var errOnlyLooking = errors.New("store nothing")

// ahead returns how many milliseconds a key's claim reaches into the future.
func (l *Limiter) ahead(ctx context.Context, key uint64) (millis int64, err error) {
	err = l.change(ctx, key, func(b *stored.Bucket, now int64) error {
		millis = claim(b, key, 0, now).GetExpireTime() - now
		return errOnlyLooking
	})
	if errors.Is(err, errOnlyLooking) {
		return millis, nil
	}
	return 0, err
}
