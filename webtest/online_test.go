package webtest

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// The rate limits stay on, so that the client is known to live within them.
func TestTwoBrowsersPlayAWholeGame(t *testing.T) {
	t.Parallel()
	chromium := startBrowser(t)
	s := startServer(t)
	ann, bo, spectator := chromium.desktop("ann"), chromium.phone("bo"), chromium.desktop("spectator")

	bo.open(s.url)
	bo.sees("#open-matches", "Nobody is waiting")
	ann.open(s.url)
	for _, fact := range []string{"Hard", "15–45 min", "Area Control", "Play Online", "Solo", "How to play"} {
		ann.sees("main", fact)
	}
	ann.signUp("ann")
	ann.choose("boardSize=9", "color=COLOR_BLACK", "logLevel=LOG_LEVEL_DETAILED")
	ann.press("Open a match")
	bo.sees("#open-matches li", "ann")
	bo.press("Join")
	bo.press("Continue as a guest")

	alternate(ann, bo, "B2 A2 C1 B1 A1")
	bo.sees(".ko[data-at=B1]", "")
	bo.sees(".last[data-at=A1]", "")
	bo.lacks(stone("white", "B1"), "")
	bo.sees(".seat.black", "1 capture")
	bo.sees("#announcer", "Black plays A1 and captures 1 stone. Your move.")
	bo.pick("B1")
	bo.sees("#refusal", "ko")

	spectator.open(s.url)
	spectator.sees("#in-progress li", "ann")
	spectator.press("Watch")
	spectator.sees(stone("black", "A1"), "")

	checkUndo(ann, bo)
	checkChatAndLog(ann, bo, spectator)

	// Each side builds a wall. White's stones on A2 and B5 are left behind Black's.
	alternate(bo, ann, walls)
	checkCounting(ann, bo)
	spectator.sees("#status", "Black wins by 1.5 points")
	checkReview(ann)
	ann.download("SGF", "RE[B+1.5]")

	ann.press("Rematch")
	bo.sees("#rematch", "ann (6k?) offers you a rematch")
	bo.eval("scrollTo(0, 0)")
	bo.inView("button", "Accept")
	bo.press("Accept")
	ann.sees(".seat.white", "You")
	bo.sees("#status", "Your move")

	ann.click("#account a", "ann")
	ann.sees(".rows li", "Won · B+1.5")
}

func checkUndo(ann, bo *page) {
	bo.play("J9")
	bo.press("Undo")
	ann.sees(".prompt", "White asks to take back move 6")
	ann.press("Allow")
	for _, p := range []*page{ann, bo} {
		p.lacks(stone("white", "J9"), "")
		p.sees(".ko[data-at=B1]", "")
	}
}

func checkChatAndLog(ann, bo, spectator *page) {
	const markup = `<img src=x onerror=alert(1)>`
	bo.say(markup)
	ann.click("[role=tab].unread", "Chat")
	ann.sees("#panel-chat li", markup)
	ann.lacks("main img", "")

	ann.click("[role=tab]", "Log")
	ann.write("#note", "my plan"+kb.Enter)
	ann.sees("#panel-log li.private", "my plan")
	// This comes after the note, so a log that has it would have the note too.
	alternate(bo, ann, "H5 C7")
	spectator.sees("#panel-log li", "C7")
	spectator.lacks("#panel-log li.private", "")
}

func checkCounting(ann, bo *page) {
	dead := func(point string) string { return stone("white", point) + ".dead" }
	ann.sees("#status", "Counting")
	bo.press("Resume play")
	alternate(ann, bo, "pass pass")
	ann.sees("#status", "Counting")

	// Whatever the server's judgement was, these two end up dead.
	for _, point := range []string{"A2", "B5"} {
		if ann.eval(find(dead(point), "")) == "undefined" {
			ann.click(cell(point), "")
		}
		bo.sees(dead(point), "")
	}
	ann.press("Confirm")
	bo.sees("#agreed", "Black confirmed")

	// One click marks the whole wall, and one brings it back.
	ann.click(cell("F1"), "")
	bo.sees(dead("F9"), "")
	bo.lacks("#agreed", "")
	bo.click(cell("F5"), "")
	for _, p := range []*page{ann, bo} {
		p.lacks(dead("F9"), "")
		p.sees(".territory.black[data-at=B5]", "")
		p.sees(".territory.white[data-at=J9]", "")
		p.sees(".score .komi", "7.5")
		p.sees(".score .total", "4543.5")
		p.press("Confirm")
	}
	bo.sees("#status", "Black wins by 1.5 points")
}

// checkReview goes from a finished game to its study, and back.
func checkReview(p *page) {
	p.click(".controls .button", "Review")
	p.sees(".graph .lead", "")
	p.click(`[aria-label="First move"]`, "")
	p.lacks("tengen-study .stone", "")
	p.write(`[aria-label="Next move"]`, strings.Repeat(kb.Enter, 5))
	p.sees("#step", "Move 6 of 30: H5 · ")
	p.sees(stone("white", "H5"), "")
	p.lacks(stone("white", "J9"), "")
	p.click(".graph svg", "")
	p.sees("#step", "Move 15 of 30")
	p.click(".mistakes button", "")
	p.press("Show the better line")
	p.sees(".label", "1")
	p.press("Back to the main line")
	if p.shows(".back button", "← Back") {
		p.press("← Back")
	} else {
		p.eval("history.back()")
	}
}

func TestQuickMatchPairsTwoBrowsersForARatedGame(t *testing.T) {
	t.Parallel()
	chromium := startBrowser(t)
	s := startServer(t)
	players := []*page{chromium.desktop("ann"), chromium.desktop("bo")}
	for i, p := range players {
		p.open(s.url)
		p.signUp(p.name)
		p.click("[name=rated]", "")
		p.press("Quick match")
		if i == 0 {
			p.sees("#offers", "Looking for an opponent")
		}
	}
	players[0].sees(".terms", "Rated")
	black, white := players[0], players[1]
	if black.eval(find(".seat.black", "You")) == "undefined" {
		black, white = white, black
	}
	alternate(black, white, "Q16 D4 Q3 D16")
	black.lacks("button", "Undo")

	// A device whose clock is an hour fast still shows the server's five minutes, running.
	black.eval("(now => Date.now = () => now() + 3600e3)(Date.now)")
	black.click(".brand", "")
	black.click("#own-matches li:has(.accent) .button", "Open")
	black.sees(".seat.black .clock", "4:")
	black.sees(".seat.white .clock", "5:00")

	black.resign()
	white.click("#account a", "")
	white.sees(".rows li", "Won · W+R")
	white.click("nav a", "Players")
	// One game leaves a rating provisional.
	white.sees("#leaders", "Nobody has a settled rating yet")
}
