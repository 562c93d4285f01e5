package webtest

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// The tests in this file check that nothing a player typed, chose or was sent gets lost.

func TestChatTypedWhileALineIsSentIsKept(t *testing.T) {
	b, s := setUp(t)
	ann, bo, network := s.guest(), s.guest(), s.link()
	p := b.desktop("ann").through(network.url, ann, startGame(ann, bo, nil, "").page())
	p.click("[role=tab]", "Chat")
	network.pause()
	p.write("#say", "one"+kb.Enter+"two"+kb.Enter+"thr")
	network.restore()
	p.sees("#panel-chat li:nth-child(2)", "two")
	p.keys("ee" + kb.Enter)
	p.sees("#panel-chat li:nth-child(3)", "three")

	// A line that is refused comes back.
	p.keys("   " + kb.Enter)
	p.sees("#panel-chat .problem", "The text must")
	p.until("all('#say')[0].value === '   '")
}

func TestSpectatorsChatReachesThePlayersAfterTheEndInOrder(t *testing.T) {
	b, s := setUp(t)
	ann, bo, cy := s.guest(), s.guest(), s.guest()
	g := startGame(ann, bo, nil, "C3 G7")
	p := b.desktop("ann").as(ann, g.page())
	p.click("[role=tab]", "Chat")
	cy.say(g, "first")
	bo.say(g, "second")
	p.sees("#panel-chat li:only-child", "second")
	bo.do(g, "resign")
	p.sees("#panel-chat li", "first")
	cy.say(g, "third")
	bo.say(g, "fourth")
	p.until("all('#panel-chat li > bdi').map(e => e.textContent).join() === 'first,second,third,fourth'")
}

func TestTheInboxKeepsEveryChallengeAndItsAnswer(t *testing.T) {
	b, s := setUp(t)
	ann := s.account("ann")
	var last *user
	for _, name := range []string{"bo", "cy", "di", "ed"} {
		last = s.account(name)
		last.challenge(ann, nil)
	}
	// The refusal comes while Ann has no page open.
	last.post("/v1/challenges/"+ann.challenge(last, nil)+":decline", fields{})

	p := b.phone("ann").as(ann, "/")
	p.sees("#sections a", "Inbox5")
	p.click("#offers a", "3 more")
	p.sees("#news .new", "ed declined your challenge.")
	p.sees("#sections a", "Inbox4")
	p.click("#news button", "Dismiss")
	p.sees("#news", "Nothing yet")
	p.click("#challenges li:nth-child(4) button", "Accept")
	p.sees(".seat", "ed")
}

func TestLoggingOutClosesOpenMatches(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	ann := s.account("ann")
	g := ann.host(nil)
	p := b.desktop("ann").as(ann, "/player/"+ann.id)
	p.press("Log out")
	s.guest().await(g, "phase", "PHASE_FINISHED")
	p.sees("#open-matches", "Nobody is waiting")
}

func TestARematchKeepsTheDetailedLogAndIsAlwaysANewGame(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	ann := s.guest()
	first := ann.host(fields{"mode": "MODE_SOLO", "cpuLevel": "CPU_LEVEL_EASY", "logLevel": "LOG_LEVEL_DETAILED"})
	ann.do(first, "resign")
	p := b.desktop("ann").as(ann, first.page())
	for range 2 {
		p.visit(first.page())
		p.press("Rematch")
		p.sees("#status", "Your move")
		p.sees("#detailed:checked", "")
		p.resign()
	}
}

func TestAGuestCanLogInOrSignUpFromARatedInvite(t *testing.T) {
	b, s := setUp(t)
	ann, bo := s.account("ann"), s.account("bo")
	guest := s.guest()
	g := ann.host(fields{"rated": true})
	p := b.desktop("guest").as(guest, g.page())
	p.press("Join as White")
	p.sees("dialog", "A rated game needs an account.")
	p.enter("cy", password)
	p.sees(".seat.white", "cy")
	ann.await(g, "white.id", guest.id)

	guest = s.guest()
	p.as(guest, "/player/"+guest.id).press("Log in")
	p.enter("bo", password)
	p.until(storedLogin + ".account.id === '" + bo.id + "'")
}

func TestTheChallengeDialogHasEveryOptionAndBackClosesIt(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	ann, bo := s.account("ann"), s.account("bo")
	p := b.desktop("ann").as(ann, "/players")
	p.write("[name=search]", "B")
	p.click("#found a", "bo")
	p.press("Challenge")
	p.sees("dialog", "Offer a game")
	p.eval("history.back()")
	p.lacks("dialog", "")

	p.visit("/player/" + bo.id)
	p.press("Challenge")
	p.choose("boardSize=13", "rules=RULES_NEW_ZEALAND", "color=COLOR_WHITE", "handicap=4", "freeHandicap=true")
	p.press("Send the challenge")
	p.sees("#offers", "You offered bo a game")
	got := bo.get("/v1/challenges")
	for field, want := range map[string]string{"boardSize": "13", "rules": "RULES_NEW_ZEALAND", "color": "COLOR_WHITE", "handicap": "4", "freeHandicap": "true"} {
		if value := got.at("incoming.0." + field); value != want {
			t.Errorf("the challenge's %s is %s, want %s", field, value, want)
		}
	}
}
