package redisstore

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// BenchmarkStore measures each call in a small store and a large one, beside a
// bare SET on the same connection.
func BenchmarkStore(b *testing.B) {
	for _, size := range []int{1000, 100_000} {
		s, ctx := open(b, testenv.Redis(b)), b.Context()
		pipe := s.client.Pipeline()
		for i := range size {
			id := strconv.Itoa(i)
			pipe.ZAdd(ctx, partitionOf(store.Key{ID: id}).sharedKey("wake"), redis.Z{Member: id, Score: float64(1 + i/10)})
		}
		_, err := pipe.Exec(ctx)
		must.Succeed(b, err)

		run := func(name string, call func() error) {
			b.Run(fmt.Sprintf("%s/%d", name, size), func(b *testing.B) {
				for b.Loop() {
					must.Succeed(b, call())
				}
			})
		}
		run("BareSet", func() error { return s.client.Set(ctx, "bare", "value", 0).Err() })
		version := int64(-1)
		run("Commit", func() error {
			version++
			return s.Commit(ctx, move(key, version))
		})
		run("IdleLease", func() error {
			_, err := s.Lease(ctx, "wake", time.UnixMilli(0), time.UnixMilli(1), 100)
			return err
		})
		run("PageOf50", func() error {
			_, err := s.Page(ctx, store.Query{Index: "wake", After: &store.Entry{Member: "5", Score: int64(size / 20)}, Limit: 50})
			return err
		})
	}
}
