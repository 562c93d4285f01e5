package boltstore

import (
	"context"
	"time"

	"github.com/tengen-go/tengen/internal/store"
)

// Scores implements [store.Store].
func (s *Store) Scores(ctx context.Context, key store.Key, index string, members ...string) (map[string]int64, error) {
	scores := make(map[string]int64, len(members))
	err := s.read(ctx, func(v *view) error {
		x := openIndex(v, key, index)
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
	err := s.read(ctx, func(v *view) error {
		page = openIndex(v, q.Owner, q.Index).page(q)
		return nil
	})
	return page, err
}

// Count implements [store.Store].
func (s *Store) Count(ctx context.Context, index string) (n int, err error) {
	err = s.read(ctx, func(v *view) error {
		for range v.withPrefix(scoresBucket, partPrefix(store.Key{}, index)) {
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
	err := s.read(ctx, func(v *view) error {
		due = openIndex(v, store.Key{}, index).due(now, min(limit, 1))
		return nil
	})
	if err != nil || len(due) == 0 {
		return nil, err
	}
	err = s.writer.do(ctx, &write{apply: func(v *view) error {
		x := openIndex(v, store.Key{}, index)
		due = x.due(now, limit)
		for _, e := range due {
			x.apply(store.IndexChange{Member: e.Member, Score: until.UnixMilli()})
		}
		return nil
	}})
	if err != nil {
		return nil, err
	}
	return due, nil
}

// sortedIndex is one index within a view.
type sortedIndex struct {
	view   *view
	prefix []byte
}

func openIndex(v *view, owner store.Key, name string) sortedIndex {
	return sortedIndex{v, partPrefix(owner, name)}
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
	data := x.view.get(scoresBucket, x.scoreKey(member))
	if data == nil {
		return 0, false
	}
	return readNumber(data), true
}

func (x sortedIndex) apply(c store.IndexChange) {
	old, had := x.score(c.Member)
	if c.Remove && !had || !c.Remove && had && old == c.Score {
		return
	}
	if had {
		x.view.delete(orderBucket, x.orderKey(old, c.Member))
	}
	if c.Remove {
		x.view.delete(scoresBucket, x.scoreKey(c.Member))
		return
	}
	x.view.put(orderBucket, x.orderKey(c.Score, c.Member), nil)
	x.view.put(scoresBucket, x.scoreKey(c.Member), appendNumber(nil, c.Score))
}

func (x sortedIndex) page(q store.Query) []store.Entry {
	s := span{bucket: orderBucket, from: x.prefix, to: pastPrefix(x.prefix), descending: q.Descending}
	if q.After != nil && q.Descending {
		s.to = x.orderKey(q.After.Score, q.After.Member)
	} else if q.After != nil {
		s.from = x.orderKey(q.After.Score, q.After.Member+"\x00")
	}
	return x.entries(s, q.Limit)
}

func (x sortedIndex) due(now time.Time, limit int) []store.Entry {
	return x.entries(span{bucket: orderBucket, from: x.prefix, to: x.orderKey(now.UnixMilli()+1, "")}, limit)
}

func (x sortedIndex) entries(s span, limit int) (entries []store.Entry) {
	if limit <= 0 {
		return nil
	}
	for key := range x.view.scan(s) {
		if entries = append(entries, x.entry(key)); len(entries) == limit {
			break
		}
	}
	return entries
}
