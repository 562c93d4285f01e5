package gateway

import (
	"fmt"
	"log/slog"
	"net/http"
	"net/netip"
	"regexp"
	"strings"
	"testing"
)

func TestTheLogNamesAProxyThatIsNotTrusted(t *testing.T) {
	var log strings.Builder
	proxies := &untrustedProxies{trusted: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}, logger: slog.New(slog.NewTextHandler(&log, nil))}
	from := func(peer string) {
		proxies.notice(&http.Request{RemoteAddr: peer + ":4711", Header: http.Header{"X-Forwarded-For": {"198.51.100.1"}}})
	}
	proxies.notice(&http.Request{RemoteAddr: "192.168.0.2:4711"})
	from("127.0.0.1")
	for i := range 100 {
		from(fmt.Sprint("192.0.2.", i/2))
	}
	from("172.18.0.1")
	from("172.18.0.1")
	const want = "proxy=192.0.2.0 proxy=192.0.2.1 proxy=192.0.2.2 proxy=192.0.2.3 proxy=172.18.0.1"
	if got := strings.Join(regexp.MustCompile(`proxy=\S+`).FindAllString(log.String(), -1), " "); got != want {
		t.Errorf("the log has %s, want %s", got, want)
	}
}
