package server_test

import (
	"net/http"
	"testing"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/services/gateway"
)

func TestLoopbackAllowsOnlyPagesOnTheVisitorsMachine(t *testing.T) {
	s := servertest.Start(t, func(c *servertest.Config) { c.Origins = []string{gateway.Loopback, "https://*.example.org"} })
	for origin, want := range map[string]bool{
		"http://localhost:5173": true, "https://app.localhost": true, "http://127.0.0.1:3000": true, "http://[::1]:3000": true,
		"https://go.example.org": true,
		"https://example.com":    false, "http://localhost.example.com": false, "http://127.0.0.1.example.com": false, "http://10.0.0.1": false, "null": false,
	} {
		ask := func(path string) *http.Response {
			request := must.Get(http.NewRequestWithContext(t.Context(), http.MethodGet, servertest.URL+path, nil))
			request.Header = http.Header{"Origin": {origin}, "Upgrade": {"websocket"}}
			return must.Get(s.HTTP.Do(request))
		}
		read, socket := ask("/v1/lobby/matches"), ask("/v1/socket")
		_, _ = read.Body.Close(), socket.Body.Close()
		if got := read.Header.Get("Access-Control-Allow-Origin") == origin; got != want {
			t.Errorf("%s may read: got %v, want %v", origin, got, want)
		}
		if got := socket.StatusCode != http.StatusForbidden; got != want {
			t.Errorf("%s may open a socket: got %s, want %v", origin, socket.Status, want)
		}
	}
}
