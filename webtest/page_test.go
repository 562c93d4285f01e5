package webtest

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// A tab is what a page needs of a browser. Its clicks and keys are real input events.
type tab interface {
	navigate(url string) error
	// evaluate awaits an expression whose value is a string.
	evaluate(expression string) (string, error)
	click(x, y float64) error
	keys(keys string) error
}

// A page is a tab as a person works it. An uncaught exception or a breach of the
// content security policy in it fails the test.
type page struct {
	t     testing.TB
	tab   tab
	name  string
	touch bool

	mu      sync.Mutex
	printed []string
}

func (p *page) logIfFailed() {
	if p.t.Failed() {
		text, _ := evaluate[string](p, `all('h1, h2, p, li, button, .seat').filter(e => e.checkVisibility()).map(textOf).join(' | ')`)
		p.t.Logf("%s shows: %s", p.name, text)
	}
}

// hear takes a line of the browser's console.
func (p *page) hear(text string, isException, isLog bool) {
	switch {
	case isException, strings.Contains(strings.ReplaceAll(text, "-", " "), "Content Security Policy"):
		p.t.Errorf("%s: %s", p.name, text)
	case isLog:
		p.mu.Lock()
		defer p.mu.Unlock()
		p.printed = append(p.printed, text)
	}
}

// console returns what the page has passed to console.log.
func (p *page) console() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.printed)
}

func (p *page) open(url string) {
	p.t.Helper()
	must.Succeed(p.t, p.tab.navigate(url))
}

// visit goes to one of the web client's pages, such as "/games", as a link would.
func (p *page) visit(path string) {
	p.t.Helper()
	p.eval(fmt.Sprintf("location.hash = %q", path))
}

func (p *page) keys(keys string) {
	p.t.Helper()
	must.Succeed(p.t, p.tab.keys(keys))
}

//go:embed testdata/page/reader.js
var reader string

// evaluate awaits an expression, which may use the functions of reader.js.
func evaluate[T any](p *page, expression string) (value T, err error) {
	text, err := p.tab.evaluate(reader + "(async ({all, find, textOf, uncovered, aim, missed}) => JSON.stringify(await (" + expression + ")))(reader)")
	if err != nil {
		return value, err
	}
	return value, json.Unmarshal([]byte(text), &value)
}

// eval returns the value of an expression as text.
func (p *page) eval(expression string) string {
	p.t.Helper()
	value, err := evaluate[string](p, "(async () => String(await ("+expression+")))()")
	if err != nil {
		p.t.Fatalf("%s: %s: %v", p.name, expression, err)
	}
	return value
}

// until waits for an expression to be true.
func (p *page) until(expression string) {
	p.t.Helper()
	testenv.Eventually(p.t, p.name+": "+expression, func() bool {
		done, _ := evaluate[bool](p, "Boolean("+expression+")")
		return done
	})
}

// find is an expression for the first visible element that matches the selector and has the text.
func find(selector, text string) string {
	return fmt.Sprintf("find(%q, %q)", selector, text)
}

func (p *page) sees(selector, text string) {
	p.t.Helper()
	p.until(find(selector, text))
}

func (p *page) lacks(selector, text string) {
	p.t.Helper()
	p.until("!" + find(selector, text))
}

// locate returns the middle of an element, once it is there, enabled and not covered.
func (p *page) locate(element string) (x, y float64) {
	p.t.Helper()
	var at []float64
	testenv.Eventually(p.t, fmt.Sprintf("%s: %s to click", p.name, element), func() bool {
		at, _ = evaluate[[]float64](p, "aim("+element+")")
		return len(at) == 2
	})
	return at[0], at[1]
}

// click clicks or taps an element.
func (p *page) click(selector, text string) {
	p.t.Helper()
	p.clickFound(find(selector, text))
}

func (p *page) clickFound(element string) {
	p.t.Helper()
	testenv.Eventually(p.t, fmt.Sprintf("%s: a click to land on %s", p.name, element), func() bool {
		must.Succeed(p.t, p.tab.click(p.locate(element)))
		// A click that leaves the document takes the answer with it, and has landed.
		missed, _ := evaluate[bool](p, "missed()")
		return !missed
	})
}

// press clicks a button of the open dialog, or else of the page.
func (p *page) press(label string) {
	p.t.Helper()
	p.clickFound(fmt.Sprintf("find((find('dialog') ? 'dialog ' : '') + ':is(button, .button, .segments label)', %q)", label))
}

func (p *page) write(selector, keys string) {
	p.t.Helper()
	p.click(selector, "")
	p.until(fmt.Sprintf("all(%q).some(e => e.getRootNode().activeElement === e)", selector))
	p.keys(keys)
}

// shows reports whether an element is there now, without waiting.
func (p *page) shows(selector, text string) bool {
	p.t.Helper()
	return p.eval("Boolean("+find(selector, text)+")") == "true"
}

// inView waits until an element is whole on the screen with nothing over it, and does not scroll.
func (p *page) inView(selector, text string) {
	p.t.Helper()
	p.until(`(e => {
		const box = e.getBoundingClientRect();
		return box.top >= 0 && box.bottom <= innerHeight && box.right <= innerWidth && uncovered(e);
	})(` + find(selector, text) + `)`)
}

// set gives a field a value as the browser's own picker would, which no test can reach.
func (p *page) set(selector, value string) {
	p.t.Helper()
	p.until(fmt.Sprintf(`(e => {
		e.value = %q;
		for (const type of ['input', 'change']) e.dispatchEvent(new Event(type, {bubbles: true, composed: true}));
		return e.value === %[1]q;
	})(%s)`, value, find(selector, "")))
}
