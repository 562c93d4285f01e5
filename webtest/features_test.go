package webtest

import (
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func TestSoundsCanBeTurnedOff(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	ann, bo := s.guest(), s.guest()
	// Every period is so short that the clock is always low, and there are enough of them to outlast the test.
	g := startGame(ann, bo, fields{"timeControl": fields{"byoyomi": fields{"main": "0s", "period": "9s", "periods": 30}}}, "")
	p := b.desktop("ann")
	p.prepare(spies)
	p.as(ann, g.page()).click("#status", "Your move")
	p.until("tones.includes(880)")
	p.play("E5")
	p.until("tones.includes(1250)")

	p.press("Sounds")
	p.click("[name=stoneSounds]", "")
	p.click("[name=lowTimeSounds]", "")
	p.click("dialog .close", "")
	p.eval("tones.length = 0")
	g.play(bo, ann, "C3")
	p.sees(".seat.black .hurry", "0:07")
	if tones := p.eval("tones"); tones != "" {
		t.Errorf("with the sounds off the page played %s", tones)
	}
}

func TestSteppingBackThroughALiveGame(t *testing.T) {
	b, s := setUp(t)
	ann, bo := s.guest(), s.guest()
	g := startGame(ann, bo, nil, "B1 A1 A2")
	p := b.desktop("ann").as(ann, g.page())
	p.click(`[aria-label="Previous move"]`, "")
	p.sees(stone("white", "A1"), "")
	p.sees("#banner", "Looking back at move 2 of 3")

	// The opponent's move brings the player back.
	g.play(bo, ann, "G7")
	p.sees(stone("white", "G7"), "")
	p.lacks(stone("white", "A1"), "")

	// So does a click on an old position, which plays nothing.
	p.click(`[aria-label="First move"]`, "")
	p.lacks(".stone", "")
	p.click(cell("E5"), "")
	p.sees(stone("white", "G7"), "")
	p.play("E4")
	p.click(`[aria-label="Previous move"]`, "")
	p.sees(".last[data-at=G7]", "")
}

func TestAGameCanStartFromAnSGFFile(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	p := b.desktop("ann").as(s.guest(), "/")
	p.choose("mode=MODE_SOLO")
	p.click(".options summary", "")
	p.upload("(;SZ[7];B[cc];W[ee])")
	p.sees(".preview", "Black to move")
	p.press("Play the CPU")
	p.sees(".terms", "7×7")
	p.sees(stone("white", "E3"), "")
}

func TestAFreeHandicapOnASmallBoard(t *testing.T) {
	b, s := setUp(t)
	p := b.desktop("ann").as(s.guest(), "/")
	// The board has no star points, so the stones can only be placed freely.
	p.choose("mode=MODE_SOLO", "boardSize=6", "rules=RULES_AGA", "handicap=2")
	p.press("Play the CPU")
	p.sees(".terms", "6×6 · AGA · No clock · Komi 0.5 · Free handicap 2")
	p.sees("#status", "Place 2 stones")
	p.sees("button[aria-disabled]", "Pass")
	p.click(cell("C3"), "")
	p.sees("#status", "Place 1 stone")
	p.click(cell("D4"), "")
	p.sees(".stone[data-side=white]", "")
	p.sees("#status", "Your move")
}

func TestAPlayerWhoKeepsPassingCanAskForTheCount(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	ann, bo := s.guest(), s.guest()
	rows := []string{".X.X.XO.O", "XXXXXXOOO", ".X.X.XO.O", "XXXXXXO.O", ".X.X.XO.O", "XXXXXXO.O", ".X.X.XO.O", "XXXXXXOOO", ".X.X.XO.O"}
	g := startGame(ann, bo, fields{"startPosition": fields{"board": fields{"rows": rows}}}, "pass H3 pass H4")
	p := b.desktop("ann").as(ann, g.page())
	p.play("pass")
	g.play(bo, ann, "H5")
	p.press("Ask for the count")
	p.sees("#status", "Black wins by 19.5 points")
}

func TestAGameCanBePausedByAgreement(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	ann, bo := s.guest(), s.guest()
	g := startGame(ann, bo, nil, "C3 G7")
	p := b.desktop("ann").as(ann, g.page())
	p.press("Pause")
	p.sees("#pause", "You have asked for a pause.")
	bo.do(g, "pause")
	p.sees("#status", "Paused")
	bo.do(g, "unpause")
	p.sees("#pause", "White asks to play on.")
	p.press("Play on")
	p.play("E5")
}

func TestTheGamesListLeadsToEachTurn(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	ann, bo := s.guest(), s.guest()
	days := func(limit string) fields { return fields{"timeControl": fields{"perTurn": fields{"limit": limit}}} }
	startGame(ann, bo, days("259200s"), "C3 G7")
	waiting := startGame(ann, bo, days("172800s"), "D4")
	startGame(ann, bo, days("86400s"), "F6 B2")
	p := b.phone("ann").as(ann, "/games")
	p.sees(".games li:first-child "+stone("white", "B2"), "")
	p.sees(".games li:last-child", "Waiting")
	p.sees("#sections a", "Games2")
	waiting.play(bo, ann, "H8")
	p.sees(".games li:nth-child(2) "+stone("white", "H8"), "")

	for _, last := range []string{"B2", "H8", "G7"} {
		p.press("Next game where it is my turn")
		p.sees(".match .last[data-at="+last+"]", "")
		p.play("E5")
	}
	p.lacks("#next-game", "")
}

func TestTheLessonLeadsIntoAFirstGame(t *testing.T) {
	b, s := setUp(t)
	p := b.phone("newcomer")
	p.open(s.url)
	p.click("main a", "Learn it in five minutes")
	for i, step := range [][2]string{
		{"D4", "liberties"},
		{"E4", "Captured"},
		{"D3", "as one"},
		{"D3", "three liberties"},
		{"D4", "straight back"},
		{"C4", "This is ko"},
		{"B1", "an eye"},
		{"A1", "never be taken"},
		{"D3", "Two passes"},
		{"B5", "Black has 28 and White 21"},
	} {
		if i > 0 {
			p.press("Next")
			p.click(cell("G7"), "")
			p.sees("#lesson", "Not there")
		}
		p.click(cell(step[0]), "")
		p.sees("#lesson .prompt:only-child", step[1])
		if i == 5 {
			// A reload keeps the step, and Back leads to the one before as it began.
			p.eval("location.reload()")
			p.sees("#lesson", "try to take the black stone back")
			p.press("Back")
			p.sees("#lesson", "Take the white stone")
			p.click(cell("D4"), "")
			p.press("Next")
			p.click(cell("C4"), "")
			p.sees("#lesson", "This is ko")
		}
		if i == 1 {
			p.lacks(stone("white", "D4"), "")
		}
	}
	p.press("Solve some problems")
	p.sees(".numbers", "30")
	p.eval("history.back()")
	p.press("Play your first game")
	p.press("Continue as a guest")
	p.sees(".seat.white", "Easy")
	p.play("E5")
}
