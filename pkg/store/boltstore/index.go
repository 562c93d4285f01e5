package boltstore

import (
	"bytes"
	"context"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/tengen-go/tengen/pkg/store"
)

// Scores implements [store.Store].
func (s *Store) Scores(ctx context.Context, key store.Key, index string, members ...string) (map[string]int64, error) {
	scores := make(map[string]int64, len(members))
	err := s.view(ctx, func(tx *bolt.Tx) error {
		x := openIndex(tx, key, index)
		for _, member := range members {
			if score, ok := x.score(member); ok {
				scores[member] = score
			}
		}
		return nil
	})
	return scores, err
}

// Page implements [store.Store].
func (s *Store) Page(ctx context.Context, q store.Query) ([]store.Entry, error) {
	var page []store.Entry
	err := s.view(ctx, func(tx *bolt.Tx) error {
		page = openIndex(tx, q.Owner, q.Index).page(q)
		return nil
	})
	return page, err
}

// Count implements [store.Store].
func (s *Store) Count(ctx context.Context, index string) (n int, err error) {
	err = s.view(ctx, func(tx *bolt.Tx) error {
		for range withPrefix(tx.Bucket(scoresBucket), partPrefix(store.Key{}, index)) {
			n++
		}
		return nil
	})
	return n, err
}

// Lease implements [store.Store].
func (s *Store) Lease(ctx context.Context, index string, now, until time.Time, limit int) ([]store.Entry, error) {
	// Most calls find nothing due, and should not wait for the disk.
	var due []store.Entry
	err := s.view(ctx, func(tx *bolt.Tx) error {
		due = openIndex(tx, store.Key{}, index).due(now, min(limit, 1))
		return nil
	})
	if err != nil || len(due) == 0 {
		return nil, err
	}
	err = s.writer.do(ctx, &write{apply: func(tx *bolt.Tx) error {
		x := openIndex(tx, store.Key{}, index)
		due = x.due(now, limit)
		for _, e := range due {
			if err := x.apply(store.IndexChange{Member: e.Member, Score: until.UnixMilli()}); err != nil {
				return err
			}
		}
		return nil
	}})
	if err != nil {
		return nil, err
	}
	return due, nil
}

// sortedIndex is one index within a transaction.
type sortedIndex struct {
	scores, order *bolt.Bucket
	prefix        []byte
}

func openIndex(tx *bolt.Tx, owner store.Key, name string) sortedIndex {
	return sortedIndex{tx.Bucket(scoresBucket), tx.Bucket(orderBucket), partPrefix(owner, name)}
}

func (x sortedIndex) scoreKey(member string) []byte { return append(x.prefix, member...) }

func (x sortedIndex) orderKey(score int64, member string) []byte {
	return append(appendNumber(x.prefix, score), member...)
}

func (x sortedIndex) entry(orderKey []byte) store.Entry {
	rest := orderKey[len(x.prefix):]
	return store.Entry{Member: string(rest[numberSize:]), Score: readNumber(rest)}
}

func (x sortedIndex) score(member string) (int64, bool) {
	data := x.scores.Get(x.scoreKey(member))
	if data == nil {
		return 0, false
	}
	return readNumber(data), true
}

func (x sortedIndex) apply(c store.IndexChange) error {
	if old, ok := x.score(c.Member); ok {
		if !c.Remove && old == c.Score {
			return nil
		}
		if err := x.order.Delete(x.orderKey(old, c.Member)); err != nil {
			return err
		}
	}
	if c.Remove {
		return x.scores.Delete(x.scoreKey(c.Member))
	}
	if err := x.order.Put(x.orderKey(c.Score, c.Member), nil); err != nil {
		return err
	}
	return x.scores.Put(x.scoreKey(c.Member), appendNumber(nil, c.Score))
}

func (x sortedIndex) page(q store.Query) []store.Entry {
	c := x.order.Cursor()
	step := c.Next
	if q.Descending {
		step = c.Prev
	}
	var page []store.Entry
	for k := x.seek(c, q); bytes.HasPrefix(k, x.prefix) && len(page) < q.Limit; k, _ = step() {
		page = append(page, x.entry(k))
	}
	return page
}

// seek moves to the first key of a page.
func (x sortedIndex) seek(c *bolt.Cursor, q store.Query) (key []byte) {
	switch {
	case q.Descending && q.After == nil:
		key, _ = seekBefore(c, pastNumbers(x.prefix))
	case q.Descending:
		key, _ = seekBefore(c, x.orderKey(q.After.Score, q.After.Member))
	case q.After == nil:
		key, _ = c.Seek(x.prefix)
	default:
		key, _ = c.Seek(x.orderKey(q.After.Score, q.After.Member+"\x00"))
	}
	return key
}

func (x sortedIndex) due(now time.Time, limit int) []store.Entry {
	var due []store.Entry
	c := x.order.Cursor()
	for k, _ := c.Seek(x.prefix); bytes.HasPrefix(k, x.prefix) && len(due) < limit; k, _ = c.Next() {
		e := x.entry(k)
		if e.Score > now.UnixMilli() {
			break
		}
		due = append(due, e)
	}
	return due
}
