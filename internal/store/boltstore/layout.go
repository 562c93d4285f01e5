package boltstore

import (
	"encoding/binary"
	"slices"

	bolt "go.etcd.io/bbolt"

	"github.com/tengen-go/tengen/internal/store"
)

// bucketID numbers a bucket of the file, in the journal too.
type bucketID byte

// The buckets. Names in keys carry their length, so that no name can run into the
// next. Shared indexes belong to the zero Key, which no entity has.
const (
	entitiesBucket bucketID = iota // kind, ID → version, value
	logsBucket                     // kind, ID, log → length; kind, ID, log, number → entry
	scoresBucket                   // kind, ID, index, member → score
	orderBucket                    // kind, ID, index, score, member → nothing
)

var bucketNames = [...][]byte{[]byte("records"), []byte("logs"), []byte("scores"), []byte("order")}

func createBuckets(tx *bolt.Tx) error {
	for _, name := range bucketNames {
		if _, err := tx.CreateBucketIfNotExists(name); err != nil {
			return err
		}
	}
	return nil
}

// entityKey is an entity's key, and the start of the keys of all that it owns.
func entityKey(key store.Key) []byte {
	return appendName(appendName(make([]byte, 0, 64), key.Kind), key.ID)
}

// partPrefix is the start of the keys of one log or index.
func partPrefix(owner store.Key, name string) []byte {
	return slices.Clip(appendName(entityKey(owner), name))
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
