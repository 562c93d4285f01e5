package webtest

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

const guideAddress = "http://127.0.0.1:8080"

// codeBlocks joins a document's code blocks of one language.
func codeBlocks(t *testing.T, document, language string) string {
	t.Helper()
	text, err := os.ReadFile(document)
	must.Succeed(t, err)
	var blocks []string
	for _, block := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllSubmatch(text, -1) {
		blocks = append(blocks, string(block[1]))
	}
	return strings.Join(blocks, "\n")
}

// snippets joins a document's code blocks into a program. Each comment that starts
// with an arrow gives a line that the program must print.
func snippets(t *testing.T, document, language string) (program string, prints []string) {
	t.Helper()
	program = codeBlocks(t, document, language)
	for _, comment := range regexp.MustCompile(`// → (.*)`).FindAllStringSubmatch(program, -1) {
		prints = append(prints, comment[1])
	}
	if len(prints) == 0 {
		t.Fatalf("the %s snippets of %s print nothing", language, document)
	}
	return program, prints
}

func TestTheGuideRunsOnAPageOfAnotherOrigin(t *testing.T) {
	p := startBrowser(t).desktop("guide")
	program, want := snippets(t, "../docs/frontend.md", "js")
	served := make(chan string, 1)
	site := otherSite(t, func() string { return <-served })
	served <- strings.ReplaceAll(program, guideAddress, startServer(t, "--cors-origin", site).url)

	p.open(site)
	p.eval("import('/script.js').then(() => console.log('end'))")
	testenv.Eventually(t, "the last line", func() bool { return slices.Contains(p.console(), "end") })
	if got := p.console(); !slices.Equal(got, append(want, "end")) {
		t.Errorf("the guide printed\n%q\nand says that it prints\n%q", got, want)
	}
}

func TestTheGuidesElementsPlayOnAPageOfAnotherOrigin(t *testing.T) {
	b, s := setUp(t)
	markup := strings.ReplaceAll(codeBlocks(t, "../docs/frontend.md", "html")+codeBlocks(t, "../docs/elements.md", "html"), guideAddress, s.url)
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<!doctype html>"+markup) }))
	t.Cleanup(site.Close)
	p := b.desktop("guide")
	p.open(site.URL)
	p.sees("tengen-lobby #own-matches", "Your move")
	p.sees("[crop] .label[data-at=B3]", "a")
	p.play("E5")
	p.resign()
	testenv.Eventually(t, "the result", func() bool { return slices.Contains(p.console(), "W+R") })
}
