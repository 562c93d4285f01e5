package search

import (
	"math"
	"sync"

	"github.com/tengen-go/tengen/services/bot/internal/position"
)

// cacheSize views take 7 MB, and hold the last move's search of several hundred games.
const cacheSize = 1 << 15

// A cache remembers views, so that a search need not evaluate again what the
// search of the move before did. A new view replaces the one in its place.
type cache struct {
	mu      sync.Mutex
	entries [cacheSize]struct {
		key  uint64
		view view
	}
}

// shared serves all searchers, because a game's moves go to whichever is free.
var shared cache

// keyOf hashes all that the net is told about a position.
func keyOf(pos *position.Position) uint64 {
	b := &pos.Board
	key, ko := b.SituationHash(pos.ToMove), b.Ko()
	for _, part := range [...]uint64{
		uint64(b.Size()), uint64(ko.Point), uint64(ko.Color), uint64(pos.Rules), math.Float64bits(pos.Bonus()),
		uint64(pos.Recent[0]), uint64(pos.Recent[1]), uint64(pos.Recent[2]),
	} {
		key = (key ^ part) * 0x9e3779b97f4a7c15
		key ^= key >> 32
	}
	return key
}

func (c *cache) get(key uint64, v *view) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	entry := &c.entries[key%cacheSize]
	*v = entry.view
	return entry.key == key && v.count > 0
}

func (c *cache) put(key uint64, v *view) {
	c.mu.Lock()
	defer c.mu.Unlock()
	entry := &c.entries[key%cacheSize]
	entry.key, entry.view = key, *v
}
