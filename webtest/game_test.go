package webtest

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// The tests in this file are about what a game's screen says, and for how long.

func TestTheClocksStandStillInAnOutage(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	ann, bo := s.guest(), s.guest()
	g := startGame(ann, bo, nil, "C3 G7")
	p := b.desktop("ann").as(ann, g.page())
	p.sees(".seat.black.to-move .clock", "4:5")
	s.Kill()
	p.sees("#frozen", "stand still")
	// On the device an hour passes, and the screen is drawn again.
	p.eval("(now => (Date.now = () => now() + 3600e3, window.restore = () => Date.now = now))(Date.now)")
	p.click("[role=tab]", "Chat")
	p.sees("#say", "")
	p.sees(".seat.black .clock.frozen", "4:")
	p.eval("restore()")
	s.start()
	p.lacks("#frozen, .clock.frozen", "")
	p.sees(".seat.black .clock", "4:")
}

func TestARefusalIsShownUntilTheGameMovesOn(t *testing.T) {
	b, s := setUp(t)
	ann, bo := s.guest(), s.guest()
	g := startGame(ann, bo, nil, "C3 G7 E5")
	p := b.desktop("ann").as(ann, g.page())
	p.press("Undo")
	bo.await(g, "undoRequest.moveNumber", "3")
	bo.post(g.api()+":answerUndo", fields{"accept": false})
	p.sees("#declined", "Your opponent refused the undo.")
	g.play(bo, ann, "E3")
	p.lacks("#declined", "")

	p.press("Pause")
	p.press("Withdraw")
	p.lacks("#pause", "")
	p.lacks("#declined", "")
	p.press("Pause")
	p.sees("#pause", "You have asked")
	bo.do(g, "unpause")
	p.sees("#declined", "Your opponent declined the pause.")

	p.press("Resign")
	p.sees("dialog", "Resign this game?")
	bo.do(g, "resign")
	p.sees("#status", "Black wins")
	p.lacks("dialog, #declined", "")
}

func TestTheListOfMovesLeadsToEachPosition(t *testing.T) {
	b, s := setUp(t)
	ann, bo := s.guest(), s.guest()
	g := startGame(ann, bo, nil, "C3 G7 pass")
	p := b.desktop("ann").as(ann, g.page())
	p.click("[role=tab]", "Moves")
	p.sees("#panel-moves li:last-child [aria-current=true]", "3pass")
	g.play(bo, ann, "E5")
	p.sees("#panel-moves li:last-child .disc.white", "")
	p.click("#panel-moves button", "1C3")
	p.sees("#banner", "Looking back at move 1 of 4")
	p.lacks(stone("white", "G7"), "")
}

func TestEnterDuringAnInputMethodsCompositionSendsNothing(t *testing.T) {
	b, s := setUp(t)
	ann, bo := s.guest(), s.guest()
	g := startGame(ann, bo, nil, "")
	p := b.desktop("ann").as(ann, g.page())
	p.click("[role=tab]", "Chat")
	p.write("#say", "")
	ctx := p.chromium().ctx
	enter := func(keyCode int64) {
		_, err := chromedp.Call(ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "Enter", Text: "\r", WindowsVirtualKeyCode: keyCode})
		must.Succeed(t, err)
	}
	_, err := chromedp.Call(ctx, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "よろしく", SelectionStart: 4, SelectionEnd: 4})
	must.Succeed(t, err)
	enter(13)
	_, err = chromedp.Call(ctx, input.InsertText, input.InsertTextParams{Text: "宜しく"})
	must.Succeed(t, err)
	// Safari ends the composition first, and marks the key with this code.
	enter(229)
	p.keys("!" + kb.Enter)
	p.sees("#panel-chat li:only-child", "宜しく!")
}

func TestTheWebClientSpeaksTheLanguageThatIsChosen(t *testing.T) {
	b, s := setUp(t)
	ann, bo := s.account("ann"), s.account("bo")
	g := startGame(ann, bo, nil, "C3 G7")
	p := b.desktop("ann").as(ann, g.page())
	for _, want := range []struct{ language, status, rank, log string }{
		{"ja", "あなたの番", "6級?", "黒"},
		{"ko", "내 차례", "6급?", "흑"},
		{"zh", "轮到你了", "6级?", "黑"},
	} {
		p.set("#language", want.language)
		p.sees("#status", want.status)
		p.sees(".seat.black", want.rank)
		p.sees("#panel-log li", want.log)
		p.click(cell("G7"), "")
		p.sees("#refusal", "G7")
		p.lacks("#refusal", "stone")
	}
}
