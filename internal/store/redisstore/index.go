package redisstore

import (
	"context"
	_ "embed" // for the script
	"fmt"
	"slices"
	"sort"
	"strconv"

	"github.com/redis/go-redis/v9"

	"github.com/tengen-go/tengen/internal/store"
)

//go:embed page.lua
var pageSource string

var pageScript = redis.NewScript(pageSource)

// Scores implements [store.Store].
func (s *Store) Scores(ctx context.Context, key store.Key, index string, members ...string) (map[string]int64, error) {
	scores := make(map[string]int64, len(members))
	if len(members) == 0 {
		return scores, s.ended(ctx)
	}
	// go-redis's ZMScore reads a missing member as a score of zero.
	args := []any{"ZMSCORE", entityKey(key) + indexPart(index)}
	for _, member := range members {
		args = append(args, member)
	}
	err := s.call(ctx, "scores", func(ctx context.Context) error {
		replies, err := s.client.Do(ctx, args...).Slice()
		for i, reply := range replies {
			if text, ok := reply.(string); ok && err == nil {
				scores[members[i]], err = parseScore(text)
			}
		}
		return err
	})
	return scores, err
}

// Page implements [store.Store].
func (s *Store) Page(ctx context.Context, q store.Query) ([]store.Entry, error) {
	if q.Limit <= 0 {
		return nil, s.ended(ctx)
	}
	keys := []string{entityKey(q.Owner) + indexPart(q.Index)}
	if q.Owner == (store.Key{}) {
		keys = sharedKeys(q.Index)
	}
	read := func(ctx context.Context, keys []string, n int) []*redis.Cmd {
		switch {
		case q.After != nil:
			return s.rangesAfter(ctx, keys, q, n)
		case q.Descending:
			return s.ranges(ctx, keys, 0, n-1, "REV")
		default:
			return s.ranges(ctx, keys, 0, n-1)
		}
	}
	var page []store.Entry
	err := s.call(ctx, "page", func(ctx context.Context) (err error) {
		page, err = merge(ctx, keys, read, q.Limit, orderOf(q))
		return err
	})
	return page, err
}

func orderOf(q store.Query) func(a, b store.Entry) int {
	if q.Descending {
		return descending
	}
	return ascending
}

// rangesAfter reads n entries that follow q.After from each set. A plain read from its
// score on is enough, unless it has to get past other entries with that score.
func (s *Store) rangesAfter(ctx context.Context, keys []string, q store.Query, n int) []*redis.Cmd {
	order, args := orderOf(q), []any{q.After.Score, "+inf", "BYSCORE", "LIMIT", 0, n + 1}
	if q.Descending {
		args = []any{q.After.Score, "-inf", "BYSCORE", "REV", "LIMIT", 0, n + 1}
	}
	replies := s.ranges(ctx, keys, args...)
	var places []int
	var seeks []scriptCall
	for i, reply := range replies {
		entries, err := parseEntries(reply)
		if err != nil {
			return replies
		}
		passed := sort.Search(len(entries), func(i int) bool { return order(entries[i], *q.After) > 0 })
		if len(entries) > n && passed > 1 {
			places, seeks = append(places, i), append(seeks, scriptCall{pageScript, keys[i : i+1], []any{q.After.Score, q.After.Member, q.Descending, n}})
		} else if texts, ok := reply.Val().([]any); ok {
			reply.SetVal(texts[2*passed : 2*min(passed+n, len(entries))])
		}
	}
	for i, reply := range s.runAll(ctx, seeks) {
		replies[places[i]] = reply
	}
	return replies
}

// Count implements [store.Store].
func (s *Store) Count(ctx context.Context, index string) (n int, err error) {
	err = s.call(ctx, "count", func(ctx context.Context) error {
		pipe := s.client.Pipeline()
		for _, key := range sharedKeys(index) {
			pipe.ZCard(ctx, key)
		}
		replies, err := pipe.Exec(ctx)
		for _, reply := range replies {
			n += int(reply.(*redis.IntCmd).Val())
		}
		return err
	})
	return n, err
}

func sharedKeys(index string) []string {
	keys := make([]string, partitions)
	for p := range partition(partitions) {
		keys[p] = p.sharedKey(index)
	}
	return keys
}

// ranges sends one ZRANGE to many sorted sets, in a round trip to each server.
func (s *Store) ranges(ctx context.Context, keys []string, args ...any) []*redis.Cmd {
	pipe := s.client.Pipeline()
	replies := make([]*redis.Cmd, len(keys))
	for i, key := range keys {
		replies[i] = pipe.Do(ctx, slices.Concat([]any{"ZRANGE", key}, args, []any{"WITHSCORES"})...)
	}
	_, _ = pipe.Exec(ctx)
	return replies
}

// parseEntries reads a reply in which members and scores alternate.
func parseEntries(reply *redis.Cmd) ([]store.Entry, error) {
	texts, err := reply.StringSlice()
	if err != nil {
		return nil, err
	}
	entries := make([]store.Entry, len(texts)/2)
	for i := range entries {
		entries[i].Member = texts[2*i]
		if entries[i].Score, err = parseScore(texts[2*i+1]); err != nil {
			return nil, err
		}
	}
	return entries, nil
}

func parseScore(text string) (int64, error) {
	score, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return 0, fmt.Errorf("read a score: %w", err)
	}
	return int64(score), nil
}
