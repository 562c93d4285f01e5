package rest

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"time"
)

// stallTimeout is how long a client may take to send a body or to take a write.
const stallTimeout = 15 * time.Second

// LimitStalls bounds how long a client can hold a request by not sending or not
// reading. The server's own timeouts cannot, since they would cut streams.
func LimitStalls(w http.ResponseWriter, r *http.Request) {
	// These fail only where a connection has no deadlines, or is already closed.
	control := http.NewResponseController(w)
	_ = control.SetWriteDeadline(time.Now().Add(2 * stallTimeout))
	if r.ContentLength != 0 {
		_ = control.SetReadDeadline(time.Now().Add(stallTimeout))
	}
}

// ClientAddress returns the nearest address on the request's way that is not a
// trusted proxy. Whatever X-Forwarded-For says beyond it, a client may have made up.
func ClientAddress(r *http.Request, trusted []netip.Prefix) netip.Addr {
	remote, _ := netip.ParseAddrPort(r.RemoteAddr)
	client := remote.Addr().Unmap().WithZone("")
	isTrusted := func() bool {
		return slices.ContainsFunc(trusted, func(p netip.Prefix) bool { return p.Contains(client) })
	}
	if !isTrusted() {
		return client
	}
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		before, err := parseHop(strings.TrimSpace(hop))
		if err != nil || !isTrusted() {
			break
		}
		client = before.Unmap().WithZone("")
	}
	return client
}

// parseHop reads an entry of X-Forwarded-For, to which some proxies add the client's port.
func parseHop(hop string) (netip.Addr, error) {
	if withPort, err := netip.ParseAddrPort(hop); err == nil {
		return withPort.Addr(), nil
	}
	return netip.ParseAddr(strings.Trim(hop, "[]"))
}
