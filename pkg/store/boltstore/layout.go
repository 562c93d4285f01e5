package boltstore

import (
	"bytes"
	"encoding/binary"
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

func deletePrefix(b *bolt.Bucket, prefix []byte) error {
	// A bbolt cursor may skip keys once its bucket has changed, so list first.
	var keys [][]byte
	c := b.Cursor()
	for k, _ := c.Seek(prefix); bytes.HasPrefix(k, prefix); k, _ = c.Next() {
		keys = append(keys, bytes.Clone(k))
	}
	for _, k := range keys {
		if err := b.Delete(k); err != nil {
			return err
		}
	}
	return nil
}
