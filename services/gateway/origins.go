package gateway

import (
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/rs/cors"
)

// Loopback is the allowed origin that stands for localhost and the loopback addresses,
// with any port.
const Loopback = "loopback"

// newCORS allows the pages of some origins, of which there must be at least one. A login
// is a header that a page must add itself, never a cookie, so such a page gains nothing
// of a visitor's but the way to the server.
func newCORS(origins []string) *cors.Cors {
	options := cors.Options{
		AllowedOrigins: origins,
		// The wrong ones too, so that a page can read why they are refused.
		AllowedMethods: []string{"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"},
		AllowedHeaders: []string{"*"},
		ExposedHeaders: []string{"Retry-After", "Allow"},
		MaxAge:         int(2 * time.Hour / time.Second),
	}
	if slices.Contains(origins, Loopback) {
		listed := cors.New(options)
		options.AllowOriginVaryRequestFunc = func(r *http.Request, origin string) (bool, []string) {
			return isLoopback(origin) || listed.OriginAllowed(r), nil
		}
	}
	return cors.New(options)
}

func isLoopback(origin string) bool {
	page, err := url.Parse(origin)
	if err != nil || page.Scheme != "http" && page.Scheme != "https" {
		return false
	}
	host := strings.ToLower(page.Hostname())
	address, err := netip.ParseAddr(host)
	return host == "localhost" || strings.HasSuffix(host, ".localhost") || err == nil && address.IsLoopback()
}
