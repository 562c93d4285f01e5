package redisstore

import (
	"context"
	_ "embed" // for the script
	"slices"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/tengen-go/tengen/internal/store"
)

//go:embed lease.lua
var leaseSource string

var leaseScript = onceScript(leaseSource)

// Lease implements [store.Store]. When nothing is due it costs one round trip
// of plain reads, and writes nothing.
func (s *Store) Lease(ctx context.Context, index string, now, until time.Time, limit int) ([]store.Entry, error) {
	if limit <= 0 {
		return nil, s.ended(ctx)
	}
	readDue := func(ctx context.Context, keys []string, n int) []*redis.Cmd {
		return s.ranges(ctx, keys, "-inf", now.UnixMilli(), "BYSCORE", "LIMIT", 0, n)
	}
	var leased []store.Entry
	err := s.call(ctx, "lease", func(ctx context.Context) error {
		due, err := merge(ctx, sharedKeys(index), readDue, limit, ascending)
		if err == nil && len(due) > 0 {
			leased, err = s.take(ctx, index, now, until, due)
		}
		return err
	})
	return leased, err
}

// take leases from each partition as many entries as it has among those due.
// They are other entries if another caller came first.
func (s *Store) take(ctx context.Context, index string, now, until time.Time, due []store.Entry) ([]store.Entry, error) {
	counts := make(map[partition]int)
	for _, e := range due {
		counts[partitionOf(store.Key{ID: e.Member})]++
	}
	var calls []scriptCall
	for p, count := range counts {
		receipt := s.receipts[p].take(p)
		defer s.receipts[p].release(receipt)
		calls = append(calls, receipt.script(leaseScript, []string{p.sharedKey(index)}, []any{now.UnixMilli(), until.UnixMilli(), count}))
	}
	var leased []store.Entry
	var failure error
	for _, reply := range s.runAll(ctx, calls) {
		entries, err := parseEntries(reply)
		if err != nil {
			failure = err
		}
		leased = append(leased, entries...)
	}
	// What was taken must reach the caller, or it would wait out its lease.
	if len(leased) == 0 {
		return nil, failure
	}
	slices.SortFunc(leased, ascending)
	return leased, nil
}
