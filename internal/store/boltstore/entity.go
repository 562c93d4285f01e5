package boltstore

import (
	"bytes"
	"context"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/store/internal/check"
	"github.com/tengen-go/tengen/internal/store/internal/watch"
)

// Get implements [store.Store].
func (s *Store) Get(ctx context.Context, key store.Key) (store.Entity, error) {
	var entity store.Entity
	err := s.read(ctx, func(v *view) error {
		entity = readEntity(v, key)
		entity.Value = bytes.Clone(entity.Value)
		return nil
	})
	if err == nil && entity.Version == 0 {
		err = store.ErrNotFound
	}
	return entity, err
}

// readEntity returns an entity whose value lasts only as long as the view.
func readEntity(v *view, key store.Key) store.Entity {
	data := v.get(entitiesBucket, entityKey(key))
	if data == nil {
		return store.Entity{}
	}
	return store.Entity{Version: readNumber(data), Value: data[numberSize:]}
}

// formatKind is the kind of the entity by which a release refuses a later one's data.
// A release from before the journal looks for it in the bbolt file alone.
const formatKind = "store"

// Commit implements [store.Store].
func (s *Store) Commit(ctx context.Context, c store.Commit) error {
	if err := check.Commit(c); err != nil {
		return err
	}
	return s.writer.do(ctx, &write{
		apply: func(v *view) error {
			if conflicts(v, c) {
				return store.ErrConflict
			}
			applyCommit(v, c)
			return nil
		},
		stored: func() {
			s.watchers.Publish(string(entityKey(c.Key)), store.Change{Notice: bytes.Clone(c.Notice), Decoded: c.Decoded})
			for _, key := range watch.DueSoon(c) {
				s.watchers.Publish(string(entityKey(key)), store.Change{})
			}
		},
		toFile: c.Key.Kind == formatKind,
	})
}

func conflicts(v *view, c store.Commit) bool {
	if c.FailIfMember.Index != "" {
		if _, has := openIndex(v, c.Key, c.FailIfMember.Index).score(c.FailIfMember.Member); has {
			return true
		}
	}
	entity := readEntity(v, c.Key)
	return entity.Version != c.Version || len(c.ExpectedValue) > 0 && !bytes.Equal(entity.Value, c.ExpectedValue)
}

func applyCommit(v *view, c store.Commit) {
	for _, change := range c.Shared {
		change.Member = c.Key.ID
		openIndex(v, store.Key{}, change.Index).apply(change)
	}
	if c.Delete {
		for id := range bucketID(len(bucketNames)) {
			v.deletePrefix(id, entityKey(c.Key))
		}
		return
	}
	for _, log := range c.DropLogs {
		v.deletePrefix(logsBucket, partPrefix(c.Key, log))
	}
	for _, index := range c.DropIndexes {
		v.deletePrefix(scoresBucket, partPrefix(c.Key, index))
		v.deletePrefix(orderBucket, partPrefix(c.Key, index))
	}
	for _, change := range c.Own {
		openIndex(v, c.Key, change.Index).apply(change)
	}
	for _, a := range c.Appends {
		appendLog(v, c.Key, a)
	}
	v.put(entitiesBucket, entityKey(c.Key), append(appendNumber(nil, c.Version+c.Skip+1), c.Value...))
}

// ReadLog implements [store.Store].
func (s *Store) ReadLog(ctx context.Context, key store.Key, log string, after, limit int) ([][]byte, error) {
	var entries [][]byte
	err := s.read(ctx, func(v *view) error {
		prefix := partPrefix(key, log)
		// The zero byte makes a key that sorts between entry after and the next.
		for _, entry := range v.scan(span{bucket: logsBucket, from: append(appendNumber(prefix, int64(after)), 0), to: pastPrefix(prefix)}) {
			if len(entries) >= limit {
				break
			}
			entries = append(entries, bytes.Clone(entry))
		}
		return nil
	})
	return entries, err
}

func appendLog(v *view, key store.Key, a store.Append) {
	// A log keeps its length under its bare prefix.
	prefix := partPrefix(key, a.Log)
	var number int64
	if length := v.get(logsBucket, prefix); length != nil {
		number = readNumber(length)
	}
	for _, entry := range a.Entries {
		number++
		v.put(logsBucket, appendNumber(prefix, number), entry)
	}
	v.put(logsBucket, prefix, appendNumber(nil, number))
}
