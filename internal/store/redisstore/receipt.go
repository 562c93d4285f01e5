package redisstore

import (
	"crypto/rand"
	_ "embed" // for the script
	"sync"

	"github.com/redis/go-redis/v9"
)

//go:embed receipt.lua
var receiptSource string

// onceScript makes a script that is safe to send again, as go-redis does when a
// reply is lost. It is called through [receipt.script].
func onceScript(source string) *redis.Script { return redis.NewScript(receiptSource + source) }

// receipt is a key in which a script leaves its answer, for a second sending to
// find. The entity's version cannot do that: others may have committed since.
type receipt struct {
	key   string
	calls int64
}

// script numbers a new call.
func (r *receipt) script(script *redis.Script, keys []string, args []any) scriptCall {
	r.calls++
	return scriptCall{script, append(keys, r.key), append(args, r.calls)}
}

// receipts lends out a partition's receipts, each to one call at a time. Redis
// thus holds as many as there were calls at once, and not one for every commit.
type receipts struct {
	mu   sync.Mutex
	free []*receipt
}

func (rs *receipts) take(p partition) *receipt {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if len(rs.free) == 0 {
		return &receipt{key: p.prefix() + "receipt:" + rand.Text()}
	}
	r := rs.free[len(rs.free)-1]
	rs.free = rs.free[:len(rs.free)-1]
	return r
}

func (rs *receipts) release(r *receipt) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	rs.free = append(rs.free, r)
}
