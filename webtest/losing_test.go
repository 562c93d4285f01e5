package webtest

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/tengen-go/tengen/internal/testrig/must"
)

// The tests in this file are the ways in which a screen could lose a player the game.

func TestConfirmIsHeldWhenTheOpponentChangesTheMarking(t *testing.T) {
	b, s := setUp(t)
	ann, bo := s.guest(), s.guest()
	g := countGame(ann, bo)
	p := b.desktop("ann").as(ann, g.page())
	p.sees("#margin", "B+1.5")
	// The page itself makes the click, so that it comes just after the change however busy the machine is.
	p.eval(`new MutationObserver((_, observer) => {
		observer.disconnect();
		setTimeout(() => { ` + find("button", "Confirm") + `.click(); window.clicked = true; }, 200);
	}).observe(find('#margin'), {subtree: true, characterData: true})`)

	bo.post(g.api()+":mark", fields{"markAlive": []string{"B5"}})
	bo.post(g.api()+":confirm", fields{"markingVersion": bo.get(g.api()).at("match.scoring.markingVersion")})
	p.until("window.clicked")
	p.sees("#change", "White marked B5 alive: B+1.5 became W+35.5.")
	p.sees(".ring[data-at=B5]", "")

	// Had the click counted, the game would be over.
	p.click(cell("B5"), "")
	p.sees("#margin", "B+1.5")
	p.press("Confirm")
	bo.await(g, "scoring.blackConfirmed", "true")
}

func TestAMarkingThatChangedWhileThePlayerWasAwayIsPointedOut(t *testing.T) {
	b, s := setUp(t)
	ann, bo := s.guest(), s.guest()
	g := countGame(ann, bo)
	// The last edit must not hide the one that decides the game.
	for _, edit := range []fields{{"markAlive": []string{"B5"}}, {"markDead": []string{"F1"}}, {"markAlive": []string{"F1"}}} {
		bo.post(g.api()+":mark", edit)
	}
	p := b.desktop("ann").as(ann, g.page())
	p.sees("#change", "White marked B5 alive: B+1.5 became W+35.5.")
	p.sees(".ring[data-at=B5]", "")
}

// hurry makes the page's short timers run a hundred times as fast, so that minutes of tries
// take a second. window.waited adds up what they would have taken.
func (p *page) hurry() {
	p.eval(`(real => window.setTimeout = (run, millis = 0) =>
		millis < 5000 ? real(() => { window.waited += millis; run(); }, millis / 100) : real(run, millis))(setTimeout.bind(window))`)
}

func TestAConfirmationOutlastsAnOutage(t *testing.T) {
	b, s := setUp(t)
	ann, bo, network := s.guest(), s.guest(), s.link()
	g := countGame(ann, bo)
	p := b.desktop("ann").through(network.url, ann, g.page())
	p.sees("#margin", "B+1.5")
	p.hurry()
	network.cut()
	p.press("Confirm")
	p.eval("window.waited = 0")
	p.until("waited > 120000")
	network.restore()
	ann.await(g, "scoring.blackConfirmed", "true")
}

func TestAMoveOutlastsAnOutageOrIsSaidNotToBePlayed(t *testing.T) {
	b, s := setUp(t)
	ann, bo, network := s.guest(), s.guest(), s.link()
	g := startGame(ann, bo, nil, "C3 G7")
	p := b.desktop("ann").through(network.url, ann, g.page())
	p.sees("#status", "Your move")
	p.hurry()
	moveDuringOutage := func(point string, meanwhile func()) {
		network.cut()
		p.click(cell(point), "")
		p.eval("window.waited = 0")
		p.until("waited > 120000")
		p.sees(".banner.warning", "Your move has not arrived")
		meanwhile()
		network.restore()
	}

	moveDuringOutage("E5", func() {})
	p.sees(stone("black", "E5"), "")
	bo.post(g.api()+"/moves", fields{"point": "D4"})
	p.sees("#status", "Your move")

	moveDuringOutage("F5", func() { bo.post(g.api()+":resign", fields{}) })
	p.sees("#status", "Black wins")
	p.lacks("#connection .notice", "")
	p.sees("#refusal", "Your move at F5 was not played.")
}

func TestTwoEditsOfTheMarkingAtOnceBothStand(t *testing.T) {
	b, s := setUp(t)
	ann, bo, network := s.guest(), s.guest(), s.link()
	g := countGame(ann, bo)
	black, white := b.desktop("ann").through(network.url, ann, g.page()), b.desktop("bo").through(network.url, bo, g.page())
	black.sees("#margin", "B+1.5")
	white.sees("#margin", "B+1.5")

	network.pause()
	black.click(cell("H2"), "")
	white.click(cell("B5"), "")
	network.restore()
	ann.await(g, "scoring.deadStones", "[]")
	black.lacks(".dead", "")
	white.lacks(".dead", "")
}

func TestADoubleTapPlaysOneStone(t *testing.T) {
	b, s := setUp(t)
	ann := s.guest()
	g := ann.host(fields{"mode": "MODE_SOLO", "cpuLevel": "CPU_LEVEL_EASY"})
	p := b.phone("ann").as(ann, g.page())
	p.sees("#status", "Your move")
	const places = "all('.controls .buttons button, .board').map(e => e.getBoundingClientRect().y)"
	before := p.eval(places)
	p.click(cell("C4"), "")
	x, y := p.locate(find("button", "Play C4"))
	if aiming := p.eval(places); aiming != before {
		t.Errorf("aiming moved the controls from %s to %s", before, aiming)
	}

	must.Succeed(t, p.tab.click(x, y))
	// The worst time for the second tap is when the CPU has answered already.
	p.sees(".stone[data-side=white]", "")
	p.lacks(".held", "")
	must.Succeed(t, p.tab.click(x, y))
	p.press("Hint")
	p.sees("#advice", "The CPU would")
	if moves := ann.get(g.api()).at("match.moveCount"); moves != "2" || !p.shows(stone("black", "C4"), "") {
		t.Errorf("the game has %s moves, want C4 and its answer", moves)
	}
}

func TestAMoveOnASilentlyDeadConnectionIsShownAndSentAgain(t *testing.T) {
	b, s := setUp(t)
	ann, bo, network := s.guest(), s.guest(), s.link()
	g := startGame(ann, bo, nil, "C3 G7")
	p := b.desktop("ann").through(network.url, ann, g.page())
	p.sees("#status", "Your move")
	p.eval(`(seen => {
		const note = name => seen[name] ??= Math.round(performance.now() - seen.click);
		document.addEventListener('click', () => seen.click = performance.now(), true);
		const observer = new MutationObserver(() => {
			if (all('.pending[data-at=E5]')[0]) note('pending');
			if (all('.banner.warning, #connection .notice')[0]) note('warning');
			if (all('.stone[data-at=E5]')[0]) note('played');
		});
		for (const root of [document, ...all('*').flatMap(e => e.shadowRoot ?? [])]) observer.observe(root, {subtree: true, childList: true, attributes: true});
	})(window.seen = {})`)

	network.silence()
	p.click(cell("E5"), "")
	p.sees(stone("black", "E5"), "")
	t.Log("milliseconds after the click: " + p.eval("JSON.stringify({...seen, click: 0})"))
	if p.eval("seen.pending < seen.played && seen.warning <= seen.played") != "true" {
		t.Error("the stone was played with no pending stone, or no warning, before it")
	}
	p.lacks(".pending, .banner.warning, #connection .notice", "")
	bo.await(g, "moveCount", "3")
}

// interceptEvents passes each event of a socket to window.intercept, if that is set, with the function that delivers it.
const interceptEvents = `{
	const {set} = Object.getOwnPropertyDescriptor(WebSocket.prototype, 'onmessage');
	Object.defineProperty(WebSocket.prototype, 'onmessage', {set(listener) {
		set.call(this, message => window.intercept && JSON.parse(message.data).event ? intercept(() => listener(message)) : listener(message));
	}});
}`

func TestAMoveIsShownThoughTheStreamDoesNotBringIt(t *testing.T) {
	b, s := setUp(t)
	ann, bo := s.guest(), s.guest()
	g := startGame(ann, bo, nil, "C3 G7")
	p := b.desktop("ann")
	p.prepare(interceptEvents)
	p.as(ann, g.page()).sees("#status", "Your move")
	p.eval("window.intercept = () => {}")
	p.eval(`(send => WebSocket.prototype.send = function (text) {
		window.short ||= text.includes('/moves:short');
		send.call(this, text);
	})(WebSocket.prototype.send)`)

	p.click(cell("E5"), "")
	p.until("window.short")
	p.sees(stone("black", "E5"), "")
	p.lacks(".pending, .banner.warning", "")
}

func TestPassIsFreeAgainAsSoonAsTheStreamBringsThePass(t *testing.T) {
	b, s := setUp(t)
	ann, bo := s.guest(), s.guest()
	g := startGame(ann, bo, nil, "C3 G7")
	p := b.desktop("ann")
	p.prepare(interceptEvents)
	p.as(ann, g.page()).sees("#status", "Your move")
	// Events are held until the answer has come, and the half second of waiting for them never ends.
	p.eval(`(later => {
		const answered = new Promise(resolve => window.setTimeout = (run, millis) => millis === 500 ? resolve() : later(run, millis));
		window.intercept = deliver => answered.then(deliver);
	})(setTimeout.bind(window))`)

	p.press("Pass")
	p.sees("#status", "White to move")
	p.lacks("button[aria-busy]", "")
}

func TestAPlayerStaysPresentOnOtherPages(t *testing.T) {
	b, s := setUp(t)
	ann, bo, cy := s.guest(), s.account("bo"), s.guest()
	g, deserted := startGame(ann, bo, nil, "C3 G7 E5"), startGame(cy, bo, nil, "C3 G7")
	leave := cy.sitAt(deserted)
	p := b.desktop("ann").as(ann, g.page())
	p.click(".seat.white a", "bo")
	p.sees("#return", "Game in progress")

	// Cy leaves later than Ann did, so by the time he is missed she would have been.
	leave()
	bo.await(deserted, "black.away", "true")
	if bo.get(g.api()).at("match.black.away") != "false" {
		t.Error("a player who is reading a profile counts as away")
	}
	g.play(bo, ann, "E3")
	p.sees("#return", "Your move")
	p.press("Back to the game")
	p.sees(stone("white", "E3"), "")
	p.lacks("#return", "")
}

func TestThreeWindowsOfOneBrowserAllPlay(t *testing.T) {
	b, s := setUp(t)
	ann, bo := s.guest(), s.guest()
	windows := []*page{b.desktop("window 1")}
	for i := range 2 {
		windows = append(windows, windows[0].anotherWindow(fmt.Sprint("window ", i+2)))
	}
	var games []game
	for i, p := range windows {
		games = append(games, startGame(ann, bo, nil, ""))
		p.as(ann, games[i].page()).sees("#status", "Your move")
	}
	for i, p := range windows {
		p.play("E5")
		games[i].play(bo, ann, "C3")
		p.sees(stone("white", "C3"), "")
	}
}

// spies record the pitch of each tone that a page starts, and each notification, which they allow.
const spies = `window.tones = [], window.notifications = [];
	const start = OscillatorNode.prototype.start;
	OscillatorNode.prototype.start = function (...args) { tones.push(this.frequency.value); start.apply(this, args); };
	window.Notification = class extends EventTarget {
		static permission = 'granted';
		constructor(title) { super(); notifications.push(title); }
	};`

func TestAPlayerInAnotherTabIsCalled(t *testing.T) {
	b, s := setUp(t)
	ann, bo := s.account("ann"), s.account("bo")
	g := ann.host(fields{"color": "COLOR_WHITE"})
	p := b.desktop("ann")
	p.prepare(spies)
	p.as(ann, g.page()).click("#status", "Waiting for an opponent")
	p.anotherTab("elsewhere")

	bo.do(g, "join")
	p.until("document.title.startsWith('● Your game has begun') && notifications[0] === 'Your game has begun' && tones.length === 2")
	bo.challenge(ann, nil)
	p.until("document.title.startsWith('● bo challenges you') && notifications[1] === 'bo challenges you' && tones.length === 4")

	p.bringToFront()
	p.setAlwaysInFront(true)
	p.until("document.title === 'Black to move · Tengen'")
}

func TestEnterTwiceOnResignKeepsTheGame(t *testing.T) {
	b, s := setUp(t)
	ann, bo := s.guest(), s.guest()
	p := b.desktop("ann").as(ann, startGame(ann, bo, nil, "C3 G7").page())
	p.sees("#status", "Your move")
	p.eval(find("button", "Resign") + ".focus()")
	p.keys(kb.Enter)
	p.sees("dialog :focus", "Keep playing")
	p.keys(kb.Enter)
	p.lacks("dialog", "")
	p.play("E5")
}

func TestUnusualTermsStandOutBeforeJoining(t *testing.T) {
	b, s := setUp(t)
	ann, bo := s.guest(), s.account("bo")
	plain, odd := bo.host(fields{"rules": "RULES_AGA"}), bo.host(fields{"komi": 100, "color": "COLOR_WHITE"})
	row := func(g game) string { return fmt.Sprintf("#open-matches [data-id=%q]", g) }
	p := b.desktop("ann").as(ann, "/")
	p.sees(row(odd)+" mark", "Komi 100")
	p.sees(row(odd)+" mark", "You play Black")
	if marks := p.eval("textOf(" + find(row(plain)+" .tags", "") + ")"); marks != "You play White" {
		t.Errorf("an ordinary match is marked %q", marks)
	}

	bo.challenge(ann, fields{"komi": -20, "color": "COLOR_BLACK", "koRule": "KO_RULE_POSITIONAL_SUPERKO"})
	for _, term := range []string{"Komi -20", "You play White", "Positional superko"} {
		p.sees("#offers mark", term)
	}

	p.visit(odd.page())
	p.sees(".controls mark", "Komi 100")
	p.press("Join as Black")
	p.sees("dialog mark", "Komi 100")
	p.press("Yes, join")
	p.sees(".seat.black", "You")
}
