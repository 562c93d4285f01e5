package boltstore

import (
	"bytes"
	"cmp"
	"context"

	"github.com/tengen-go/tengen/internal/store"
)

// Dump implements [store.Store]. It gives the store as it was at one moment.
func (s *Store) Dump(ctx context.Context, yield func(store.Commit) error) error {
	var stopped error
	err := s.read(ctx, func(v *view) error {
		stopped = dump(ctx, v, yield)
		return nil
	})
	return cmp.Or(err, stopped)
}

// Export implements [store.Exporter].
func (s *Store) Export(ctx context.Context, key store.Key) (c store.Commit, err error) {
	err = s.read(ctx, func(v *view) error {
		entity, prefix := readEntity(v, key), entityKey(key)
		c = store.Commit{Key: key, Version: entity.Version, Value: bytes.Clone(entity.Value), Appends: logsUnder(v, prefix), Own: entriesUnder(v, prefix)}
		return nil
	})
	if err == nil && c.Version == 0 {
		err = store.ErrNotFound
	}
	return c, err
}

func dump(ctx context.Context, v *view, yield func(store.Commit) error) error {
	for prefix, data := range v.withPrefix(entitiesBucket, nil) {
		c := store.Commit{Value: bytes.Clone(data[numberSize:]), Appends: logsUnder(v, prefix), Own: entriesUnder(v, prefix)}
		kind, rest := cutName(prefix)
		id, _ := cutName(rest)
		c.Key = store.Key{Kind: kind, ID: id}
		if err := cmp.Or(ctx.Err(), yield(c)); err != nil {
			return err
		}
	}
	for _, e := range entriesUnder(v, entityKey(store.Key{})) {
		if err := cmp.Or(ctx.Err(), yield(store.SharedEntry(e.Index, store.Entry{Member: e.Member, Score: e.Score}))); err != nil {
			return err
		}
	}
	return nil
}

func logsUnder(v *view, prefix []byte) (logs []store.Append) {
	for key, value := range v.withPrefix(logsBucket, prefix) {
		// A log's length comes just before its entries.
		if name, number := cutName(key[len(prefix):]); len(number) == 0 {
			logs = append(logs, store.Append{Log: name})
		} else {
			log := &logs[len(logs)-1]
			log.Entries = append(log.Entries, bytes.Clone(value))
		}
	}
	return logs
}

func entriesUnder(v *view, prefix []byte) (entries []store.IndexChange) {
	for key, score := range v.withPrefix(scoresBucket, prefix) {
		name, member := cutName(key[len(prefix):])
		entries = append(entries, store.IndexChange{Index: name, Member: string(member), Score: readNumber(score)})
	}
	return entries
}
