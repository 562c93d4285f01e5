package webtest

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func startSolo(s *server, p *page) {
	p.t.Helper()
	p.open(s.url)
	p.choose("mode=MODE_SOLO", "boardSize=9", "cpuLevel=CPU_LEVEL_EASY")
	p.press("Play the CPU")
	p.press("Continue as a guest")
	p.sees("#status", "Your move")
}

func TestAGameAgainstTheCPU(t *testing.T) {
	testenv.LongOnly(t)
	t.Parallel()
	p := startBrowser(t).desktop("ann")
	startSolo(startServer(t), p)

	// The keyboard starts at the centre.
	p.eval("find('tengen-board').focus()")
	p.keys(kb.ArrowLeft + kb.ArrowDown)
	p.sees(".ghost[data-at=D4]", "")
	p.keys(kb.Enter)
	p.sees("#announcer", "White plays")
	p.sees(`[aria-label="D4, black"]:focus`, "")
	p.keys(kb.Enter)
	p.sees("#refusal", "D4")

	p.press("Hint")
	p.sees(".hint", "")
	p.press("Estimate")
	p.sees("#advice", "leads by")
	p.press("Undo")
	p.lacks(".stone", "")

	// Black puts one stone and then passes, so the CPU must finish the game by itself.
	p.play("E5")
	const move = "textOf(find('.controls .head'))"
	for {
		p.until("/Your move|Counting/.test(" + move + ")")
		before := p.eval(move)
		if strings.Contains(before, "Counting") {
			break
		}
		// A second pass and the start of counting are two events, so the button may go at any time.
		p.eval(find("button", "Pass") + "?.click()")
		p.until(move + " !== '" + before + "'")
	}
	p.press("Confirm")
	p.sees("#status", "wins by")

	p.press("Rematch")
	p.sees(".seat.white", "You")
	p.sees(".stone[data-side=black]", "")
	p.resign()
}

func TestAStoneOnAPhoneNeedsASecondTap(t *testing.T) {
	t.Parallel()
	p := startBrowser(t).phone("phone")
	startSolo(startServer(t), p)
	for _, point := range []string{"C3", "G7"} {
		p.click(cell(point), "")
		p.sees(".chosen[data-at="+point+"]", "")
	}
	p.click(cell("G7"), "")
	p.sees(stone("black", "G7"), "")
	p.lacks(stone("black", "C3"), "")

	if scheme := p.eval("getComputedStyle(document.body).backgroundColor.match(/\\d+/g).every(n => n < 64)"); scheme != "true" {
		t.Error("the page is not dark in dark mode")
	}
}
