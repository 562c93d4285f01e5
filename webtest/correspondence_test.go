package webtest

import (
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

var threeDaysATurn = fields{"timeControl": fields{"perTurn": fields{"limit": "259200s"}}}

// layOut puts the moves of a planned line on a phone's board, with two taps each.
func (p *page) layOut(points string) {
	p.t.Helper()
	for point := range strings.FieldsSeq(points) {
		p.click(cell(point), "")
		p.click(cell(point), "")
		p.sees("#draft", point)
	}
}

func TestLinesArePlannedOnAPhoneAndPlayedByTheServer(t *testing.T) {
	b, s := setUp(t)
	ann, bo := s.guest(), s.guest()
	g := startGame(ann, bo, threeDaysATurn, "E5")
	p := b.phone("ann").as(ann, g.page())
	p.press("Plan")
	p.layOut("C3 D3 C4 H8")
	p.press("Back")
	p.layOut("D4")
	p.click(cell("E5"), "")
	p.sees("#refusal", "E5 already has a stone")
	p.press("Save")
	p.sees("#plan", "C3→D3, C4→D4")
	p.lacks(stone("white", "C3"), "")

	// A second line, from another device.
	lines := []fields{{"points": []string{"G7", "G6"}}, {"points": []string{"C3", "D3", "C4", "D4"}}}
	ann.post(g.api()+":planMoves", fields{"lines": lines})
	p.sees("#plan", "G7→G6")
	p.press("Remove")
	p.lacks("#plan", "G7")

	g.play(bo, ann, "C3")
	p.sees(stone("black", "D3"), "")
	p.lacks("#plan", "C3")
	p.press("Show")
	p.sees(stone("black", "D4"), "")

	// The opponent leaves the line while it is shown, and the next taps are still no real move.
	g.play(bo, ann, "G3")
	p.sees("#banner", "The game has moved on")
	p.lacks("#plan", "")
	p.layOut("B7")
	p.press("Cancel")
	p.sees(stone("white", "G3"), "")
	ann.await(g, "moveCount", "4")
}

func TestRankLimitsAndAutomaticVacationAreChosenOnThePages(t *testing.T) {
	b, s := setUp(t)
	ann, bo := s.account("ann"), s.account("bo")
	host, visitor := b.desktop("ann").as(ann, "/"), b.phone("bo").as(bo, "/")
	host.choose("minRank=2k", "maxRank=3d")
	host.click(".start .primary", "")
	visitor.sees("#open-matches li", "Ranks 2k to 3d")
	visitor.press("Join")
	visitor.sees("#toast", "Only players ranked 2k to 3d may join, and your rank is 6k.")

	host.visit("/player/" + ann.id)
	host.press("Vacation")
	host.click("[name=automatic]", "")
	testenv.Eventually(t, "the choice to be stored", func() bool { return ann.get("/v1/me/vacation").at("automatic") == "true" })
	host.sees("[name=automatic]:checked", "")
}
