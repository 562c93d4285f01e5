package webtest

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// The tests in this file put the elements on the pages of another site.

// hostPage serves a page with one of the server's modules and some markup, under the policy that docs/elements.md gives.
// That also allows the page its own icon, which Firefox asks for unbidden.
func (s *server) hostPage(module, markup string) string {
	s.t.Helper()
	policy := fmt.Sprintf("default-src 'none'; img-src 'self'; script-src %s; connect-src %[1]s %s; require-trusted-types-for 'script'; trusted-types lit-html",
		s.url, strings.Replace(s.url, "http", "ws", 1))
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		_, _ = io.WriteString(w, `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>A club</title>`+
			`<script type="module" src="`+s.url+module+`"></script>`+markup)
	}))
	s.t.Cleanup(site.Close)
	return site.URL
}

// record keeps each of some events' details in window.heard, by the event's name.
func (p *page) record(names ...string) {
	p.t.Helper()
	for _, name := range names {
		p.eval(fmt.Sprintf("(list => addEventListener('tengen-%s', ({detail}) => list.push(detail)))((window.heard ??= {}).%[1]s = [])", name))
	}
}

// playOnAnotherSite has two visitors with no login play a whole game and begin its rematch, on a page with nothing but the lobby.
func playOnAnotherSite(s *server, ann, bo *page) {
	site := s.hostPage("/elements.js", "<tengen-lobby></tengen-lobby>")
	ann.open(site)
	ann.record("finish")
	ann.choose("boardSize=9", "color=COLOR_BLACK")
	ann.press("Invite a friend")
	ann.sees("#status", "Waiting for an opponent")
	bo.open(ann.eval("find('#invite').value"))
	bo.press("Join as White")
	alternate(ann, bo, "B2 A2 C1 B1 A1")
	bo.pick("B1")
	bo.sees("#refusal", "ko")
	checkUndo(ann, bo)
	bo.say("Good luck")
	alternate(bo, ann, "H5 C7 "+walls)
	checkCounting(ann, bo)
	ann.until("heard.finish.map(({match}) => match.result.text).join() === 'B+1.5'")
	checkReview(ann)
	ann.press("Rematch")
	bo.press("Accept")
	ann.sees(".seat.white", "You")
	bo.sees("#status", "Your move")

	// The guest is still there after a reload, and so is their game.
	address := ann.eval("location.href")
	ann.open(site + "/elsewhere")
	ann.open(address)
	ann.sees(".seat.white", "You")
	ann.press("Lobby")
	ann.sees("#own-matches", "Waiting")
	ann.eval("history.back()")
	ann.sees(".seat.white", "You")
}

func TestOneTagPlaysAWholeGameOnAnotherSite(t *testing.T) {
	t.Parallel()
	b := startBrowser(t)
	playOnAnotherSite(startServer(t), b.desktop("ann"), b.phone("bo"))
}

const countSockets = `window.sockets = 0; window.WebSocket = class extends WebSocket { constructor(url) { super(url); sockets++; } }`

func TestTwoMatchesShareASocketEachWithItsOwnLoginAndLanguage(t *testing.T) {
	b, s := setUp(t)
	ann, bo, cy := s.account("ann"), s.account("bo"), s.account("cy")
	first, second := startGame(ann, bo, nil, ""), startGame(cy, ann, nil, "")
	p := b.desktop("club")
	p.prepare(countSockets)
	p.open(s.hostPage("/elements.js", fmt.Sprintf(`<tengen-match id="a" match-id=%q></tengen-match><div lang="ja"><tengen-match id="b" match-id=%q></tengen-match></div>`, first, second)))
	p.sees("#a .controls", "You are watching.")
	p.sees("#b .controls", "観戦中です。")

	// An element with no login of its own has the page's.
	p.eval(fmt.Sprintf("a.session = %s", ann.session))
	p.sees("#a .seat.black", "You")
	p.sees("#b .seat.white", "あなた")
	p.eval(fmt.Sprintf("b.session = %s", cy.session))
	p.sees("#b #status", "あなたの番")
	p.click("#a "+cell("C3"), "")
	p.click("#b "+cell("G7"), "")
	bo.await(first, "lastMove", "C3")
	bo.await(second, "lastMove", "G7")
	p.sees("#a #panel-log li", "C3")
	p.sees("#b #panel-log li", "黒")

	p.eval("b.parentNode.lang = 'zh-CN'")
	p.sees("#b #status", "轮到白方")
	p.eval("a.session = null")
	p.sees("#a .controls", "You are watching.")
	if sockets := p.eval("sockets"); sockets != "1" {
		t.Errorf("the page opened %s sockets", sockets)
	}
}

func TestASiteKeepsChargeOfLoginsAndPages(t *testing.T) {
	b, s := setUp(t)
	ann, bo := s.account("ann"), s.account("bo")
	g := bo.host(fields{"rated": true})
	p := b.desktop("club")
	p.open(s.hostPage("/elements.js", `<tengen-lobby id="lobby"></tengen-lobby>`))
	p.record("session", "open")
	p.press("Join")
	p.sees("#toast", "A rated game needs an account.")

	// The site's login has an access token that has expired, so the element must renew it, and say so.
	p.eval(fmt.Sprintf(`lobby.addEventListener('tengen-login', ({detail}) => detail.waitFor(Promise.resolve().then(() =>
		lobby.session = window.given = {...%s, accessToken: %q})))`, ann.session, expire(t, ann.token)))
	p.eval("lobby.links = {match: id => '#/club/' + id, player: id => '#/member/' + id}")
	p.sees("#open-matches a[href='#/member/"+bo.id+"']", "bo")
	p.press("Join")
	p.until(fmt.Sprintf("location.hash === '#/club/%s' && heard.open[0].matchId === %[1]q", g))
	bo.await(g, "white.id", ann.id)
	p.until("heard.session.at(-1).session.refreshToken !== given.refreshToken")

	// Given the spent tokens again, as by a framework that draws twice, it keeps the new ones.
	p.eval("heard.session.length = 0, lobby.session = {...given}, lobby.updateComplete")
	p.sees("#own-matches", "bo")
	if p.eval("heard.session.length + ' ' + Object.keys(localStorage).filter(key => key.includes('login'))") != "0 " {
		t.Error("the site's login was replaced, or kept in the browser")
	}
}

func TestAnElementSaysWhyItCannotBeShown(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t, "--public-reads=false", "--guests=false")
	p := b.desktop("club")
	p.open(s.hostPage("/elements.js", `<tengen-lobby id="lobby"></tengen-lobby><tengen-match id="game" match-id="none"></tengen-match>`))
	p.sees("#lobby .failure", "Log in to this site first.")
	p.eval(fmt.Sprintf("lobby.session = %s", s.account("ann").session))
	p.sees("#lobby #open-matches", "Nobody is waiting")
	p.sees("#game .failure", "match")
	p.eval("game.session = {accessToken: 'alone'}")
	p.sees("#game .failure", "the whole answer of a login call")
	p.sees("#lobby #open-matches", "")
}

func TestAnElementFillsAFlexRowAndFitsANarrowColumn(t *testing.T) {
	b, s := setUp(t)
	g := startGame(s.account("Annabel Lee"), s.guest(), fields{"timeControl": fields{"byoyomi": fields{"main": "1200s", "period": "30s", "periods": 5}}}, "")
	p := b.desktop("club")
	p.open(s.hostPage("/elements.js", fmt.Sprintf(`<div id="row"><tengen-match match-id=%q></tengen-match><tengen-lobby></tengen-lobby></div>`, g)))
	p.eval("Object.assign(row.style, {display: 'flex', width: '580px'})")
	p.sees(".clock", "5×0:30")
	p.sees("#in-progress li", "")
	p.until("all('#row > *').every(e => e.offsetWidth === 290) && all('.card, .clock, .segments').every(e => e.scrollWidth <= e.clientWidth)")
}

func TestABoardStandsAlone(t *testing.T) {
	b, s := setUp(t)
	p := b.desktop("club")
	p.open(s.hostPage("/board.js", `<main><h1>A problem</h1><tengen-board id="board" crop="A1:G5" black="C3 d3" white="B2, Q16" last-move="C3"
		labels='{"B3": "a"}' marks='[{"point": "B2", "shape": "triangle"}]' heat='{"A1": 1, "A2": -0.5}'></tengen-board></main>`))
	s.Kill()
	p.record("pick", "aim")
	for _, drawn := range []string{stone("black", "D3"), ".last[data-at=C3]", ".triangle.on-white[data-at=B2]", ".heat:not(.cold)[data-at=A1]", ".heat.cold[data-at=A2]"} {
		p.sees(drawn, "")
	}
	p.sees(".label[data-at=B3]", "a")
	p.sees(`[aria-label="B2, white, triangle"]`, "")
	p.until("all('[role=gridcell]').length === 7 * 5 && all('.stone').length === 3")
	// The grid that takes the clicks lies on the picture's points.
	p.until(`(([a, b]) => Math.hypot(a.x + a.width / 2 - b.x - b.width / 2, a.y + a.height / 2 - b.y - b.height / 2) < 1)(
		[find('[data-point=A1]'), find('.heat[data-at=A1]')].map(e => e.getBoundingClientRect()))`)

	p.click(cell("F4"), "")
	p.keys(strings.Repeat(kb.ArrowRight, 3) + kb.ArrowUp + kb.Enter)
	p.until("heard.pick.map(({point}) => point).join() === 'F4,G5'")

	p.resize(uprightScreen)
	p.eval("board.playing = 'white'")
	p.click(cell("E2"), "")
	p.sees(".ghost[data-side=white][data-at=E2]", "")
	p.until("heard.pick.length === 2")
	p.click(cell("E2"), "")
	p.until("heard.pick.at(-1).point === 'E2' && heard.aim.map(({point}) => point).join() === 'E2,'")

	p.eval("board.style.setProperty('--tengen-board', 'rgb(1, 2, 3)'), document.documentElement.lang = 'ko'")
	p.sees(`[aria-label="B2, 백, 세모"]`, "")
	p.until("getComputedStyle(find('[part=board]')).backgroundColor === 'rgb(1, 2, 3)'")
	p.look("board")
}
