package boltstore

import (
	"bytes"
	"cmp"
	"context"

	bolt "go.etcd.io/bbolt"

	"github.com/tengen-go/tengen/pkg/store"
)

// Dump implements [store.Store]. It gives the store as it was at one moment.
func (s *Store) Dump(ctx context.Context, yield func(store.Commit) error) error {
	var stopped error
	err := s.view(ctx, func(tx *bolt.Tx) error {
		stopped = dump(tx, func(c store.Commit) error { return cmp.Or(ctx.Err(), yield(c)) })
		return nil
	})
	return cmp.Or(err, stopped)
}

// Export implements [store.Exporter].
func (s *Store) Export(ctx context.Context, key store.Key) (c store.Commit, err error) {
	err = s.view(ctx, func(tx *bolt.Tx) error {
		record, prefix := readRecord(tx, key), recordKey(key)
		c = store.Commit{Key: key, Version: record.Version, Value: bytes.Clone(record.Value), Appends: logsUnder(tx, prefix), Own: entriesUnder(tx, prefix)}
		return nil
	})
	if err == nil && c.Version == 0 {
		err = store.ErrNotFound
	}
	return c, err
}

func dump(tx *bolt.Tx, yield func(store.Commit) error) error {
	err := tx.Bucket(recordsBucket).ForEach(func(prefix, data []byte) error {
		c := store.Commit{Value: bytes.Clone(data[numberSize:]), Appends: logsUnder(tx, prefix), Own: entriesUnder(tx, prefix)}
		kind, rest := cutName(prefix)
		id, _ := cutName(rest)
		c.Key = store.Key{Kind: kind, ID: id}
		return yield(c)
	})
	for _, e := range entriesUnder(tx, recordKey(store.Key{})) {
		if err == nil {
			err = yield(store.SharedEntry(e.Index, store.Entry{Member: e.Member, Score: e.Score}))
		}
	}
	return err
}

func logsUnder(tx *bolt.Tx, prefix []byte) (logs []store.Append) {
	for key, value := range withPrefix(tx.Bucket(logsBucket), prefix) {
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

func entriesUnder(tx *bolt.Tx, prefix []byte) (entries []store.IndexChange) {
	for key, score := range withPrefix(tx.Bucket(scoresBucket), prefix) {
		name, member := cutName(key[len(prefix):])
		entries = append(entries, store.IndexChange{Index: name, Member: string(member), Score: readNumber(score)})
	}
	return entries
}
