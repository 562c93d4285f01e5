package limit

import "sync"

// generation is how many keys a [recent] takes before it forgets the older ones.
const generation = 1 << 15

// recent is a map of bounded size that keeps the keys used most lately.
type recent[K comparable, V any] struct {
	mu         sync.Mutex
	young, old map[K]V
}

// update replaces a key's value, which is the zero V for a key not known.
func (r *recent[K, V]) update(key K, change func(V) V) {
	r.mu.Lock()
	defer r.mu.Unlock()
	value, ok := r.young[key]
	if !ok {
		value = r.old[key]
		if r.young == nil || len(r.young) >= generation {
			r.young, r.old = map[K]V{}, r.young
		}
	}
	r.young[key] = change(value)
}
