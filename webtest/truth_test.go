package webtest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// The tests in this file hold the screen to what is so.

func TestWhatWasNotSavedIsNotShownAsSaved(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	ann, bo, network := s.guest(), s.guest(), s.link()
	p := b.desktop("ann").through(network.url, ann, startGame(ann, bo, nil, "").page())
	p.sees("#panel-log li", "")

	network.cut()
	for tab, box := range map[string]string{"Log": "#detailed", "Chat": "#mute"} {
		p.click("[role=tab]", tab)
		p.lacks("#toast p", "")
		p.click(box, "")
		p.sees("#toast", "The server cannot be reached")
		p.lacks(box+":checked", "")
	}
	p.click("#account a", "")
	p.sees(".failure", "The server cannot be reached")

	network.restore()
	p.sees("h2", "History")
	p.lacks("body", "cannot be reached")
	p.lacks("#connection", "Reconnecting")
}

func TestBeingPlayedFollowsTheGames(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	ann, bo, cy := s.account("ann"), s.guest(), s.account("cy")
	g := startGame(ann, bo, nil, "")
	p := b.desktop("visitor")
	p.open(s.url)
	p.sees("#in-progress li", "ann")
	bo.do(g, "resign")
	startGame(cy, bo, nil, "")
	p.sees("#in-progress li", "cy")
	p.lacks("#in-progress li", "ann")
}

func TestAProfileDrawnBeforeAResultComesToShowIt(t *testing.T) {
	b, s := setUp(t)
	ann, bo := s.account("ann"), s.account("bo")
	g := startGame(ann, bo, fields{"rated": true}, "C3 G7 C7 G3")
	p := b.desktop("ann").as(ann, "/player/"+ann.id)
	p.sees(".rows", "No finished games yet")
	bo.do(g, "resign")
	p.sees(".rows li", "Won · B+R")
	p.sees(".facts", "Rated wins1")
}

func TestAResumptionIsToldAsItWas(t *testing.T) {
	b, s := setUp(t)
	ann, bo := s.guest(), s.guest()
	g := countGame(ann, bo)
	p := b.desktop("ann").as(ann, g.page())
	p.sees("#status", "Counting")
	bo.do(g, "resume")
	p.sees("#resumption", "White resumed play. Play can resume")
	p.lacks("main .banner, .controls", "passed")
	p.sees("button[aria-disabled]", "Undo")

	p.play("pass")
	p.sees("#banner", "You passed.")
	p.press("Undo")
	bo.await(g, "undoRequest.moveNumber", "23")
}

func TestTheCPUSaysWhyItRejectsAMarking(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	ann := s.guest()
	rows := []string{".X.XO.O", "XXXXOOO", ".X.XO.O", "XXXXOOO", ".X.XO.O", "XXXXOOO", ".X.XO.O"}
	g := ann.host(fields{"mode": "MODE_SOLO", "boardSize": 7, "startPosition": fields{"board": fields{"rows": rows}}})
	p := b.desktop("ann").as(ann, g.page())
	p.play("pass")
	p.sees("#status", "Counting")
	p.click(cell("E4"), "")
	p.sees(".dead", "")
	p.press("Confirm")
	p.sees("#announcer", "The CPU did not accept the marking: it disagrees about")
	p.sees("#resumption", "Play can resume")
	p.sees(".ring[data-at=E4]", "")
}

func TestAClaimSaysWhatItGives(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	ann, bo := s.guest(), s.guest()
	resumed := countGame(ann, bo)
	ann.do(resumed, "resume")
	blitz := fields{"timeControl": fields{"absolute": fields{"main": "180s"}}}
	won, aborted := startGame(ann, bo, blitz, "C3 G7 E5"), startGame(ann, bo, blitz, "C3")
	offers := map[game]string{won: "claim the win", aborted: "end the game with no result", resumed: "have the server count the game, which may go either way"}
	p := b.desktop("ann").as(ann, "/")
	for g := range offers {
		bo.sitAt(g)()
	}
	for g, offer := range offers {
		p.visit(g.page())
		p.sees("#claims", "Your opponent is away. You can "+offer)
	}
	p.visit(won.page())
	p.press("Claim the win")
	p.sees("#status", "Black wins by absence")
	p.visit(aborted.page())
	p.press("End with no result")
	p.sees("#status", "No result")
}

func TestNoFieldNameOrReasonCodeReachesAPlayer(t *testing.T) {
	b, s := setUp(t)
	ann, bo := s.account("ann"), s.guest()
	g := startGame(ann, bo, nil, "C3 G7")
	p := b.desktop("ann").as(ann, "/player/"+ann.id)
	p.press("Change password")
	p.write("[name=password]", password)
	p.write("[name=newPassword]", "short"+kb.Enter)
	p.sees("dialog .problem", "The new password must")

	// Every press of Pause is turned into a call that the server refuses.
	p.visit(g.page())
	p.sees("#status", "Your move")
	p.eval(`(send => WebSocket.prototype.send = function (text) {
		send.call(this, text.includes(':pause') ? JSON.stringify({...JSON.parse(text), ...window.call}) : text);
	})(WebSocket.prototype.send)`)
	p.eval("find('tengen-match').addEventListener('tengen-notice', ({detail}) => window.told = detail.text)")
	for _, refused := range [][3]string{
		{g.api() + ":requestUndo", "{moveNumber: 2}", "That cannot be done now."},
		{g.api() + "/moves", "{point: 'E5', moveNumber: 9}", "The game has moved on"},
		{g.api() + "/moves", "{point: 'C3'}", "C3 already has a stone."},
		{g.api() + "/messages", "{text: 'x'.repeat(501)}", "The text must"},
		{"/v1/matches", "{komi: 0.3}", "Komi must be whole or half points"},
		{"/v1/matches", "{rules: 'RULES_NONE'}", "That cannot be done now."},
		{"/v1/tickets", "{speed: 1, timeControl: {none: {}}}", "That cannot be done now."},
	} {
		p.eval(fmt.Sprintf("window.told = '', window.call = {path: %q, body: %s}", refused[0], refused[1]))
		p.press("Pause")
		p.until("told")
		if got := p.eval("told"); !strings.HasPrefix(got, refused[2]) {
			t.Errorf("%s %s is explained as %q, want %q", refused[0], refused[1], got, refused[2])
		}
	}
}

func TestTheGraphsCaptionGivesTheGamesLeads(t *testing.T) {
	b, s := setUp(t)
	ann := s.guest()
	p := b.desktop("ann").as(ann, "/review")
	// With such a komi Black is never ahead.
	p.upload("(;SZ[9]KM[60];B[ee];W[cc];B[aa])")
	p.sees(".graph", "Black never led.")
	var leads []float64
	review := ann.get("/v1/reviews/" + strings.TrimPrefix(p.eval("location.hash"), "#/review/"))
	for move := range 4 {
		lead, err := strconv.ParseFloat(review.at(fmt.Sprint("review.blackLeads.", move)), 64)
		must.Succeed(t, err)
		leads = append(leads, lead)
	}
	p.sees(".graph", "White led by up to "+p.eval(fmt.Sprintf("(%v).toFixed(1)", -slices.Min(leads)))+".")
}

func TestQuickMatchSaysWhatItLeavesOut(t *testing.T) {
	b, s := setUp(t)
	p := b.desktop("ann").as(s.guest(), "/")
	p.choose("boardSize=13", "rules=RULES_KOREAN", "handicap=3", "color=COLOR_BLACK")
	p.lacks(".new-game .muted", "minutes")
	p.press("Quick match")
	p.sees("dialog", "left out: Your colour, Handicap.")
	p.press("Yes, search")
	p.sees("#offers", "13×13 · Korean")
}
