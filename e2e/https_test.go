package e2e

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// caddyDomain is one for which Caddy makes a certificate itself, and asks no authority.
const caddyDomain = "tengen.localhost"

// startCaddy runs the shipped Caddyfile on loopback in front of a gateway. It returns a
// function that gives the client of a visitor at a loopback address.
func startCaddy(t *testing.T, gateway string) (visitor func(address string) *http.Client) {
	program, dir, secure := testenv.Program(t, "caddy"), t.TempDir(), testenv.FreeAddr(t)
	_, config := deployFile(t, "Caddyfile")
	ports := fmt.Sprintf("\n{\ndefault_bind 127.0.0.1\nhttps_port %d\nhttp_port %d\n", netip.MustParseAddrPort(secure).Port(), netip.MustParseAddrPort(testenv.FreeAddr(t)).Port())
	if !strings.Contains(config, "\n{\n") || !strings.Contains(config, "skip_install_trust") || !strings.Contains(config, "admin off") {
		t.Fatal("this Caddyfile would open ports or install a certificate on this machine")
	}
	path := filepath.Join(dir, "Caddyfile")
	must.Succeed(t, os.WriteFile(path, []byte(strings.NewReplacer("\n{\n", ports, "gateway:8080", gateway).Replace(config)), 0o600))
	caddy := testenv.NewProcess(t, "caddy", program, []string{"run", "--config", path}, []string{"HOME=" + dir, "XDG_DATA_HOME=" + dir, "TENGEN_DOMAIN=" + caddyDomain})
	caddy.Start()
	roots := x509.NewCertPool()
	visitor = func(address string) *http.Client {
		dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(address)}}
		dial := func(ctx context.Context, network, _ string) (net.Conn, error) {
			return dialer.DialContext(ctx, network, secure)
		}
		return &http.Client{Transport: &http.Transport{DialContext: dial, TLSClientConfig: &tls.Config{RootCAs: roots}}}
	}
	caddy.Await("a certificate", func() bool {
		root, _ := os.ReadFile(filepath.Join(dir, "caddy", "pki", "authorities", "local", "root.crt"))
		roots.AppendCertsFromPEM(root)
		response, err := visitor("127.0.0.1").Get("https://" + caddyDomain + "/readyz")
		return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
	})
	return visitor
}

func TestTheHTTPSStepsTrustWhereverDockerPutsCaddy(t *testing.T) {
	checkout := linkedCheckout(t)
	// An editor may leave out the last newline.
	must.Succeed(t, os.WriteFile(filepath.Join(checkout, ".env"), []byte("TENGEN_PUBLISH=0.0.0.0:80\nTENGEN_GUESTS=false"), 0o600))
	run(t, testenv.Program(t, "sh"), "-ec", "docker() { :; }; cd "+quote(checkout)+"\n"+testenv.Example(t, "docs/operating.md", "HTTPS", "sh"))
	project := loadCheckout(t, checkout, []string{"docker-compose.yml"})
	gateway, caddy := project.Services["gateway"], project.Services["caddy"]
	if guests := *gateway.Environment["TENGEN_GUESTS"]; guests != "false" {
		t.Errorf("the last setting has become %q", guests)
	}
	trusted := strings.Split(*gateway.Environment["TENGEN_TRUSTED_PROXY"], ",")
	// The ends of Docker's default pools.
	for _, address := range []string{"172.17.0.2", "172.31.255.254", "192.168.0.2", "192.168.255.254"} {
		if !slices.ContainsFunc(trusted, func(network string) bool {
			return netip.MustParsePrefix(network).Contains(netip.MustParseAddr(address))
		}) {
			t.Errorf("%s is not in %q", address, trusted)
		}
	}
	if gateway.Ports[0].HostIP != "127.0.0.1" || *caddy.Environment["TENGEN_DOMAIN"] != "go.example.org" || !slices.Equal(caddy.NetworksByPriority(), gateway.NetworksByPriority()) {
		t.Errorf("the gateway is published on %v, and Caddy is %+v", gateway.Ports, caddy)
	}
}

func TestBehindCaddyEachVisitorHasAnAddressAndStreamsFlow(t *testing.T) {
	t.Parallel()
	testenv.Program(t, "caddy")
	// Caddy calls from 127.0.0.1, which stands for Docker's network.
	d := &deployment{Fleet: testenv.StartFleet(t, testenv.Plan{Env: []string{"TENGEN_RATE_LIMIT=true", "TENGEN_TRUSTED_PROXY=127.0.0.1", "TENGEN_CORS_ORIGIN=https://example.org"}})}
	visitor, site := startCaddy(t, strings.TrimPrefix(d.URLs[0], "http://")), "https://"+caddyDomain
	ctx, cancel := context.WithTimeout(t.Context(), testenv.Patience)
	defer cancel()
	greedy, other := visitor("127.0.0.2"), visitor("127.0.0.3")
	guest := func(from *http.Client, claimed int) int {
		request := must.Get(http.NewRequestWithContext(ctx, http.MethodPost, site+"/v1/sessions:guest", nil))
		request.Header.Set("X-Forwarded-For", fmt.Sprint("192.0.2.", claimed%256))
		response, err := from.Do(request)
		must.Succeed(t, err)
		must.Succeed(t, response.Body.Close())
		return response.StatusCode
	}
	for n := 0; guest(greedy, n) != http.StatusTooManyRequests; n++ {
		if n == 500 {
			t.Fatal("a visitor who claims other addresses is never refused")
		}
	}
	// One more of the greedy visitor's may have come due meanwhile.
	if got := max(guest(other, 0), guest(other, 0), guest(other, 0)); got != http.StatusOK {
		t.Errorf("another visitor got %d", got)
	}

	events, err := other.Do(must.Get(http.NewRequestWithContext(ctx, http.MethodGet, site+"/v1/lobby/events", nil)))
	must.Succeed(t, err)
	defer events.Body.Close()
	if _, err := events.Body.Read(make([]byte, 1)); err != nil || events.StatusCode != http.StatusOK {
		t.Errorf("a stream got %d, and then %v", events.StatusCode, err)
	}
	socket, _, err := websocket.Dial(ctx, site+"/v1/socket", &websocket.DialOptions{HTTPClient: other, HTTPHeader: http.Header{"Origin": {site}}}) //nolint:bodyclose // Dial closes it
	must.Succeed(t, err)
	_ = socket.CloseNow()
}
