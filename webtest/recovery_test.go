package webtest

import (
	"fmt"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

const storedLogin = "JSON.parse(localStorage['tengen.login'])"

func (p *page) expireLogin() (expired string) {
	p.t.Helper()
	expired = expire(p.t, p.eval(storedLogin+".accessToken"))
	p.eval(fmt.Sprintf("localStorage['tengen.login'] = JSON.stringify({...%s, accessToken: %q})", storedLogin, expired))
	return expired
}

func TestBothBrowsersCarryOnAfterARestart(t *testing.T) {
	testenv.LongOnly(t)
	t.Parallel()
	chromium := startBrowser(t)
	s := startServer(t)
	ann, bo := chromium.desktop("ann"), chromium.desktop("bo")
	invite(s, ann, bo)
	alternate(ann, bo, "E5 C3")
	ann.sees("#status", "Your move")
	expired := bo.expireLogin()

	s.Kill()
	ann.sees("#connection", "Reconnecting")
	bo.sees("#connection", "Reconnecting")
	// A move made while the server is away is played when it is back.
	ann.pick("G7")
	s.start()

	bo.sees(stone("black", "G7"), "")
	alternate(bo, ann, "C7 G3")
	bo.resign()
	for _, p := range []*page{ann, bo} {
		p.sees("#status", "Black wins by resignation")
		p.lacks("#connection", "Reconnecting")
		p.until("all('.stone').length === 5")
		if moves := p.eval("all('#announcer').map(textOf).join().split('plays G7').length - 1"); moves != "1" {
			t.Errorf("%s was told of G7 %s times", p.name, moves)
		}
	}
	if bo.eval(storedLogin+".accessToken") == expired {
		t.Error("the expired token was not replaced")
	}
}

// With no socket each tab wants two streams, and a browser has six connections to a host.
func TestManyTabsShareABrowsersConnections(t *testing.T) {
	testenv.LongOnly(t)
	t.Parallel()
	first := startBrowser(t).desktop("first tab")
	s := startServer(t, "--rate-limit=false")
	const noSocket = "delete window.WebSocket"
	first.prepare(noSocket)
	startSolo(s, first)
	game := first.eval("location.href")
	first.expireLogin()

	last := first
	for i := range 4 {
		last = last.anotherTab(fmt.Sprint("tab ", i+2))
		last.prepare(noSocket)
		last.open(game)
		last.sees("#status", "Your move")
	}
	last.play("E5")

	first.bringToFront()
	first.sees(stone("black", "E5"), "")
}
