package webtest

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"

	"github.com/tengen-go/tengen/internal/testenv"
)

// A browser is a running Chromium.
type browser struct {
	t   *testing.T
	ctx context.Context
}

func startBrowser(t *testing.T) browser {
	t.Helper()
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.ExecPath(testenv.Program(t, "chromium")), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.WSURLReadTimeout(testenv.Patience))
	ctx, stopAllocator := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(stopAllocator)
	ctx, stop := chromedp.NewContext(ctx)
	t.Cleanup(stop)
	must(t, chromedp.Do(ctx))
	return browser{t, ctx}
}

// A page is a tab, worked by real mouse, touch and key events. An uncaught
// exception or a breach of the content security policy in it fails the test.
type page struct {
	t     *testing.T
	ctx   context.Context
	name  string
	touch bool

	mu      sync.Mutex
	printed []string
}

// desktop opens a window that shares no storage and no connection with any other.
func (b browser) desktop(name string) *page {
	b.t.Helper()
	p := newPage(b.ctx, b.t, name, chromedp.WithNewBrowserContext())
	p.do(chromedp.EmulateViewport(1280, 800))
	return p
}

// phone is like desktop, with a small touch screen in dark mode.
func (b browser) phone(name string) *page {
	b.t.Helper()
	p := newPage(b.ctx, b.t, name, chromedp.WithNewBrowserContext())
	p.touch = true
	p.do(chromedp.EmulateViewport(360, 780, chromedp.EmulateMobile, chromedp.EmulateTouch))
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}},
	})
	must(b.t, err)
	return p
}

func newPage(parent context.Context, t *testing.T, name string, option chromedp.ContextOption) *page {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(parent, option)
	p := &page{t: t, ctx: ctx, name: name}
	must(t, chromedp.Do(ctx))
	var listening sync.WaitGroup
	messages := chromedp.Console(ctx)
	listening.Go(func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			p.hear(message)
		}
	})
	t.Cleanup(func() {
		if t.Failed() {
			text, _ := evaluate[string](p, `document.body.innerText.replace(/^.{0,2}$/gm, '').replace(/\n+/g, ' | ')`)
			t.Logf("%s shows: %s", name, text)
		}
		closeTab()
		listening.Wait()
	})
	return p
}

func (p *page) hear(message chromedp.ConsoleMessage) {
	switch {
	case message.Type == chromedp.ConsoleException, strings.Contains(message.Text, "Content Security Policy"):
		p.t.Errorf("%s: %s (%s:%d)", p.name, message.Text, message.URL, message.Line+1)
	case message.Type == "log":
		p.mu.Lock()
		defer p.mu.Unlock()
		p.printed = append(p.printed, message.Text)
	}
}

// console returns what the page has passed to console.log.
func (p *page) console() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.printed)
}

func (p *page) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, testenv.Patience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		p.t.Fatalf("%s: %v", p.name, err)
	}
}

func (p *page) open(url string) {
	p.t.Helper()
	p.do(chromedp.Navigate(url))
}

func (p *page) bringToFront() {
	p.t.Helper()
	_, err := chromedp.CallBrowser(p.ctx, target.ActivateTarget, target.ActivateTargetParams{
		TargetID: chromedp.FromContext(p.ctx).Target.TargetID,
	})
	must(p.t, err)
}

func evaluate[T any](p *page, expression string) (T, error) {
	ctx, cancel := context.WithTimeout(p.ctx, testenv.Patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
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
	return fmt.Sprintf("[...document.querySelectorAll(%q)].find(e => e.checkVisibility() && e.textContent.includes(%q))", selector, text)
}

func (p *page) sees(selector, text string) {
	p.t.Helper()
	p.until(find(selector, text))
}

func (p *page) lacks(selector, text string) {
	p.t.Helper()
	p.until("!" + find(selector, text))
}

// click clicks or taps an element, once it is there and nothing covers it.
func (p *page) click(selector, text string) {
	p.t.Helper()
	var at []float64
	testenv.Eventually(p.t, fmt.Sprintf("%s: %s %q to click", p.name, selector, text), func() bool {
		at, _ = evaluate[[]float64](p, `(e => {
			if (e.disabled || e.ariaBusy) return [];
			e.scrollIntoView({block: 'nearest'});
			const box = e.getBoundingClientRect(), at = [box.x + box.width / 2, box.y + box.height / 2];
			return e.contains(document.elementFromPoint(...at)) ? at : [];
		})(`+find(selector, text)+`)`)
		return len(at) == 2
	})
	if p.touch {
		p.do(chromedp.TapXY(at[0], at[1]))
	} else {
		p.do(chromedp.MouseClickXY(at[0], at[1]))
	}
}

// press clicks a button of the open dialog, or else of the page.
func (p *page) press(label string) {
	p.t.Helper()
	p.click(":is(dialog, body:not(:has(dialog))) :is(button, .button, .segments label)", label)
}

func (p *page) write(selector, keys string) {
	p.t.Helper()
	p.click(selector, "")
	p.until(fmt.Sprintf("document.activeElement.matches(%q)", selector))
	p.do(chromedp.KeyEvent(keys))
}

// look checks that the page fits the screen and that every control has a name,
// and takes a screenshot if they are wanted.
func (p *page) look(title string) {
	p.t.Helper()
	if p.eval("document.documentElement.scrollWidth > document.documentElement.clientWidth") == "true" {
		p.t.Errorf("%s: the page is wider than the screen", title)
	}
	if unnamed := p.eval(`[...document.querySelectorAll('a, button, input, select, textarea, [role=gridcell]')]
		.filter(e => !(e.ariaLabel || e.labels?.length || e.textContent.trim())).map(e => e.outerHTML)`); unnamed != "" {
		p.t.Errorf("%s: controls with no name: %s", title, unnamed)
	}
	dir := os.Getenv("TENGEN_SCREENSHOTS")
	if dir == "" {
		return
	}
	p.do(chromedp.Sleep(600 * time.Millisecond)) // Stones fade in.
	picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	must(p.t, err)
	must(p.t, os.WriteFile(filepath.Join(dir, title+".png"), picture, 0o600))
}
