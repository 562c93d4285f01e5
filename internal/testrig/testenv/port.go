package testenv

import (
	"math/rand/v2"
	"net"
	"strconv"
	"sync"
	"syscall"
	"testing"
)

var givenPorts sync.Map

// FreeAddr returns a loopback address for a process that must know it before it
// starts, or come back on it. The port is below those that the system hands to
// outgoing connections, so none of those takes it meanwhile.
func FreeAddr(tb testing.TB) string {
	tb.Helper()
	// A process that another test starts meanwhile would hold the probe's port until it
	// has run its program, and so perhaps until after this has returned.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	var err error
	for range 100 {
		// Browsers refuse port 10080, and none above it.
		port := 10100 + rand.N(22000)
		if _, given := givenPorts.LoadOrStore(port, true); given {
			continue
		}
		var listener net.Listener
		if listener, err = net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port))); err == nil {
			_ = listener.Close()
			return listener.Addr().String()
		}
	}
	tb.Fatalf("found no free port: %v", err)
	return ""
}
