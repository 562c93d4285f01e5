package boltstore

import (
	"sync"
	"sync/atomic"

	"github.com/tidwall/btree"
)

// layer holds changes that the bbolt file may lack. A key is a [bucketID] and then
// the key within that bucket. A nil value is a deletion.
type layer = btree.Map[string, []byte]

func layerKey(id bucketID, key []byte) string { return string(rune(id)) + string(key) }

// memory holds what the journal holds: a layer for the generation that is being
// written, and one for the generation before, which no longer changes.
type memory struct {
	mu           sync.Mutex
	newer, older *layer
	// drops counts the times that a layer was dropped.
	drops atomic.Int64
}

// add shows changes to readers, all at once, and returns how many are deletions.
func (m *memory) add(changes *layer) (deletions int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	changes.Scan(func(key string, value []byte) bool {
		if m.newer.Set(key, value); value == nil {
			deletions++
		}
		return true
	})
	return deletions
}

// restart begins an empty newer layer. The file must have all that is dropped.
func (m *memory) restart(older *layer) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.newer, m.older = &layer{}, older
	m.drops.Add(1)
}

// layers returns the layers as they are now, newest first, and the count of drops.
// A layer's copy shares its nodes until one of them is written.
func (m *memory) layers() ([]*layer, int64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return []*layer{m.newer.Copy(), m.older}, m.drops.Load()
}
