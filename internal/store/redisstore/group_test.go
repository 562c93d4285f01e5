package redisstore

import (
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/redis/go-redis/v9"
)

func TestCommitsWaitOnlyWhereThatSavesRoundTrips(t *testing.T) {
	const commits = 400
	for name, c := range map[string]struct {
		// apart is the time between commits. With inTurn each also waits for the one before.
		apart     time.Duration
		inTurn    bool
		mostTrips int64
		mostWait  time.Duration
	}{
		"few":       {apart: 5 * time.Millisecond, mostTrips: commits},
		"many":      {apart: 990 * time.Microsecond, mostTrips: commits/4 + 1, mostWait: 2100 * time.Microsecond},
		"very many": {apart: 10 * time.Microsecond, mostTrips: commits/fullGroup + 1, mostWait: 120 * time.Microsecond},
		"in turn":   {inTurn: true, mostTrips: commits, mostWait: 250 * time.Microsecond},
	} {
		synctest.Test(t, func(t *testing.T) {
			var trips, waited atomic.Int64
			g := &grouper{window: defaultCommitWindow, send: func(calls []scriptCall) (replies []*redis.Cmd) {
				trips.Add(1)
				for _, call := range calls {
					replies = append(replies, redis.NewCmdResult(call.args[0], nil))
				}
				return replies
			}}
			var running sync.WaitGroup
			for i := range commits {
				running.Go(func() {
					start := time.Now()
					if reply := g.run(t.Context(), scriptCall{args: []any{i}}); reply == nil {
						trips.Add(1)
					} else if reply.Val() != i {
						t.Errorf("%s: commit %d got the reply to %v", name, i, reply.Val())
					}
					waited.Add(int64(time.Since(start)))
				})
				if time.Sleep(c.apart); c.inTurn {
					running.Wait()
				}
			}
			running.Wait()
			if mean := time.Duration(waited.Load() / commits); trips.Load() > c.mostTrips || mean > c.mostWait {
				t.Errorf("%s: %d round trips, and a mean wait of %v", name, trips.Load(), mean)
			}
		})
	}
}
