package boltstore

import (
	"bytes"
	"context"
	"errors"

	bolt "go.etcd.io/bbolt"

	"github.com/tengen-go/tengen/pkg/store"
	"github.com/tengen-go/tengen/pkg/store/internal/check"
)

// Get implements [store.Store].
func (s *Store) Get(ctx context.Context, key store.Key) (store.Record, error) {
	var record store.Record
	err := s.view(ctx, func(tx *bolt.Tx) error {
		record = readRecord(tx, key)
		record.Value = bytes.Clone(record.Value)
		return nil
	})
	if err == nil && record.Version == 0 {
		err = store.ErrNotFound
	}
	return record, err
}

// readRecord returns a record whose value lasts only as long as tx.
func readRecord(tx *bolt.Tx, key store.Key) store.Record {
	data := tx.Bucket(recordsBucket).Get(recordKey(key))
	if data == nil {
		return store.Record{}
	}
	return store.Record{Version: readNumber(data), Value: data[numberSize:]}
}

// Commit implements [store.Store].
func (s *Store) Commit(ctx context.Context, c store.Commit) error {
	if err := check.Commit(c); err != nil {
		return err
	}
	return s.writer.do(ctx, &write{
		apply: func(tx *bolt.Tx) error {
			if conflicts(tx, c) {
				return store.ErrConflict
			}
			return applyCommit(tx, c)
		},
		stored: func() { s.watchers.Publish(string(recordKey(c.Key)), bytes.Clone(c.Notice)) },
	})
}

func conflicts(tx *bolt.Tx, c store.Commit) bool {
	if c.Unless.Index != "" {
		if _, has := openIndex(tx, c.Key, c.Unless.Index).score(c.Unless.Member); has {
			return true
		}
	}
	record := readRecord(tx, c.Key)
	return record.Version != c.Version || len(c.Was) > 0 && !bytes.Equal(record.Value, c.Was)
}

func applyCommit(tx *bolt.Tx, c store.Commit) error {
	for _, change := range c.Shared {
		change.Member = c.Key.ID
		if err := openIndex(tx, store.Key{}, change.Index).apply(change); err != nil {
			return err
		}
	}
	if c.Delete {
		return deleteRecord(tx, c.Key)
	}
	if err := errors.Join(drop(tx, c.Key, c.DropLogs, logsBucket), drop(tx, c.Key, c.DropIndexes, scoresBucket, orderBucket)); err != nil {
		return err
	}
	for _, change := range c.Own {
		if err := openIndex(tx, c.Key, change.Index).apply(change); err != nil {
			return err
		}
	}
	for _, a := range c.Appends {
		if err := appendLog(tx, c.Key, a); err != nil {
			return err
		}
	}
	return tx.Bucket(recordsBucket).Put(recordKey(c.Key), append(appendNumber(nil, c.Version+c.Skip+1), c.Value...))
}

func drop(tx *bolt.Tx, key store.Key, parts []string, buckets ...[]byte) (err error) {
	for _, part := range parts {
		for _, bucket := range buckets {
			err = errors.Join(err, deletePrefix(tx.Bucket(bucket), partPrefix(key, part)))
		}
	}
	return err
}

func deleteRecord(tx *bolt.Tx, key store.Key) error {
	return tx.ForEach(func(_ []byte, b *bolt.Bucket) error { return deletePrefix(b, recordKey(key)) })
}

// ReadLog implements [store.Store].
func (s *Store) ReadLog(ctx context.Context, key store.Key, log string, after, limit int) ([][]byte, error) {
	var entries [][]byte
	err := s.view(ctx, func(tx *bolt.Tx) error {
		prefix := partPrefix(key, log)
		c := tx.Bucket(logsBucket).Cursor()
		// The zero byte makes a key that sorts between entry after and the next.
		k, v := c.Seek(append(appendNumber(prefix, int64(after)), 0))
		for ; bytes.HasPrefix(k, prefix) && len(entries) < limit; k, v = c.Next() {
			entries = append(entries, bytes.Clone(v))
		}
		return nil
	})
	return entries, err
}

func appendLog(tx *bolt.Tx, key store.Key, a store.Append) error {
	logs, prefix := tx.Bucket(logsBucket), partPrefix(key, a.Log)
	number := logLength(tx, prefix)
	for _, entry := range a.Entries {
		number++
		if err := logs.Put(appendNumber(prefix, number), entry); err != nil {
			return err
		}
	}
	return logs.Put(prefix, appendNumber(nil, number))
}

// logLength reads the count that a log keeps under its bare prefix.
func logLength(tx *bolt.Tx, prefix []byte) int64 {
	if count := tx.Bucket(logsBucket).Get(prefix); count != nil {
		return readNumber(count)
	}
	return 0
}
