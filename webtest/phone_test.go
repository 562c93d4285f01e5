package webtest

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestWhatMattersIsAboveTheFoldOfAPhone(t *testing.T) {
	b, s := setUp(t)
	ann, bo := s.account("Annabel Lee"), s.account("Desdemona of Venice")
	bo.challenge(ann, nil)
	g := countGame(ann, bo)
	p := b.phone("ann").as(ann, "/")
	screens := []screen{uprightScreen, {390, 720}, landscapeScreen}
	everywhere := func(check func()) {
		for _, size := range screens {
			p.resize(size)
			p.eval("scrollTo(0, 0)")
			check()
		}
	}
	everywhere(func() {
		p.inView("#offers button", "Accept")
		p.inView("#account a", "")
		p.inView("#sections a", "Inbox")
	})

	p.visit(g.page())
	p.sees("#status", "Counting")
	bo.say(g, "Well played")
	everywhere(func() {
		for _, corner := range []string{"A1", "J9"} {
			p.inView(cell(corner), "")
		}
		p.inView("button", "Confirm")
		p.inView("#margin", "B+1.5")
		p.inView(".seat.white .total", "43.5")
		p.inView("#unread", "")
	})
	p.click("#unread", "")
	p.inView("#panel-chat li", "Well played")

	bo.do(g, "resign")
	p.click(".controls .button", "Review")
	everywhere(func() {
		p.click(".mistakes li:last-child button", "")
		p.inView(cell("A1"), "")
		p.inView(cell("J9"), "")
	})

	p.resize(uprightScreen)
	p.visit("/player/" + ann.id)
	p.sees(".rows .name", bo.name)
	p.until("all('.rows .name').every(e => e.scrollWidth <= e.clientWidth)")
}

func TestAScreenReaderIsToldOfEveryTurnAndKeepsItsPlace(t *testing.T) {
	b, s := setUp(t)
	ann, bo := s.guest(), s.guest()
	solo := ann.host(fields{"mode": "MODE_SOLO", "cpuLevel": "CPU_LEVEL_EASY", "color": "COLOR_WHITE"})
	ann.await(solo, "moveCount", "1")
	p := b.desktop("ann").as(ann, solo.page())
	p.sees("#announcer", "Black plays "+ann.get(solo.api()).at("match.lastMove")+". Your move.")

	g := startGame(ann, bo, nil, "C3 G7")
	p.visit(g.page())
	p.sees(stone("white", "G7"), "")
	for _, label := range []string{"Pass", "Undo"} {
		p.eval(find("button", label) + ".focus()")
		p.keys(kb.Enter)
		p.sees("button[aria-disabled]:not([aria-busy]):focus", label)
	}
	bo.post(g.api()+":answerUndo", fields{"accept": true})
	p.sees("#announcer", "The game goes back to move 2. Your move.")
	p.sees("button:focus", "Undo")

	bo.post(g.api()+":requestUndo", fields{"moveNumber": 2})
	p.sees("button", "Refuse")
	p.eval(find("button", "Refuse") + ".focus()")
	p.keys(kb.Enter)
	p.sees(".controls:focus", "")

	g.play(ann, bo, "E5 pass")
	p.sees("#announcer", "White passes. Your move. If you pass too, play ends.")
	p.sees("tengen-board #banner", "White passed. If you pass too, play ends.")
}
