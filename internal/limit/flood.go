package limit

import (
	"net/netip"
	"time"

	"golang.org/x/time/rate"

	"github.com/tengen-go/tengen/internal/recent"
	"github.com/tengen-go/tengen/pkg/fault"
)

// What one address may ask of one process, at once and then each second: calls of any
// kind, and bytes of large files. The latter are a part of what a gateway takes in all.
const (
	floodBurst, floodRate = 1000, 200
	fileBurst, fileRate   = 2 << 20, 256 << 10
)

// Flood is the limit that each process keeps for itself, in memory, so that a
// flood costs the store nothing. The zero Flood is ready to use.
type Flood struct {
	calls, files buckets
}

// Allow refuses a call from an address that has made too many.
func (f *Flood) Allow(address netip.Addr) error {
	if !f.calls.take(address, 1, floodRate, floodBurst) {
		return fault.RateLimited(time.Second, "Too many calls from your address; at most %d a second are taken.", floodRate)
	}
	return nil
}

// AllowFile refuses a large file from an address that has sent too many.
func (f *Flood) AllowFile(address netip.Addr, bytes int) error {
	if !f.files.take(address, bytes, fileRate, fileBurst) {
		wait := time.Duration(bytes) * time.Second / fileRate
		return fault.RateLimited(wait, "Too many large files from your address; at most %d KiB a second are taken.", fileRate>>10)
	}
	return nil
}

// buckets holds a token bucket for each client.
type buckets struct {
	clients recent.Map[netip.Addr, *rate.Limiter]
}

func (b *buckets) take(address netip.Addr, n int, refill rate.Limit, burst int) (taken bool) {
	b.clients.Update(network(address), func(limiter *rate.Limiter) *rate.Limiter {
		if limiter == nil {
			limiter = rate.NewLimiter(refill, burst)
		}
		taken = limiter.AllowN(time.Now(), n)
		return limiter
	})
	return taken
}

// network returns what counts as one client: an IPv6 user has a whole /64.
func network(address netip.Addr) netip.Addr {
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return address
}
