package archive

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"sort"
	"sync/atomic"

	"github.com/tengen-go/tengen/internal/store"
)

// ownKind is the kind of the entities that the archive keeps in the first tier.
// They are left out of dumps, which know no tiers.
const ownKind = "archive"

// Stored data depends on these.
const (
	buckets   = 256
	printSize = 4
)

// idSet remembers each ID that has been archived, by five bytes of its hash: one
// picks a bucket's entity, whose value holds the other four, sorted. Nothing is ever
// taken out. A wrong "yes", which only costs a query, comes once in 100,000 times
// when ten million are in.
type idSet struct {
	store store.Store
	// cached holds each bucket as it was last read, which is good for a "yes".
	cached [buckets]atomic.Pointer[[]byte]
}

func placeOf(id string) (bucket byte, key store.Key, fingerprint []byte) {
	sum := sha256.Sum256([]byte(id))
	return sum[0], store.Key{Kind: ownKind, ID: fmt.Sprintf("%02x", sum[0])}, sum[1:][:printSize]
}

// search returns where in a bucket's value a fingerprint is, or belongs. The value's
// first byte is its format.
func search(value, fingerprint []byte) (at int, there bool) {
	i, there := sort.Find(len(value)/printSize, func(i int) int { return bytes.Compare(fingerprint, value[1+i*printSize:][:printSize]) })
	return 1 + i*printSize, there
}

func (s *idSet) has(ctx context.Context, id string) (bool, error) {
	bucket, key, fingerprint := placeOf(id)
	if cached := s.cached[bucket].Load(); cached != nil {
		if _, there := search(*cached, fingerprint); there {
			return true, nil
		}
	}
	entity, err := s.store.Get(ctx, key)
	if exists, err := found(err); !exists {
		return false, err
	}
	s.cached[bucket].Store(&entity.Value)
	_, there := search(entity.Value, fingerprint)
	return there, nil
}

// add never trusts the cache, which may know of a commit that a failover has lost.
func (s *idSet) add(ctx context.Context, id string) error {
	_, key, fingerprint := placeOf(id)
	_, err := store.Update(ctx, s.store, key, func(entity store.Entity) (commit *store.Commit, _ struct{}, _ error) {
		if entity.Version == 0 {
			entity.Value = []byte{store.Format}
		}
		if at, there := search(entity.Value, fingerprint); !there {
			commit = &store.Commit{Value: slices.Insert(entity.Value, at, fingerprint...), MakesRoom: true}
		}
		return commit, struct{}{}, nil
	})
	return err
}
