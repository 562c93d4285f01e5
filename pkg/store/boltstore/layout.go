package boltstore

import (
	"bytes"
	"encoding/binary"
	"iter"
	"slices"

	bolt "go.etcd.io/bbolt"

	"github.com/tengen-go/tengen/pkg/store"
)

// The file's buckets. Names in keys carry their length, so that no name can run
// into the next. Shared indexes belong to the zero Key, which no record has.
var (
	recordsBucket = []byte("records") // kind, ID → version, value
	logsBucket    = []byte("logs")    // kind, ID, log → length; kind, ID, log, number → entry
	scoresBucket  = []byte("scores")  // kind, ID, index, member → score
	orderBucket   = []byte("order")   // kind, ID, index, score, member → nothing
)

func createBuckets(tx *bolt.Tx) error {
	for _, name := range [][]byte{recordsBucket, logsBucket, scoresBucket, orderBucket} {
		if _, err := tx.CreateBucketIfNotExists(name); err != nil {
			return err
		}
	}
	return nil
}

// recordKey is a record's key, and the start of the keys of all that it owns.
func recordKey(key store.Key) []byte {
	return appendName(appendName(nil, key.Kind), key.ID)
}

// partPrefix is the start of the keys of one log or index.
func partPrefix(owner store.Key, name string) []byte {
	return slices.Clip(appendName(recordKey(owner), name))
}

func appendName(b []byte, name string) []byte {
	return append(binary.AppendUvarint(b, uint64(len(name))), name...)
}

func cutName(b []byte) (name string, rest []byte) {
	length, width := binary.Uvarint(b)
	return string(b[width:][:length]), b[width:][length:]
}

const numberSize = 8

// appendNumber writes n so that bytes sort as numbers do.
func appendNumber(b []byte, n int64) []byte {
	return binary.BigEndian.AppendUint64(b, uint64(n)^1<<63)
}

func readNumber(b []byte) int64 {
	return int64(binary.BigEndian.Uint64(b) ^ 1<<63)
}

// pastNumbers sorts after every key that is prefix and then a number.
func pastNumbers(prefix []byte) []byte {
	return slices.Concat(prefix, bytes.Repeat([]byte{0xff}, numberSize+1))
}

// seekBefore moves to the last key that is less than bound.
func seekBefore(c *bolt.Cursor, bound []byte) (key, value []byte) {
	if key, _ := c.Seek(bound); key == nil {
		return c.Last()
	}
	return c.Prev()
}

// withPrefix yields the keys that start with prefix, and their values.
func withPrefix(b *bolt.Bucket, prefix []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		c := b.Cursor()
		k, v := c.Seek(prefix)
		for bytes.HasPrefix(k, prefix) && yield(k, v) {
			k, v = c.Next()
		}
	}
}

func deletePrefix(b *bolt.Bucket, prefix []byte) error {
	// A bbolt cursor may skip keys once its bucket has changed, so list first.
	var keys [][]byte
	for k := range withPrefix(b, prefix) {
		keys = append(keys, bytes.Clone(k))
	}
	for _, k := range keys {
		if err := b.Delete(k); err != nil {
			return err
		}
	}
	return nil
}
