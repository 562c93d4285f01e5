package limit

import (
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

// mostClients is how many clients a process keeps each count for. The one that has
// been quiet for longest makes room, and starts afresh if it comes back.
const mostClients = 1 << 16

// perClient holds one value for each client that has called lately.
type perClient[K comparable, V any] struct {
	values *lru.Cache[K, V]
	fresh  func() V
}

func newPerClient[K comparable, V any](fresh func() V) perClient[K, V] {
	values, _ := lru.New[K, V](mostClients) // It refuses only a size below 1.
	return perClient[K, V]{values, fresh}
}

// of returns a client's value, which it makes if the client is new.
func (p perClient[K, V]) of(client K) V {
	if value, known := p.values.Get(client); known {
		return value
	}
	value := p.fresh()
	if rival, known, _ := p.values.PeekOrAdd(client, value); known {
		return rival
	}
	return value
}

// newBuckets returns a token bucket for each client, which starts full.
func newBuckets[K comparable](refill rate.Limit, burst int) perClient[K, *rate.Limiter] {
	return newPerClient[K](func() *rate.Limiter { return rate.NewLimiter(refill, burst) })
}
