package boardstore

import (
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/tengen-go/tengen/services/study/internal/boards/board"
)

const (
	cachedBoards, cachedBytes = 10_000, 64 << 20
	// About what these take in memory, beyond their text.
	nodeBytes, smallBytes = 350, 100
)

// cache keeps the boards that were used last, within a budget of memory.
type cache struct {
	mu     sync.Mutex
	boards *simplelru.LRU[string, *board.Board]
	bytes  int
}

func newCache() *cache {
	c := &cache{}
	// It refuses only a size below 1.
	c.boards, _ = simplelru.NewLRU(cachedBoards, func(_ string, b *board.Board) { c.bytes -= weigh(b) })
	return c
}

// weigh counts a board's bytes several times over, for its marks and properties.
func weigh(b *board.Board) int {
	return 4*b.Bytes() + nodeBytes*len(b.Nodes) + smallBytes*(len(b.People)+len(b.Receipts))
}

func (c *cache) get(id string) *board.Board {
	c.mu.Lock()
	defer c.mu.Unlock()
	b, _ := c.boards.Get(id)
	return b
}

func (c *cache) put(b *board.Board) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.boards.Remove(b.Head.GetId())
	c.boards.Add(b.Head.GetId(), b)
	for c.bytes += weigh(b); c.bytes > cachedBytes; {
		c.boards.RemoveOldest()
	}
}

func (c *cache) remove(id string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.boards.Remove(id)
}
