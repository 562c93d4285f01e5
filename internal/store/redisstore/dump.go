package redisstore

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/redis/go-redis/v9"

	"github.com/tengen-go/tengen/internal/store"
)

// dumpStep is how many keys or entries one command of a dump asks for.
const dumpStep = 1000

// Dump implements [store.Store].
func (s *Store) Dump(ctx context.Context, yield func(store.Commit) error) error {
	names, err := s.names(ctx)
	if err != nil {
		return err
	}
	shared := map[string]bool{}
	for _, name := range names {
		if index, ok := sharedIndexOf(name); ok {
			shared[index] = true
		} else if key, ok := recordOf(name); ok {
			if err := s.dumpEntity(ctx, key, yield); err != nil {
				return err
			}
		}
	}
	for _, index := range slices.Sorted(maps.Keys(shared)) {
		err := s.each(ctx, store.Query{Index: index}, func(e store.Entry) error { return yield(store.SharedEntry(index, e)) })
		if err != nil {
			return err
		}
	}
	return nil
}

// names returns the names of all our keys, sorted.
func (s *Store) names(ctx context.Context) ([]string, error) {
	masters := []redis.Cmdable{s.client}
	if cluster, ok := s.client.(*redis.ClusterClient); ok {
		var mu sync.Mutex
		masters = nil
		err := s.call(ctx, "list masters", func(ctx context.Context) error {
			return cluster.ForEachMaster(ctx, func(_ context.Context, master *redis.Client) error {
				mu.Lock()
				defer mu.Unlock()
				masters = append(masters, master)
				return nil
			})
		})
		if err != nil {
			return nil, err
		}
	}
	var names []string
	for _, master := range masters {
		for cursor, first := uint64(0), true; first || cursor != 0; first = false {
			err := s.call(ctx, "scan", func(ctx context.Context) error {
				found, next, err := master.Scan(ctx, cursor, "tengen:{??}:*", dumpStep).Result()
				names, cursor = append(names, found...), next
				return err
			})
			if err != nil {
				return nil, err
			}
		}
	}
	// SCAN may give a key twice.
	slices.Sort(names)
	return slices.Compact(names), nil
}

func (s *Store) dumpEntity(ctx context.Context, key store.Key, yield func(store.Commit) error) error {
	c, err := s.wholeEntity(ctx, key)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	c.Version = 0
	return yield(c)
}

// Export implements [store.Exporter].
func (s *Store) Export(ctx context.Context, key store.Key) (store.Commit, error) {
	for {
		c, err := s.wholeEntity(ctx, key)
		if err != nil {
			return c, err
		}
		if entity, err := s.Get(ctx, key); err != nil || entity.Version == c.Version {
			return c, err
		}
	}
}

// wholeEntity takes several reads, so its parts may be newer than its version.
func (s *Store) wholeEntity(ctx context.Context, key store.Key) (c store.Commit, err error) {
	var fields map[string]string
	err = s.call(ctx, "get", func(ctx context.Context) (err error) {
		fields, err = s.client.HGetAll(ctx, entityKey(key)).Result()
		return err
	})
	if err != nil || len(fields) == 0 {
		return c, cmp.Or(err, store.ErrNotFound)
	}
	if c, err = s.withParts(ctx, key, fields); err == nil {
		c.Version, err = strconv.ParseInt(fields[versionField], 10, 64)
	}
	return c, err
}

// withParts reads the logs and indexes that an entity's fields name.
func (s *Store) withParts(ctx context.Context, key store.Key, fields map[string]string) (c store.Commit, err error) {
	c = store.Commit{Key: key, Value: []byte(fields[valueField])}
	for _, field := range slices.Sorted(maps.Keys(fields)) {
		if log, ok := strings.CutPrefix(field, logPart("")); ok {
			var entries [][]byte
			entries, err = s.wholeLog(ctx, key, log)
			c.Appends = append(c.Appends, store.Append{Log: log, Entries: entries})
		} else if index, ok := strings.CutPrefix(field, indexPart("")); ok {
			err = s.each(ctx, store.Query{Owner: key, Index: index}, func(e store.Entry) error {
				c.Own = append(c.Own, store.IndexChange{Index: index, Member: e.Member, Score: e.Score})
				return nil
			})
		}
		if err != nil {
			return c, err
		}
	}
	return c, nil
}

func (s *Store) wholeLog(ctx context.Context, key store.Key, log string) (all [][]byte, err error) {
	for {
		entries, err := s.ReadLog(ctx, key, log, len(all), dumpStep)
		if all = append(all, entries...); err != nil || len(entries) < dumpStep {
			return all, err
		}
	}
}

// each visits every entry of the index that q names.
func (s *Store) each(ctx context.Context, q store.Query, visit func(store.Entry) error) error {
	for q.Limit = dumpStep; ; {
		page, err := s.Page(ctx, q)
		for i := 0; err == nil && i < len(page); i++ {
			err = visit(page[i])
		}
		if err != nil || len(page) < dumpStep {
			return err
		}
		q.After = &page[len(page)-1]
	}
}
