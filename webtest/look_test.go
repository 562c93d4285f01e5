package webtest

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/chromedp/chromedp"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

const seriousFaults = `axe.run({preload: false, resultTypes: ['violations']}).then(({violations}) => violations
	.filter(v => v.impact === 'serious' || v.impact === 'critical')
	.map(v => v.id + ': ' + v.nodes.slice(0, 3).map(n => n.html + ' ' + n.failureSummary).join('; ')).join('\n'))`

// look checks the page as it now stands on each screen: it must fit, be wholly translated,
// and axe-core must find no serious fault. The short form asks axe-core about one screen only.
func (p *page) look(title string) {
	p.t.Helper()
	p.loadAxe()
	p.checkAllIsTranslated(title)
	dir := os.Getenv("TENGEN_SCREENSHOTS")
	schemes := []string{"light", "dark"}
	for i, size := range []screen{uprightScreen, landscapeScreen, desktopScreen} {
		p.resize(size)
		for j, scheme := range schemes {
			name := fmt.Sprintf("%s-%dx%d-%s", title, size.width, size.height, scheme)
			audit := testenv.Long() || i*len(schemes)+j == len(title)%6
			if j > 0 && !audit && dir == "" {
				continue
			}
			p.setScheme(scheme)
			p.eval("scrollTo(0, 0), [document, ...all('*').flatMap(e => e.shadowRoot ?? [])].flatMap(root => root.getAnimations()).filter(a => a.effect.getTiming().iterations === 1).forEach(a => a.finish())")
			if p.eval(fmt.Sprintf("[document.documentElement, ...all('dialog')].some(e => e.scrollWidth > Math.min(e.clientWidth, %d))", size.width)) == "true" {
				p.t.Errorf("%s: the page is wider than the screen", name)
			}
			if audit {
				if faults := p.eval(seriousFaults); faults != "" {
					p.t.Errorf("%s: %s", name, faults)
				}
			}
			if dir != "" {
				picture, err := chromedp.Run(p.chromium().ctx, chromedp.CaptureScreenshot())
				must.Succeed(p.t, err)
				must.Succeed(p.t, os.WriteFile(filepath.Join(dir, name+".png"), picture, 0o600))
			}
		}
	}
}

func (p *page) loadAxe() {
	p.t.Helper()
	if p.eval("'axe' in window") == "true" {
		return
	}
	source, err := os.ReadFile(filepath.Join(testenv.Root(p.t), "node_modules", "axe-core", "axe.min.js"))
	if err != nil {
		testenv.Missing(p.t, "axe-core, which `npm ci` installs")
	}
	_, err = p.tab.evaluate(string(source) + "; ''")
	must.Succeed(p.t, err)
}
