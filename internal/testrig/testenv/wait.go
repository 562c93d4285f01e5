package testenv

import (
	"testing"
	"time"
)

// Patience is how long a test waits for what should come at once. It is long so
// that a busy machine fails no test.
const Patience = 45 * time.Second

// Eventually polls until done reports true. It is for the state of another
// process, which gives no signal to wait on.
func Eventually(tb testing.TB, what string, done func() bool) {
	tb.Helper()
	deadline := time.Now().Add(Patience)
	for pause := time.Millisecond; !done(); pause = min(2*pause, 50*time.Millisecond) {
		if time.Now().After(deadline) {
			tb.Fatalf("waited %v for %s", Patience, what)
		}
		time.Sleep(pause)
	}
}
