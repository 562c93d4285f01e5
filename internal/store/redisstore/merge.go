package redisstore

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/redis/go-redis/v9"

	"github.com/tengen-go/tengen/internal/store"
)

func ascending(a, b store.Entry) int {
	return cmp.Or(cmp.Compare(a.Score, b.Score), strings.Compare(a.Member, b.Member))
}

func descending(a, b store.Entry) int { return ascending(b, a) }

// reader asks each of some sorted sets for its first n entries of interest.
type reader func(ctx context.Context, keys []string, n int) []*redis.Cmd

// run is what one sorted set answered.
type run struct {
	entries []store.Entry
	// cut is set when the set filled its share, and so may have more.
	cut bool
}

// merge returns the first limit entries of the union of sorted sets. It asks
// each set for about twice its fair share, and for a whole page only when that
// proves too little.
func merge(ctx context.Context, keys []string, read reader, limit int, order func(a, b store.Entry) int) ([]store.Entry, error) {
	limit = min(limit, longest/4)
	runs := make(map[string]run, len(keys))
	var page []store.Entry
	for n := min(limit, 2*limit/len(keys)+4); len(keys) > 0; n = limit {
		for i, reply := range read(ctx, keys, n) {
			entries, err := parseEntries(reply)
			if err != nil {
				return nil, err
			}
			runs[keys[i]] = run{entries, len(entries) == n && n < limit}
		}
		page, keys = nil, nil
		for _, r := range runs {
			page = append(page, r.entries...)
		}
		slices.SortFunc(page, order)
		page = page[:min(len(page), limit)]
		for key, r := range runs {
			if r.cut && (len(page) < limit || order(r.entries[len(r.entries)-1], page[limit-1]) < 0) {
				keys = append(keys, key)
			}
		}
	}
	return page, nil
}
