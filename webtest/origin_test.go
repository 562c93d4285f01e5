package webtest

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
)

// otherSite serves an empty page and, as /script.js, what script returns.
func otherSite(t *testing.T, script func() string) string {
	t.Helper()
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/script.js" {
			w.Header().Set("Content-Type", "text/javascript")
			_, _ = io.WriteString(w, script())
			return
		}
		_, _ = io.WriteString(w, "<!doctype html><title>Another site</title>")
	}))
	t.Cleanup(site.Close)
	return site.URL
}

func TestEventSourceFollowsAPrivateViewFromAnotherOrigin(t *testing.T) {
	p := startBrowser(t).desktop("other site")
	script, err := os.ReadFile("testdata/page/event-source.js")
	must.Succeed(t, err)
	allowed, stranger := otherSite(t, func() string { return string(script) }), otherSite(t, nil)
	s := startServer(t, "--cors-origin", allowed)

	p.open(allowed)
	p.eval(fmt.Sprintf("import('/script.js').then(async ({follow}) => window.game = await follow(%q))", s.url))
	p.until("game.seen.length === 1")
	p.eval("game.note('before')")
	p.until("game.seen.length === 2")

	// The browser reconnects by itself, with the same ticket and its Last-Event-ID.
	s.Kill()
	s.start()
	p.eval("game.note('after')")
	p.until("game.seen.length === 3")
	p.eval("game.resign()")
	p.until("game.source.readyState === EventSource.CLOSED")
	if seen, want := p.eval("game.seen"), "snapshot,private before,private after,finished"; seen != want {
		t.Errorf("the page saw %s, want %s", seen, want)
	}
	if reason := p.eval("game.refusal()"); reason != "WRONG_PHASE" {
		t.Errorf("the page read the error %s", reason)
	}
	token, ticket := p.eval("game.accessToken"), p.eval("game.ticket")
	if strings.Contains(p.eval("game.source.url"), token) {
		t.Error("the access token is in the stream's address")
	}
	if log := s.Output(); strings.Contains(log, token) || strings.Contains(log, ticket) {
		t.Error("a credential is in the server's log")
	}

	p.open(stranger)
	if got := p.eval(fmt.Sprintf("fetch(%q).then(() => 'read', () => 'blocked')", s.url+"/v1/games")); got != "blocked" {
		t.Error("a page on an origin that is not allowed read an answer")
	}
}
