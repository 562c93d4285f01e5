package boltstore

import (
	"bytes"
	"iter"
	"slices"

	bolt "go.etcd.io/bbolt"
)

// view is the store at one moment: layers, newest first, over the bbolt file. The
// keys and values that it gives last only as long as its transaction.
type view struct {
	layers []*layer
	tx     *bolt.Tx
	opened [len(bucketNames)]*bolt.Bucket
}

func (v *view) bucket(id bucketID) *bolt.Bucket {
	if v.opened[id] == nil {
		v.opened[id] = v.tx.Bucket(bucketNames[id])
	}
	return v.opened[id]
}

// get returns nil for a key that is not there.
func (v *view) get(id bucketID, key []byte) []byte {
	inLayer := layerKey(id, key)
	for _, l := range v.layers {
		if value, found := l.Get(inLayer); found {
			return value
		}
	}
	return v.bucket(id).Get(key)
}

// put and delete change the newest layer, which must be the caller's own.
func (v *view) put(id bucketID, key, value []byte) {
	v.layers[0].Set(layerKey(id, key), append([]byte{}, value...))
}

func (v *view) delete(id bucketID, key []byte) { v.layers[0].Set(layerKey(id, key), nil) }

func (v *view) deletePrefix(id bucketID, prefix []byte) {
	// A layer must not change while it is scanned.
	var keys [][]byte
	for key := range v.withPrefix(id, prefix) {
		keys = append(keys, key)
	}
	for _, key := range keys {
		v.delete(id, key)
	}
}

func (v *view) withPrefix(id bucketID, prefix []byte) iter.Seq2[[]byte, []byte] {
	return v.scan(span{bucket: id, from: prefix, to: pastPrefix(prefix)})
}

// scan yields the keys of a span with their values. Of the layers and the file, the
// newest that has a key decides.
func (v *view) scan(s span) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		cursors := make([]cursor, 0, len(v.layers)+1)
		for _, l := range v.layers {
			cursors = append(cursors, s.inLayer(l))
		}
		cursors = append(cursors, s.inFile(v.bucket(s.bucket)))
		for {
			cursors = slices.DeleteFunc(cursors, func(c cursor) bool { return !s.has(c.key) })
			if len(cursors) == 0 {
				return
			}
			first := slices.MinFunc(cursors, s.order)
			if first.value != nil && !yield(first.key, first.value) {
				return
			}
			for i := range cursors {
				if c := &cursors[i]; bytes.Equal(c.key, first.key) {
					c.key, c.value = c.next()
				}
			}
		}
	}
}
