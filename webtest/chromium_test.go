package webtest

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// One Chromium serves every test, since starting it takes longer than most of them.
var sharedChromium struct {
	once sync.Once
	ctx  context.Context
	stop func()
	err  error
}

// A browser is one test's use of Chromium.
type browser struct {
	t   testing.TB
	ctx context.Context
}

func startBrowser(tb testing.TB) browser {
	tb.Helper()
	path, shared := testenv.Program(tb, "chromium"), &sharedChromium
	shared.once.Do(func() {
		options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
			chromedp.ExecPath(path), chromedp.DisableGPU,
			chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
			chromedp.WSURLReadTimeout(testenv.Patience))
		allocator, stopAllocator := chromedp.NewExecAllocator(context.WithoutCancel(tb.Context()), options...)
		ctx, stop := chromedp.NewContext(allocator)
		shared.ctx, shared.err = ctx, chromedp.Do(ctx)
		shared.stop = func() {
			stop()
			stopAllocator()
		}
	})
	must.Succeed(tb, shared.err)
	return browser{tb, shared.ctx}
}

func stopChromium() {
	if sharedChromium.stop != nil {
		sharedChromium.stop()
	}
}

// A screen is the size of a window. All but the largest are worked by touch.
type screen struct{ width, height int64 }

var (
	desktopScreen   = screen{1280, 800}
	uprightScreen   = screen{360, 640}
	landscapeScreen = screen{844, 390}
)

// desktop opens a window that shares no storage and no connection with any other.
func (b browser) desktop(name string) *page {
	b.t.Helper()
	return newPage(b.ctx, b.t, name, chromedp.WithNewBrowserContext())
}

// phone is like desktop, with a small touch screen in dark mode.
func (b browser) phone(name string) *page {
	b.t.Helper()
	p := b.desktop(name)
	p.resize(uprightScreen)
	p.setScheme("dark")
	return p
}

// anotherWindow opens a window with the same storage and connections.
func (p *page) anotherWindow(name string) *page {
	p.t.Helper()
	return newPage(p.chromium().ctx, p.t, name, chromedp.WithNewWindow(true))
}

// anotherTab opens a tab in front of this one, which is then hidden.
func (p *page) anotherTab(name string) *page {
	p.t.Helper()
	p.setAlwaysInFront(false)
	front := newPage(p.chromium().ctx, p.t, name, chromedp.WithNewWindow(false))
	front.bringToFront()
	p.until("document.hidden")
	return front
}

type chromiumTab struct {
	ctx  context.Context
	page *page
}

func newPage(parent context.Context, tb testing.TB, name string, option chromedp.ContextOption) *page {
	tb.Helper()
	ctx, closeTab := chromedp.NewContext(parent, option)
	p := &page{t: tb, name: name}
	p.tab = chromiumTab{ctx, p}
	must.Succeed(tb, chromedp.Do(ctx))
	var listening sync.WaitGroup
	messages := chromedp.Console(ctx)
	listening.Go(func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.Type == chromedp.ConsoleException {
				message.Text += fmt.Sprintf(" (%s:%d)", message.URL, message.Line+1)
			}
			p.hear(message.Text, message.Type == chromedp.ConsoleException, message.Type == "log")
		}
	})
	tb.Cleanup(func() {
		p.logIfFailed()
		closeTab()
		listening.Wait()
	})
	p.resize(desktopScreen)
	// Otherwise another test's window could take the focus.
	p.setAlwaysInFront(true)
	return p
}

func (c chromiumTab) do(steps ...chromedp.Action[chromedp.Void]) error {
	ctx, cancel := context.WithTimeout(c.ctx, testenv.Patience)
	defer cancel()
	return chromedp.Do(ctx, steps...)
}

func (c chromiumTab) navigate(url string) error { return c.do(chromedp.Navigate(url)) }
func (c chromiumTab) keys(keys string) error    { return c.do(chromedp.KeyEvent(keys)) }

func (c chromiumTab) click(x, y float64) error {
	if c.page.touch {
		return c.do(chromedp.TapXY(x, y))
	}
	return c.do(chromedp.MouseClickXY(x, y))
}

func (c chromiumTab) evaluate(expression string) (string, error) {
	ctx, cancel := context.WithTimeout(c.ctx, testenv.Patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[string](expression, chromedp.EvalAwaitPromise))
}

func (p *page) chromium() chromiumTab {
	p.t.Helper()
	c, ok := p.tab.(chromiumTab)
	if !ok {
		p.t.Fatal("this step needs Chromium")
	}
	return c
}

func (p *page) resize(to screen) {
	p.t.Helper()
	var options []chromedp.EmulateViewportOption
	if p.touch = to != desktopScreen; p.touch {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	must.Succeed(p.t, p.chromium().do(chromedp.EmulateViewport(to.width, to.height, options...)))
}

// setScheme asks for the "light" or the "dark" colours.
func (p *page) setScheme(scheme string) {
	p.t.Helper()
	_, err := chromedp.Call(p.chromium().ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
	must.Succeed(p.t, err)
}

func (p *page) setAlwaysInFront(enabled bool) {
	p.t.Helper()
	_, err := chromedp.Call(p.chromium().ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: enabled})
	must.Succeed(p.t, err)
}

func (p *page) bringToFront() {
	p.t.Helper()
	ctx := p.chromium().ctx
	_, err := chromedp.CallBrowser(ctx, target.ActivateTarget, target.ActivateTargetParams{TargetID: chromedp.FromContext(ctx).Target.TargetID})
	must.Succeed(p.t, err)
}

// prepare runs a script in every later document, ahead of the document's own.
func (p *page) prepare(script string) {
	p.t.Helper()
	_, err := chromedp.Call(p.chromium().ctx, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	must.Succeed(p.t, err)
}
