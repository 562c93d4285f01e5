package recent

import "testing"

func TestOnlyKeysInUseAreKept(t *testing.T) {
	var m Map[int, int]
	const busy, rounds = -1, 3 * generation
	for i := range rounds {
		m.Set(i, i)
		m.Update(busy, func(n int) int { return n + 1 })
	}
	if n, _ := m.Get(busy); n != rounds {
		t.Errorf("the busy key counts %d, want %d", n, rounds)
	}
	if _, ok := m.Get(0); ok || len(m.young)+len(m.old) > 2*generation {
		t.Errorf("the first key is known: %t, among %d", ok, len(m.young)+len(m.old))
	}
	const older = rounds - generation
	if n, _ := m.Get(older); n != older {
		t.Errorf("a recent key has %d, want %d", n, older)
	}
	m.Delete(older)
	if _, ok := m.Get(older); ok {
		t.Error("a deleted key is known")
	}
}
