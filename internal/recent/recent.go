// Package recent is a map of bounded size that keeps the keys written most lately.
package recent

import "sync"

// generation is how many keys a Map takes before it forgets the older ones. It
// holds up to twice that.
const generation = 1 << 15

// Map is safe for concurrent use. The zero Map is empty.
type Map[K comparable, V any] struct {
	mu         sync.Mutex
	young, old map[K]V
}

// Get returns a key's value, if it is still known.
func (m *Map[K, V]) Get(key K) (V, bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	value, ok := m.young[key]
	if !ok {
		value, ok = m.old[key]
	}
	return value, ok
}

// Set replaces a key's value.
func (m *Map[K, V]) Set(key K, value V) { m.Update(key, func(V) V { return value }) }

// Update changes a key's value, which is the zero V for a key not known.
func (m *Map[K, V]) Update(key K, change func(V) V) {
	m.mu.Lock()
	defer m.mu.Unlock()
	value, ok := m.young[key]
	if !ok {
		value = m.old[key]
		delete(m.old, key)
		if m.young == nil || len(m.young) >= generation {
			m.young, m.old = map[K]V{}, m.young
		}
	}
	m.young[key] = change(value)
}

// Delete forgets a key.
func (m *Map[K, V]) Delete(key K) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.young, key)
	delete(m.old, key)
}
