package webtest

import (
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// noteWhenUsable sets window.usable to the time at which the home page has its play button and its list of open matches.
const noteWhenUsable = `window.usable = new Promise(resolve => {
	const timer = setInterval(() => {
		if (!reader.find('button', 'Open a match') || !reader.find('#open-matches li', 'Nobody is waiting')) return;
		clearInterval(timer);
		resolve([performance.now(), performance.getEntries().filter(e => e.initiatorType).length + sockets]);
	}, 10);
});`

// BenchmarkHomePage loads the home page over a slow link, in a new browser profile and then again.
func BenchmarkHomePage(b *testing.B) {
	for _, side := range [][2]string{{"tengen", testenv.Binary(b)}, {"release", testenv.Released(b, testenv.LatestRelease(b))}} {
		b.Run(side[0], func(b *testing.B) {
			s, totals := startBinary(b, side[1]), map[string]float64{}
			for b.Loop() {
				p := startBrowser(b).desktop("visitor")
				p.prepare(reader + countSockets + ";" + noteWhenUsable)
				p.throttle()
				for _, visit := range []string{"first", "again"} {
					p.open(s.url)
					usable, err := evaluate[[2]float64](p, "usable")
					must.Succeed(b, err)
					totals["s/"+visit] += usable[0] / 1000
					totals["requests/"+visit] += usable[1]
					p.open("about:blank")
				}
			}
			b.ReportMetric(0, "ns/op")
			for unit, total := range totals {
				b.ReportMetric(total/float64(b.N), unit)
			}
		})
	}
}

// throttle gives the page a round trip of 150 ms, and 1.6 Mbit/s down.
func (p *page) throttle() {
	p.t.Helper()
	ctx := p.chromium().ctx
	_, err := chromedp.Call(ctx, network.Enable, network.EnableParams{})
	must.Succeed(p.t, err)
	_, err = chromedp.Call(ctx, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Latency: 150, DownloadThroughput: 1.6e6 / 8, UploadThroughput: 750e3 / 8}},
	})
	must.Succeed(p.t, err)
}
