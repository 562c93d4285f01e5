package redisstore

import (
	"context"
	_ "embed" // for the script
	"fmt"
	"math"
	"strconv"

	"github.com/redis/go-redis/v9"

	"github.com/tengen-go/tengen/internal/store"
)

// longest stands for any greater count or position, which could overflow.
const longest = math.MaxInt32

//go:embed get.lua
var getSource string

var getScript = redis.NewScript(getSource)

// Get implements [store.Store]. Where commits wait for replicas it does too, so
// that no one sees a change which a failover could still take back.
func (s *Store) Get(ctx context.Context, key store.Key) (store.Entity, error) {
	var fields []any
	err := s.call(ctx, "get", func(ctx context.Context) (err error) {
		fields, err = s.read(ctx, partitionOf(key), entityKey(key))
		return err
	})
	if err != nil {
		return store.Entity{}, err
	}
	text, found := fields[0].(string)
	if !found {
		return store.Entity{}, store.ErrNotFound
	}
	version, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return store.Entity{}, fmt.Errorf("redisstore: a %s entity is damaged: %w", key.Kind, err)
	}
	value, _ := fields[1].(string)
	return store.Entity{Version: version, Value: []byte(value)}, nil
}

func (s *Store) read(ctx context.Context, p partition, entity string) (fields []any, err error) {
	needed := s.need(p)
	if !needed.any() {
		return s.client.HMGet(ctx, entity, versionField, valueField).Result()
	}
	return s.replicated(ctx, p, scriptCall{script: getScript, keys: []string{entity, p.barrierKey()}}, needed).Slice()
}

// ReadLog implements [store.Store].
func (s *Store) ReadLog(ctx context.Context, key store.Key, log string, after, limit int) ([][]byte, error) {
	if limit <= 0 {
		return nil, s.ended(ctx)
	}
	first := int64(min(max(after, 0), longest))
	var entries [][]byte
	err := s.call(ctx, "read log", func(ctx context.Context) error {
		texts, err := s.client.LRange(ctx, entityKey(key)+logPart(log), first, first+int64(min(limit, longest))-1).Result()
		for _, text := range texts {
			entries = append(entries, []byte(text))
		}
		return err
	})
	return entries, err
}
