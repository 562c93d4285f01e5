package webtest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func (p *page) tool(name string) {
	p.t.Helper()
	p.click(fmt.Sprintf(".tools button:nth-child(%d)", 1+slices.Index(strings.Fields("move black white erase triangle square circle cross label"), name)), "")
}

// explore puts stones in a study, one after another.
func (p *page) explore(points string) {
	p.t.Helper()
	for point := range strings.FieldsSeq(points) {
		if p.touch {
			p.click(cell(point), "")
			p.sees(".chosen[data-at="+point+"]", "")
		}
		p.click(cell(point), "")
		p.sees("#step", ": "+point)
	}
}

func TestAFinishedGameIsExploredAndItsVariationsAreKept(t *testing.T) {
	b, s := setUp(t)
	ann, bo := s.guest(), s.guest()
	g := startGame(ann, bo, fields{"rules": "RULES_JAPANESE", "komi": 2.5}, "B1 A1 G7")
	bo.do(g, "resign")
	p := b.desktop("ann").as(ann, g.page())
	p.click(".controls .button", "Review")
	p.sees("#step", "Move 3 of 3")
	// A move after the end is a variation, and does not lengthen the game.
	p.explore("C7")
	p.press("Back to the main line")
	p.sees("#step", "Move 3 of 3")
	p.press("C7")
	p.click("[role=tab]", "Notes")
	p.press("Delete from here")
	p.click("#step", "Move 3 of 3")
	p.keys(kb.ArrowLeft)
	p.lacks(stone("black", "G7"), "")
	p.explore("A2")
	p.sees(".label[data-at=A2]", "1")
	p.lacks(stone("white", "A1"), "")
	p.sees(".seat.black", "1 capture")
	p.click(cell("A1"), "")
	p.sees("#refusal", "no liberties")

	// A stone of the variation that is captured within it stays in sight.
	p.explore("J1 H1 E5 J2")
	p.sees(stone("white", "J1")+".dead", "")
	p.sees(".label[data-at=J1]", "2")
	p.sees(".seat.black", "2 captures")
	p.click("[role=tab]", "Notes")
	p.write("#write", "<b>Better</b>")
	p.press("Save the comment")
	p.sees("#comment", "<b>Better</b>")

	// The arrow keys work after a click on the board, and go between variations.
	p.open(s.url + "/assets/icon.svg")
	p.open(s.url + "/#/study/" + string(g))
	p.click("#step", "Move 3 of 3: G7")
	p.keys(kb.ArrowLeft)
	p.explore("A2")
	p.keys(kb.ArrowUp)
	p.sees("#step", "G7")
	p.keys(kb.ArrowDown + kb.End)
	p.sees("#comment", "Better")
	p.press("Back to the main line")
	p.keys(kb.ArrowRight)
	p.sees("#step", "Move 3 of 3: G7")

	p.click("[role=tab]", "Share")
	p.press("Save as a board")
	p.until("location.hash.startsWith('#/boards/')")
	board := "/v1/boards/" + strings.TrimPrefix(p.eval("location.hash"), "#/boards/")
	if saved := ann.get(board); saved.at("board.nodes.8.point") != "J2" || saved.at("board.nodes.8.comment") != "<b>Better</b>" || saved.at("board.nodes.3.point") != "G7" {
		t.Errorf("the saved board is %s", saved)
	}

	p.click(`[aria-label="Next move"]`, "")
	p.click(`[aria-label="Next move"]`, "")
	p.press("A2")
	p.press("Play from here")
	p.sees(".start-position", "Japanese · Komi 2.5 · Captures so far: Black 1, White 0")
	p.press("Open a match")
	p.sees(".terms", "From a set position")
	next := game(strings.TrimPrefix(p.eval("location.hash"), "#/match/"))
	bo.do(next, "join")
	for field, want := range map[string]string{"board.rows.7": "X........", "toMove": "COLOR_WHITE", "rules": "RULES_JAPANESE", "komi": "2.5", "black.captures": "1"} {
		bo.await(next, field, want)
	}
}

func TestATeacherLeadsAClassOnASharedBoard(t *testing.T) {
	b, s := setUp(t)
	ann, bo := s.account("ann"), s.account("bo")
	teacher, pupil := b.desktop("teacher").as(ann, "/boards"), b.phone("pupil").as(bo, "/")
	teacher.set("#new-board [name=boardSize]", "9")
	teacher.press("Make an empty board")
	teacher.sees(".tools", "")
	teacher.tool("white")
	teacher.click(cell("A1"), "")
	teacher.sees(stone("white", "A1"), "")
	teacher.tool("move")
	teacher.explore("E5 C3")
	teacher.tool("triangle")
	teacher.click(cell("E5"), "")
	teacher.tool("label")
	teacher.click(cell("G7"), "")
	teacher.click("[role=tab]", "Share")
	teacher.set("[name=editors]", "BOARD_EDITORS_CHOSEN")
	teacher.set("[name=leader]", ann.id)
	teacher.sees("#leader", "Everyone follows your view.")

	pupil.open(teacher.eval("find('#invite').value"))
	pupil.sees("#leader", "You are following ann.")
	pupil.sees(".triangle[data-at=E5]", "")
	pupil.sees(".label[data-at=G7]", "A")
	teacher.explore("G3")
	pupil.sees(stone("black", "G3"), "")

	// The pupil wanders off with a move that only they see, and comes back.
	pupil.explore("H8")
	teacher.explore("B7")
	pupil.sees("#leader", "You have left ann’s view.")
	pupil.lacks(stone("white", "B7"), "")
	pupil.press("Follow again")
	pupil.sees(stone("white", "B7"), "")
	teacher.lacks(".map", "")

	// A second window of the teacher's, at another node, does not pull the class there.
	second := teacher.anotherWindow("teacher's second window")
	second.open(teacher.eval("location.href"))
	second.click(`[aria-label="First move"]`, "")
	pupil.sees("#step", "Start")
	teacher.click(`[aria-label="Last move"]`, "")
	pupil.sees("#step", ": B7")
	board := "/v1/boards/" + strings.TrimPrefix(teacher.eval("location.hash"), "#/boards/")
	version := ann.get(board).at("board.version")
	second.click("[role=tab]", "Share")
	second.sees("#invite", "")
	if now := ann.get(board).at("board.version"); now != version {
		t.Errorf("with nobody acting, the board went from version %s to %s", version, now)
	}

	pupil.press("Join")
	teacher.click("#members [name=editor]", "")
	pupil.lacks("#rights", "")
	pupil.write("#write", "Why here?")
	teacher.click("[role=tab]", "Notes")
	teacher.write("#write", "It takes the corner.")
	teacher.press("Save the comment")
	pupil.sees("#comment", "It takes the corner.")
	pupil.press("Save the comment")
	pupil.sees(".problem", "Someone has just changed this comment.")
	pupil.until("find('#write').value === 'Why here?'")
	pupil.press("Save the comment")
	teacher.sees("#comment", "Why here?")

	teacher.press("Delete from here")
	teacher.press("Delete from here")
	pupil.sees("#step", "Move 3 of 3: G3")
	teacher.download("Download SGF", "TR[ee]")
	teacher.click("[role=tab]", "Share")
	teacher.press("Remove")
	pupil.sees(".failure", "board")
}

func TestTheEngineShowsItsCandidatesAtAnyNode(t *testing.T) {
	b, s := setUp(t)
	ann := s.guest()
	id := ann.post("/v1/boards", fields{"boardSize": 9}).at("board.id")
	p := b.desktop("ann").as(ann, "/boards/"+id)
	p.explore("E5 A1")
	p.click("[role=tab]", "Engine")
	p.sees("#estimate", "Black leads by")
	p.sees(".label", "0")
	p.click("[name=territory]", "")
	p.sees(".territory.black", "")
	best := p.eval("textOf(find('#candidates b'))")
	p.click("#candidates button", "")
	p.lacks("#step", "Move 2 of")
	p.click(`[aria-label="First move"]`, "")
	p.keys(strings.Repeat(kb.ArrowRight, 3))
	p.sees("#step", ": "+best)
}

func TestABoardsLinkOpensOnAnotherSiteWithOneTag(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	ann := s.account("ann")
	site := s.hostPage("/elements.js", "<tengen-lobby></tengen-lobby>")
	id := ann.post("/v1/boards", fields{"boardSize": 9}).at("board.id")
	p := b.desktop("ann")
	p.open(site + "/#tengen-study&boardId=" + id)
	p.sees(".failure", "")
	p.eval(fmt.Sprintf("find('tengen-lobby').session = %s", ann.session))
	p.explore("E5")
	p.click("[role=tab]", "Share")
	visitor := b.desktop("visitor")
	visitor.open(p.eval("find('#invite').value"))
	visitor.click(`[aria-label="Last move"]`, "")
	visitor.sees(stone("black", "E5"), "")
	visitor.press("Back")
	visitor.sees("#open-matches", "")
}

func TestTheScreensOfStudy(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	ann := s.account("Annabel Lee")
	p := b.lookedAt("ann").as(ann, "/boards")
	p.uploadTo("#import [type=file]", "(;SZ[13]PB[Kitani]BR[5k]PW[Go]KM[6.5];B[dd];W[jj]C[A quiet move.]TR[jj]LB[jd:A](;B[jd];W[dj];B[gg])(;B[dj];W[jd])(;B[ij]))")
	p.press("Make a board of it")
	p.click(".stepper button:last-child", "")
	p.keys(kb.ArrowLeft + kb.ArrowLeft + kb.ArrowLeft)
	p.sees("#comment", "quiet")
	p.look("board-notes")
	p.click("[role=tab]", "Share")
	p.sees("#invite", "")
	p.look("board-sharing")
	p.click("[role=tab]", "Engine")
	p.sees("#candidates", "")
	p.look("board-engine")
	p.visit("/boards")
	p.sees("#boards li", "Kitani")
	p.look("boards")

	p.visit("/problems")
	p.uploadTo("#sets [type=file]", lifeAndDeath)
	p.press("Make a set of it")
	p.sees("#solvers", "")
	p.look("problem-set")
	p.visit("/problems/starter")
	p.sees(".numbers", "30")
	p.look("problem")
	p.visit("/problems")
	p.sees("#sets li .button", "")
	p.look("problems")
}
