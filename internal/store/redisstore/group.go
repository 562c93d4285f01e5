package redisstore

import (
	"bytes"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/redis/go-redis/v9"
)

const (
	defaultCommitWindow = 4 * time.Millisecond
	// fullGroup is how many commits leave without waiting for more.
	fullGroup = 8
	// After vainWaits groups of one in a row, the next unheld commits do not wait. That
	// spares a caller who is alone and makes one commit after another.
	vainWaits, unheld = 4, 64
)

// grouper sends commits that come close together in one round trip. Most of what a
// lone commit costs Redis is waking up and syncing its file, and a group shares that.
// A commit waits only until a window has passed since the last ones left.
type grouper struct {
	window time.Duration
	// send runs a group's scripts.
	send func([]scriptCall) []*redis.Cmd

	mu       sync.Mutex
	lastLeft time.Time
	waiting  *group
	// vain counts the groups of one in a row, and free the commits that need not wait.
	vain, free int
}

type group struct {
	calls   []scriptCall
	timer   *time.Timer
	replies []*redis.Cmd
	done    chan struct{}
}

// run returns a script's reply, or nil if the caller should send it alone, at once.
func (g *grouper) run(ctx context.Context, call scriptCall) *redis.Cmd {
	joined, place := g.join(call)
	if joined == nil {
		return nil
	}
	select {
	case <-joined.done:
		return joined.replies[place]
	case <-ctx.Done():
		return redis.NewCmdResult(nil, ctx.Err())
	}
}

func (g *grouper) join(call scriptCall) (joined *group, place int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.waiting == nil {
		wait := g.window - time.Since(g.lastLeft)
		if wait <= 0 || g.free > 0 {
			g.lastLeft, g.free = time.Now(), max(g.free-1, 0)
			return nil, 0
		}
		next := &group{done: make(chan struct{})}
		next.timer = time.AfterFunc(wait, func() { g.leave(next) })
		g.waiting = next
	}
	// The caller may give up, and use its bytes again, before they are sent.
	call.args = slices.Clone(call.args)
	for i, arg := range call.args {
		if data, ok := arg.([]byte); ok {
			call.args[i] = bytes.Clone(data)
		}
	}
	joined = g.waiting
	if joined.calls = append(joined.calls, call); len(joined.calls) == fullGroup {
		if g.waiting = nil; joined.timer.Stop() {
			go g.leave(joined)
		}
	}
	return joined, len(joined.calls) - 1
}

func (g *grouper) leave(leaving *group) {
	g.mu.Lock()
	if g.waiting == leaving {
		g.waiting = nil
	}
	g.lastLeft = time.Now()
	if g.vain++; len(leaving.calls) > 1 {
		g.vain = 0
	} else if g.vain == vainWaits {
		g.vain, g.free = 0, unheld
	}
	g.mu.Unlock()
	leaving.replies = g.send(leaving.calls)
	close(leaving.done)
}
