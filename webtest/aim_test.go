package webtest

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
)

// The tests' own clicks must outlast a row that arrives above their button.
func TestAClickFollowsAButtonThatMoves(t *testing.T) {
	t.Parallel()
	chromium := startBrowser(t)
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `<!doctype html><meta name="viewport" content="width=device-width">
			<style>button:not([hidden]) { display: block; width: 200px; height: 100px }</style>
			<button id="late" hidden onclick="document.title += 'late'">Late</button>
			<button id="meant" onclick="document.title += 'meant'">Meant</button>
			<script>meant.scrollIntoView = () => setTimeout(() => (late.hidden = false))</script>`)
	}))
	t.Cleanup(site.Close)
	for _, p := range []*page{chromium.desktop("mouse"), chromium.phone("finger")} {
		p.open(site.URL)
		p.press("Meant")
		if pressed := p.eval("document.title"); pressed != "meant" {
			t.Errorf("the %s pressed %q, want only the button that was meant", p.name, pressed)
		}
	}
}
