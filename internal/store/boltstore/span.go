package boltstore

import (
	"bytes"
	"slices"

	bolt "go.etcd.io/bbolt"
)

// span is the keys of a bucket that are at least from and less than to, in a direction.
type span struct {
	bucket     bucketID
	from, to   []byte
	descending bool
}

// cursor is a place in a layer or in the file. Its key is nil past the bucket's end.
type cursor struct {
	key, value []byte
	next       func() (key, value []byte)
}

// pastPrefix returns a key that sorts after all that start with prefix, and before
// any later one.
func pastPrefix(prefix []byte) []byte {
	for i, b := range slices.Backward(prefix) {
		if b != 0xff {
			return append(prefix[:i:i], b+1)
		}
	}
	// A key starts with the length of a name, which cannot be written so.
	return []byte{0xff, 0xff}
}

func (s span) has(key []byte) bool {
	return key != nil && bytes.Compare(key, s.from) >= 0 && bytes.Compare(key, s.to) < 0
}

func (s span) order(a, b cursor) int {
	if s.descending {
		return bytes.Compare(b.key, a.key)
	}
	return bytes.Compare(a.key, b.key)
}

// inFile returns a cursor at the span's first key in the file.
func (s span) inFile(b *bolt.Bucket) (first cursor) {
	c := b.Cursor()
	if !s.descending {
		first.key, first.value = c.Seek(s.from)
		first.next = c.Next
		return first
	}
	if past, _ := c.Seek(s.to); past == nil {
		first.key, first.value = c.Last()
	} else {
		first.key, first.value = c.Prev()
	}
	first.next = c.Prev
	return first
}

// inLayer returns a cursor at the span's first key in a layer.
func (s span) inLayer(l *layer) (first cursor) {
	at := l.Iter()
	read := func(found bool) (key, value []byte) {
		if !found || bucketID(at.Key()[0]) != s.bucket {
			return nil, nil
		}
		return []byte(at.Key()[1:]), at.Value()
	}
	if !s.descending {
		first.key, first.value = read(at.Seek(layerKey(s.bucket, s.from)))
		first.next = func() (key, value []byte) { return read(at.Next()) }
		return first
	}
	if at.Seek(layerKey(s.bucket, s.to)) {
		first.key, first.value = read(at.Prev())
	} else {
		first.key, first.value = read(at.Last())
	}
	first.next = func() (key, value []byte) { return read(at.Prev()) }
	return first
}
