package kube

import (
	"math/rand/v2"
	"net"
	"net/netip"
	"regexp"
	"strconv"
	"sync"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// network maps the pods' addresses and ports to this machine's. The API server refuses a
// loopback address for a pod, so it is told one from a range for documentation, which
// nothing calls. The ports move since the machine may use them on all of its addresses.
type network struct {
	tb     testing.TB
	subnet [2]byte

	mu    sync.Mutex
	last  netip.Addr
	ports map[string]string
}

func newNetwork(tb testing.TB) *network {
	return &network{
		tb: tb, subnet: [2]byte{byte(1 + rand.N(250)), byte(rand.N(250))},
		last: netip.MustParseAddr("192.0.2.0"), ports: map[string]string{},
	}
}

func (n *network) newPodIP() netip.Addr {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.last = n.last.Next()
	return n.last
}

func (n *network) host(pod netip.Addr) netip.Addr {
	return netip.AddrFrom4([4]byte{127, n.subnet[0], n.subnet[1], pod.As4()[3]})
}

func (n *network) port(inCluster string) string {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.ports[inCluster] == "" {
		_, n.ports[inCluster], _ = net.SplitHostPort(testenv.FreeAddr(n.tb))
	}
	return n.ports[inCluster]
}

func (n *network) address(pod netip.Addr, port int) string {
	return net.JoinHostPort(n.host(pod).String(), n.port(strconv.Itoa(port)))
}

var flagWithPort = regexp.MustCompile(`^(--[a-z]+=(?:http://)?)(.*):(\d+)$`)

// localize rewrites an argument that ends in a port. No host, or 127.0.0.1, is the pod itself.
func (n *network) localize(pod netip.Addr, arg string) string {
	parts := flagWithPort.FindStringSubmatch(arg)
	if parts == nil {
		return arg
	}
	host := parts[2]
	if host == "" || host == "127.0.0.1" {
		host = n.host(pod).String()
	}
	return parts[1] + net.JoinHostPort(host, n.port(parts[3]))
}
