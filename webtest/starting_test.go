package webtest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// The tests in this file are about getting into a game.

func TestThePlayButtonsAndTheHeadersLinksAreInViewAtOnce(t *testing.T) {
	b, s := setUp(t)
	p := b.desktop("visitor")
	p.open(s.url)
	for _, size := range []screen{desktopScreen, uprightScreen} {
		p.resize(size)
		for _, label := range []string{"Open a match", "Quick match", "Invite a friend", "Sign up", "Log in"} {
			p.inView("button", label)
		}
		p.inView("#sections a", "Tournaments")
	}
	p.click("#menu-button", "")
	p.click("#menu a", "Players")
	p.sees("h1", "Players")
	p.lacks("#menu a", "")
}

func TestAReturningPlayerStartsTheirUsualGameWithOneTap(t *testing.T) {
	b, s := setUp(t)
	ann := s.guest()
	p := b.phone("ann").as(ann, "/")
	p.choose("mode=MODE_SOLO", "boardSize=9", "cpuLevel=CPU_LEVEL_EASY", "handicap=1")
	p.press("Play the CPU")
	p.sees(".terms", "Black first, small komi")
	p.lacks(".terms", "Handicap 1")
	first := p.eval("location.hash")

	p.open(s.url)
	for _, choice := range []string{"MODE_SOLO", "9", "CPU_LEVEL_EASY"} {
		p.sees(fmt.Sprintf("[value=%q]:checked", choice), "")
	}
	p.inView("#usual button", "9×9")
	p.inView(".start button", "Play the CPU")
	// Looking at other choices does not change the usual game.
	p.choose("mode=MODE_ONLINE", "boardSize=13")
	p.press("Play your usual game")
	p.sees(".seat.white", "Easy")
	p.sees(".terms", "9×9")
	p.sees(".terms", "Black first, small komi")
	if p.eval("location.hash") == first {
		t.Error("the usual game is the same match as before")
	}
}

func TestTheLobbysFilterNarrowsBothLists(t *testing.T) {
	b, s := setUp(t)
	bo, cy, di := s.account("bo"), s.account("cy"), s.account("di")
	days := fields{"perTurn": fields{"limit": "259200s"}}
	bo.host(fields{"boardSize": 19, "rated": true})
	cy.host(fields{"timeControl": days})
	startGame(di, bo, fields{"timeControl": days}, "")
	p := b.desktop("visitor")
	p.open(s.url)
	p.sees("#in-progress li", "di")
	p.set("[name=filterSize]", "19")
	p.sees("#open-matches li:only-child", "bo")
	p.sees("#in-progress", "None fits")
	p.set("[name=filterRated]", "false")
	p.sees("#open-matches", "None fits")
	p.set("[name=filterSize]", "")
	p.set("[name=filterSpeed]", "SPEED_CORRESPONDENCE")
	p.sees("#open-matches li:only-child", "cy")
	p.sees("#in-progress li", "di")
}

func TestASearchIsShownBesideAGameAndEndsWhenALiveOneBegins(t *testing.T) {
	b, s := setUp(t)
	ann, bo := s.guest(), s.guest()
	solo := ann.host(fields{"mode": "MODE_SOLO"})
	p := b.desktop("ann").as(ann, "/")
	p.press("Quick match")
	p.sees("#offers", "Looking for an opponent")
	p.visit(solo.page())
	p.sees("#search", "Looking for an opponent")
	startGame(bo, ann, nil, "")
	p.sees("#toast", "The search for an opponent has stopped")
	p.lacks("#search", "")
}

func TestTheGamesListSaysHowEachGameStands(t *testing.T) {
	b, s := setUp(t)
	ann, bo := s.account("ann"), s.account("bo")
	g := startGame(ann, bo, fields{"timeControl": fields{"perTurn": fields{"limit": "86400s"}}}, "C3 G7")
	p := b.desktop("ann").as(ann, "/games")
	says := func(text string) { t.Helper(); p.sees(".games .standing", text) }
	says("Your move23:59:5")
	p.until(fmt.Sprintf("textOf(find('.standing')) !== %q", p.eval("textOf(find('.standing'))")))

	bo.post(g.api()+":requestUndo", fields{"moveNumber": 2})
	says("Undo requested")
	ann.post(g.api()+":answerUndo", fields{"accept": false})
	bo.do(g, "pause")
	says("Pause requested")
	ann.do(g, "pause")
	says("Paused")
	p.lacks(".standing", "left")
	bo.do(g, "unpause")
	says("Asked to play on")
	ann.do(g, "unpause")
	says("Your move")

	ann.post("/v1/me/vacation:start", fields{"duration": "86400s"})
	says("You are on vacation")
	p.lacks(".standing", "left")

	bo.say(g, "Have a good trip")
	says("1 unread message")
	p.click(".games a", "")
	p.click("[role=tab].unread", "Chat")
	ann.await(g, "you.unreadChat", "0")
	p.visit("/games")
	says("You are on vacation")
	p.lacks(".standing", "unread")
}

func TestNextGameGoesRoundAllThatAreSkipped(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	ann, bo := s.guest(), s.guest()
	for i, last := range []string{"B2", "C7", "G7"} {
		startGame(ann, bo, fields{"timeControl": fields{"perTurn": fields{"limit": fmt.Sprint(86400*(i+1), "s")}}}, "E5 "+last)
	}
	p := b.desktop("ann").as(ann, "/games")
	p.sees(".games li:nth-child(3)", "")
	for last := range strings.FieldsSeq("B2 C7 G7 B2 C7") {
		p.press("Next game where it is my turn")
		p.sees(".match .last[data-at="+last+"]", "")
	}
}

func TestLoggingOutInALiveGameAsksFirst(t *testing.T) {
	b, s := setUp(t)
	ann, bo := s.account("ann"), s.guest()
	startGame(ann, bo, nil, "C3 G7")
	p := b.desktop("ann").as(ann, "/player/"+ann.id)
	p.sees("#return", "Your move")
	p.press("Log out")
	p.sees("dialog", "You are in the middle of a live game.")
	p.keys(kb.Enter)
	p.lacks("dialog", "")
	p.sees("#account", "ann")
}
