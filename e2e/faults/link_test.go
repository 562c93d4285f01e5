//go:build linux

package faults

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/Shopify/toxiproxy/v2"
	"github.com/rs/zerolog"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// links are toxiproxy's proxies, each in front of one process.
type links struct {
	t       *testing.T
	proxies []*toxiproxy.Proxy
}

// add returns the address of a new link to an address.
func (l *links) add(address string) string {
	server := toxiproxy.NewServer(toxiproxy.NewMetricsContainer(nil), zerolog.Nop())
	proxy := toxiproxy.NewProxy(server, address, testenv.FreeAddr(l.t), address)
	must.Do(proxy.Start())
	l.t.Cleanup(proxy.Stop)
	l.proxies = append(l.proxies, proxy)
	return proxy.Listen
}

// faults returns the faults of a link, which is any of these each time.
func (l *links) faults(to string) []injection {
	pick := func(rng *rand.Rand) *toxiproxy.Proxy { return l.proxies[rng.IntN(len(l.proxies))] }
	poison := func(toxic string) func(*rand.Rand) {
		return func(rng *rand.Rand) {
			proxy := pick(rng)
			must.Get(proxy.Toxics.AddToxicJson(strings.NewReader(toxic)))
			briefly(rng)
			proxy.Toxics.ResetToxics(l.t.Context())
		}
	}
	return []injection{
		{"cut a link to " + to, func(rng *rand.Rand) {
			proxy := pick(rng)
			proxy.Stop()
			briefly(rng)
			must.Do(proxy.Start())
		}},
		{"slow a link to " + to, poison(`{"type": "latency", "stream": "upstream", "attributes": {"latency": 150, "jitter": 150}}`)},
		{"drop the replies on a link to " + to, poison(`{"type": "timeout", "stream": "downstream", "attributes": {"timeout": 0}}`)},
	}
}

// briefly lets a fault last for a while that may or may not count as an outage.
func briefly(rng *rand.Rand) { time.Sleep(time.Duration(100+rng.IntN(1600)) * time.Millisecond) }
