package eventlog

import (
	"context"
	"hash/crc32"
	"maps"
	"slices"
	"strconv"
	"sync"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	"github.com/tengen-go/tengen/services/feed/internal/stored"
)

// A segment indexes its events' ids in the commit that adds them. Before the next
// segment is begun they are copied to bucket entities, chosen by a hash. So an id
// is found in two reads, however many segments there are.
const (
	idsIndex   = "ids"
	bucketKind = "feed-ids"
	buckets    = 64
	readsWidth = 16
)

func bucketKey(id string) store.Key {
	return store.Key{Kind: bucketKind, ID: strconv.Itoa(int(crc32.ChecksumIEEE([]byte(id)) % buckets))}
}

// positions looks ids up, given the number of the last segment.
func (l *Log) positions(ctx context.Context, last int64, ids []string) (map[string]int64, error) {
	lookups := map[store.Key][]string{segmentKey(last): ids}
	if last > 0 {
		for _, id := range ids {
			lookups[bucketKey(id)] = append(lookups[bucketKey(id)], id)
		}
	}
	var mu sync.Mutex
	known := map[string]int64{}
	return known, worker.Each(slices.Collect(maps.Keys(lookups)), readsWidth, func(key store.Key) error {
		found, err := l.store.Scores(ctx, key, idsIndex, lookups[key]...)
		mu.Lock()
		defer mu.Unlock()
		maps.Copy(known, found)
		return err
	})
}

// Find returns the position just after an event, or 0 if the feed lacks it.
func (l *Log) Find(ctx context.Context, id string) (int64, error) {
	s, err := l.last(ctx)
	if err != nil {
		return 0, err
	}
	known, err := l.positions(ctx, s.number, []string{id})
	return known[id], err
}

// updateBuckets copies a full segment's ids to the buckets, or removes them.
func (l *Log) updateBuckets(ctx context.Context, number int64, remove bool) error {
	ids, err := l.store.Page(ctx, store.Query{Owner: segmentKey(number), Index: idsIndex, Limit: segmentSize})
	if err != nil {
		return err
	}
	changes := map[store.Key][]store.IndexChange{}
	for _, id := range ids {
		key := bucketKey(id.Member)
		changes[key] = append(changes[key], store.IndexChange{Index: idsIndex, Member: id.Member, Score: id.Score, Remove: remove})
	}
	return worker.Each(slices.Collect(maps.Keys(changes)), buckets, func(key store.Key) error {
		_, err := store.Update(ctx, l.store, key, func(store.Entity) (*store.Commit, struct{}, error) {
			value, err := store.Marshal(&stored.Bucket{})
			return &store.Commit{Value: value, Own: changes[key]}, struct{}{}, err
		})
		return err
	})
}
