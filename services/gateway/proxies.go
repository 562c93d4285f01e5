package gateway

import (
	"log/slog"
	"net/http"
	"net/netip"
	"slices"
	"sync"

	"github.com/tengen-go/tengen/services/gateway/internal/rest"
)

// mostProxiesNamed bounds the log, since any client can send the header.
const mostProxiesNamed = 4

// untrustedProxies logs each peer whose X-Forwarded-For is ignored, once. Believing it
// unasked would let clients choose their addresses.
type untrustedProxies struct {
	trusted []netip.Prefix
	logger  *slog.Logger

	mu sync.Mutex
	// These are counted apart, so that strangers cannot hide the operator's own proxy.
	private, public []netip.Addr
}

func (u *untrustedProxies) notice(r *http.Request) {
	if u == nil || r.Header["X-Forwarded-For"] == nil {
		return
	}
	peer := rest.ClientAddress(r, nil)
	if !slices.ContainsFunc(u.trusted, func(p netip.Prefix) bool { return p.Contains(peer) }) && u.admit(peer) {
		u.logger.WarnContext(r.Context(),
			"X-Forwarded-For is ignored, so all players behind this peer share one address's limits: if it is your proxy, name it with --trusted-proxy", "proxy", peer)
	}
}

// admit reports whether a peer is new, and there is room to name it.
func (u *untrustedProxies) admit(peer netip.Addr) bool {
	u.mu.Lock()
	defer u.mu.Unlock()
	named := &u.public
	if peer.IsLoopback() || peer.IsPrivate() {
		named = &u.private
	}
	if len(*named) == mostProxiesNamed || slices.Contains(*named, peer) {
		return false
	}
	*named = append(*named, peer)
	return true
}
