package limit

import (
	"net/netip"
	"time"

	"golang.org/x/time/rate"

	"github.com/tengen-go/tengen/internal/recent"
	"github.com/tengen-go/tengen/pkg/fault"
)

// What one address may ask of one process, whatever the calls are.
const (
	floodRate  = 200
	floodBurst = 1000
)

// Flood is the limit that each process keeps for itself, in memory, so that a
// flood costs the store nothing. The zero Flood is ready to use.
type Flood struct {
	clients recent.Map[netip.Addr, *rate.Limiter]
}

// Allow refuses a call from an address that has made too many.
func (f *Flood) Allow(address netip.Addr) (err error) {
	f.clients.Update(network(address), func(limiter *rate.Limiter) *rate.Limiter {
		if limiter == nil {
			limiter = rate.NewLimiter(floodRate, floodBurst)
		}
		if !limiter.Allow() {
			err = fault.RateLimited(time.Second, "Too many calls from your address; at most %d a second are taken.", floodRate)
		}
		return limiter
	})
	return err
}

// network returns what counts as one client: an IPv6 user has a whole /64.
func network(address netip.Addr) netip.Addr {
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return address
}
