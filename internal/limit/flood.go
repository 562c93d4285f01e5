package limit

import (
	"context"
	"net/netip"
	"time"

	"golang.org/x/time/rate"

	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/pkg/fault"
)

// What one address may ask of one process, at once and then each second: calls of any
// kind, and bytes of large files. The latter are a part of what a gateway takes in all.
const (
	floodBurst, floodRate = 1000, 200
	fileBurst, fileRate   = 2 << 20, 256 << 10
)

// Flood is the limit that each process keeps for itself, in memory, so that a
// flood costs the store nothing.
type Flood struct {
	calls, files perClient[netip.Addr, *rate.Limiter]
}

// NewFlood returns a limit that has counted nothing yet.
func NewFlood() *Flood {
	return &Flood{calls: newBuckets[netip.Addr](floodRate, floodBurst), files: newBuckets[netip.Addr](fileRate, fileBurst)}
}

// Allow refuses a call from an address that has made too many.
func (f *Flood) Allow(address netip.Addr) error {
	if !f.calls.of(network(address)).Allow() {
		return fault.SlowDown(time.Second, "rate.addressCalls", "Too many calls from your address; at most {.max} a second are taken.",
			"max", floodRate)
	}
	return nil
}

// AllowFile refuses a large file from an address that has sent too many.
func (f *Flood) AllowFile(address netip.Addr, bytes int) error {
	if !f.files.of(network(address)).AllowN(time.Now(), bytes) {
		wait := time.Duration(bytes) * time.Second / fileRate
		return fault.SlowDown(wait, "rate.addressFiles", "Too many large files from your address; at most {.maxKib} KiB a second are taken.",
			"maxKib", fileRate>>10)
	}
	return nil
}

// AddressOf returns what a call's client is known by in the limits by address.
func AddressOf(ctx context.Context) string { return network(rpc.OriginOf(ctx).Address).String() }

// network returns what counts as one client: an IPv6 user has a whole /64.
func network(address netip.Addr) netip.Addr {
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return address
}
