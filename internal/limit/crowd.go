package limit

import (
	"context"
	"net/netip"
	"sync"
	"time"

	"github.com/tengen-go/tengen/pkg/fault"
)

const (
	// An address's accounts may hold crowdStreams in one process. Past that, only
	// those with fewer than fewStreams get more, up to mostStreams: a few who watch
	// many boards cannot keep their neighbours from playing.
	crowdStreams, mostStreams = 1500, 2500
	fewStreams                = 8
)

// crowd counts this process's streams that have a login, by address.
type crowd struct {
	mu   sync.Mutex
	held map[seat]int
}

// seat is an account at an address. With no account, it is the whole address.
type seat struct {
	address netip.Addr
	account string
}

// hold counts a stream until ctx ends, or refuses it.
func (c *crowd) hold(ctx context.Context, address netip.Addr, account string) error {
	all, own := seat{address: network(address)}, seat{network(address), account}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.held[all] >= mostStreams || c.held[all] >= crowdStreams && c.held[own] >= fewStreams {
		return fault.SlowDown(10*time.Second, "rate.addressStreams", "Your address has {.count} streams open, and you can have no more; close one.",
			"count", c.held[all])
	}
	c.add(1, all, own)
	context.AfterFunc(ctx, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.add(-1, all, own)
	})
	return nil
}

func (c *crowd) add(streams int, seats ...seat) {
	for _, s := range seats {
		if c.held[s] += streams; c.held[s] == 0 {
			delete(c.held, s)
		}
	}
}
