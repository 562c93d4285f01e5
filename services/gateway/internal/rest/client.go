package rest

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// stallTimeout is how long a client may take to send a body or to take a write.
const stallTimeout = 15 * time.Second

// LimitStalls bounds how long a client can hold a request by not sending or not
// reading. The server's own timeouts cannot, since they would cut streams.
func LimitStalls(w http.ResponseWriter, r *http.Request) {
	// These fail only where a connection has no deadlines, or is already closed.
	control := http.NewResponseController(w)
	_ = control.SetWriteDeadline(time.Now().Add(2*stallTimeout + thinkingTimeout))
	if r.ContentLength != 0 {
		_ = control.SetReadDeadline(time.Now().Add(stallTimeout))
	}
}

// clientAddress returns the nearest address on the request's way that is not a
// trusted proxy. Whatever X-Forwarded-For says beyond it, a client may have made up.
func clientAddress(r *http.Request, trusted []netip.Prefix) netip.Addr {
	remote, _ := netip.ParseAddrPort(r.RemoteAddr)
	client := remote.Addr().Unmap().WithZone("")
	isTrusted := func() bool {
		return slices.ContainsFunc(trusted, func(p netip.Prefix) bool { return p.Contains(client) })
	}
	if !isTrusted() {
		return client
	}
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		before, err := netip.ParseAddr(strings.TrimSpace(hop))
		if err != nil || !isTrusted() {
			break
		}
		client = before.Unmap().WithZone("")
	}
	return client
}

// checkText refuses what gRPC could not carry.
func checkText(r *http.Request, params map[string]string) error {
	for name, value := range params {
		if !utf8.ValidString(value) {
			return fault.Invalid(name, "is not UTF-8")
		}
	}
	const longestToken = 4096
	for _, value := range r.Header["Authorization"] {
		if len(value) > longestToken || strings.ContainsFunc(value, func(c rune) bool { return c < ' ' || c > '~' }) {
			return fault.New(apiv1.Reason_UNAUTHENTICATED, "The access token is not valid.")
		}
	}
	if len(r.Header["Authorization"]) > 1 {
		return fault.New(apiv1.Reason_UNAUTHENTICATED, "Send only one Authorization header.")
	}
	return nil
}
