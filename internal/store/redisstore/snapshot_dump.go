package redisstore

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/redis/go-redis/v9"
	"golang.org/x/sync/errgroup"

	"github.com/tengen-go/tengen/internal/store"
)

// entitiesAtOnce is how many entities a snapshot reads side by side.
const entitiesAtOnce = 8

// Dump implements [store.Snapshot]. It always reads what is there first, and what
// was preserved afterwards: whatever has changed by then is among the latter.
func (n *snapshot) Dump(ctx context.Context, yield func(store.Commit) error) error {
	names := map[string][]string{}
	// A scan misses keys that move to another server meanwhile. One of two does not.
	for range 2 {
		found, err := n.store.names(ctx)
		if err != nil {
			return err
		}
		for _, name := range found {
			prefix := name[:len(partition(0).prefix())]
			names[prefix] = append(names[prefix], name)
		}
	}
	for p := range partition(partitions) {
		if err := n.dumpPartition(ctx, p, names[p.prefix()], yield); err != nil {
			return err
		}
		if ours, err := n.step(ctx, "renew", snapshotLife, p.snapshotKey()); err != nil {
			return err
		} else if !ours {
			return fmt.Errorf("%w: %w", store.ErrUnavailable, errSnapshotLost)
		}
		if _, err := n.step(ctx, "close", 0, p.snapshotKey()); err != nil {
			return err
		}
		n.dumped.Add(1)
	}
	return nil
}

func (n *snapshot) dumpPartition(ctx context.Context, p partition, names []string, yield func(store.Commit) error) error {
	// The entities that were deleted before the scan came to them.
	err := n.scan(ctx, p, "tengen:*", func(name, _ string) { names = append(names, name) })
	if err != nil {
		return err
	}
	slices.Sort(names)
	var entities []store.Key
	var indexes []string
	for _, name := range slices.Compact(names) {
		if key, ok := recordOf(name); ok {
			entities = append(entities, key)
		} else if _, ok := sharedIndexOf(name); ok {
			indexes = append(indexes, name)
		}
	}
	for keys := range slices.Chunk(entities, entitiesAtOnce) {
		if err := n.dumpEntities(ctx, keys, yield); err != nil {
			return err
		}
	}
	return n.dumpShared(ctx, p, indexes, yield)
}

func (n *snapshot) dumpEntities(ctx context.Context, keys []store.Key, yield func(store.Commit) error) error {
	var reads errgroup.Group
	entities := make([]store.Commit, len(keys))
	for i, key := range keys {
		reads.Go(func() (err error) {
			entities[i], err = n.entity(ctx, key)
			return err
		})
	}
	err := reads.Wait()
	for _, c := range entities {
		if err == nil && c.Key != (store.Key{}) {
			err = yield(c)
		}
	}
	return err
}

// entity returns an entity as it was, or the zero Commit if it was not there.
func (n *snapshot) entity(ctx context.Context, key store.Key) (c store.Commit, err error) {
	for read := false; ; read = true {
		var reply []any
		err := n.store.call(ctx, "snapshot", func(ctx context.Context) error {
			keys := []string{partitionOf(key).snapshotKey(), entityKey(key)}
			answer, err := snapshotScript.Run(ctx, n.store.client, keys, "read", n.id).Result()
			if reply, _ = answer.([]any); err == nil && reply == nil {
				return errSnapshotLost
			}
			return err
		})
		if err != nil {
			return c, err
		}
		switch fields := reply[1].([]any); {
		case len(fields) == 0:
			return store.Commit{}, nil
		case reply[0] == "preserved":
			return decodePreserved(key, fields)
		case read:
			return c, nil
		default:
			hash := map[string]string{}
			for pair := range slices.Chunk(fields, 2) {
				hash[pair[0].(string)] = pair[1].(string)
			}
			// With only a version and a value, the one read was the whole entity.
			if c, err = n.store.withParts(ctx, key, hash); err != nil || len(hash) == 2 {
				return c, err
			}
		}
	}
}

// decodePreserved reads what preserve_entity in preserve.lua packed.
func decodePreserved(key store.Key, fields []any) (store.Commit, error) {
	c := store.Commit{Key: key}
	for pair := range slices.Chunk(fields, 2) {
		field, content := pair[0].(string), pair[1].([]any)
		if field == valueField {
			c.Value = []byte(content[0].(string))
		} else if log, ok := strings.CutPrefix(field, logPart("")); ok {
			a := store.Append{Log: log}
			for _, entry := range content {
				a.Entries = append(a.Entries, []byte(entry.(string)))
			}
			c.Appends = append(c.Appends, a)
		} else if index, ok := strings.CutPrefix(field, indexPart("")); ok {
			entries, err := parseEntries(redis.NewCmdResult(content, nil))
			if err != nil {
				return c, err
			}
			for _, e := range entries {
				c.Own = append(c.Own, store.IndexChange{Index: index, Member: e.Member, Score: e.Score})
			}
		}
	}
	return c, nil
}

// dumpShared yields a partition's part of the shared indexes with these keys.
func (n *snapshot) dumpShared(ctx context.Context, p partition, keys []string, yield func(store.Commit) error) error {
	// The names are those of preserve_entry in preserve.lua.
	scores := map[string]string{}
	for _, key := range keys {
		// ZSCAN, unlike paging by score, cannot miss an entry that a lease moves.
		err := n.pairs(ctx, func(ctx context.Context, cursor uint64) *redis.ScanCmd {
			return n.store.client.ZScan(ctx, key, cursor, "", dumpStep)
		}, func(member, score string) { scores[":"+strconv.Itoa(len(key))+":"+key+member] = score })
		if err != nil {
			return err
		}
	}
	err := n.scan(ctx, p, ":*", func(name, score string) { scores[name] = score })
	for _, name := range slices.Sorted(maps.Keys(scores)) {
		if err != nil || scores[name] == "" {
			continue
		}
		digits, rest, _ := strings.Cut(name[1:], ":")
		length, _ := strconv.Atoi(digits)
		index, _ := sharedIndexOf(rest[:length])
		e := store.Entry{Member: rest[length:]}
		if e.Score, err = parseScore(scores[name]); err == nil {
			err = yield(store.SharedEntry(index, e))
		}
	}
	return err
}

// scan visits the fields of a partition's snapshot hash that match a pattern.
func (n *snapshot) scan(ctx context.Context, p partition, pattern string, visit func(field, value string)) error {
	return n.pairs(ctx, func(ctx context.Context, cursor uint64) *redis.ScanCmd {
		return n.store.client.HScan(ctx, p.snapshotKey(), cursor, pattern, dumpStep/10)
	}, visit)
}

func (n *snapshot) pairs(ctx context.Context, next func(context.Context, uint64) *redis.ScanCmd, visit func(a, b string)) error {
	for cursor, first := uint64(0), true; first || cursor != 0; first = false {
		var texts []string
		err := n.store.call(ctx, "scan", func(ctx context.Context) (err error) {
			texts, cursor, err = next(ctx, cursor).Result()
			return err
		})
		if err != nil {
			return err
		}
		for pair := range slices.Chunk(texts, 2) {
			visit(pair[0], pair[1])
		}
	}
	return nil
}
