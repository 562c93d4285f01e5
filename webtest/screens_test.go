package webtest

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// These tests go through every screen, to check its width and ask axe-core about it.

func TestTheScreensOfTheSite(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	ann, bo, cy := s.account("Annabel Lee"), s.account("Desdemona of Venice"), s.guest()
	bo.host(fields{"komi": 100, "boardSize": 19})
	cy.host(fields{"rules": "RULES_NEW_ZEALAND", "boardSize": 13})
	startGame(bo, cy, nil, "C3")
	p := b.lookedAt("ann")
	p.open(s.url)
	p.sees("#in-progress li", bo.name)
	p.look("lobby")
	p.press("Log in")
	p.look("login")
	p.press("Create an account")
	p.sees("[name=startingRank]", "")
	p.look("sign-up")
	p.visit("/learn")
	p.sees("#lesson", "put one anywhere")
	p.look("lesson")

	for _, loser := range []*user{bo, ann, bo} {
		loser.do(startGame(ann, bo, fields{"rated": true}, "C3 G7 C7 G3"), "resign")
	}
	slow := fields{"boardSize": 13, "timeControl": fields{"perTurn": fields{"limit": "259200s"}}}
	startGame(ann, bo, slow, "D4 K10 K4 D10")
	startGame(cy, ann, nil, "E5")
	startGame(ann, cy, slow, "G7")
	bo.post("/v1/challenges/"+ann.challenge(bo, nil)+":decline", fields{})
	bo.challenge(ann, fields{"handicap": 3, "color": "COLOR_WHITE"})
	p.as(ann, "/games").sees("#offers", "offers you a game")
	p.look("games")
	p.visit("/inbox")
	p.sees("#news .new", "")
	p.look("inbox")
	p.press("Decline")
	p.visit("/player/" + ann.id)
	p.sees(".rows li", "Won")
	p.sees(".ratings", "")
	p.look("profile")
	p.visit("/players")
	p.write("[name=search]", "des")
	p.click("#found a", bo.name)
	p.press("Challenge")
	p.look("challenge")
	p.eval("history.back()")
	p.write("[name=search]", "a")
	p.sees("#found a", ann.name)
	p.look("players")
	p.visit("/")
	p.choose("mode=MODE_SOLO", "boardSize=9", "handicap=2")
	p.press("Play the CPU")
	p.sees("#status", "Your move")
	p.look("solo")
	p.visit("/")
	p.sees("#usual", "")
	p.look("lobby-returning")
	p.open(s.url + "/docs")
	p.write("#filter", "playMove")
	p.click("#playMove > summary", "")
	p.look("reference")
}

func TestTheScreensOfAGame(t *testing.T) {
	b, s := setUp(t)
	ann, bo := s.account("Annabel Lee"), s.account("Desdemona of Venice")
	g := ann.host(fields{"boardSize": 19, "timeControl": fields{"byoyomi": fields{"main": "600s", "period": "30s", "periods": 5}}})
	p := b.lookedAt("ann").as(ann, g.page())
	p.sees("#status", "Waiting")
	p.look("waiting")
	bo.do(g, "join")
	bo.sitAt(g)
	g.play(ann, bo, "Q16 D4 Q3 D16 C17 C16 D17 E17 E18 F17 F18 G17 B16 B15 B17 C14 C3 D3 C4 C5 B5 C6 B6 C7 R10 R17 R16 Q17 P17 P18 O17 O18 N18 S16 S15 S17 R14 K4 O4 pass")
	bo.say(g, "Have a good game")
	bo.post(g.api()+":requestUndo", fields{"moveNumber": 40})
	p.sees(".prompt", "asks to take back")
	p.click("[role=tab]", "Moves")
	p.sees("#panel-moves li", "O4")
	p.resize(uprightScreen)
	p.click(cell("K16"), "")
	p.sees("button", "Play K16")
	p.look("playing")
	p.press("Resign")
	p.look("resign")
	p.keys(kb.Escape)
	bo.do(g, "resign")

	g = countGame(ann, bo)
	p.visit(g.page())
	p.sees("#margin", "1.5")
	bo.post(g.api()+":mark", fields{"markAlive": []string{"B5"}})
	p.sees("#change", "B5")
	p.look("counting")
	bo.do(g, "resign")
	p.press("Review with the CPU")
	p.click(".mistakes li:last-child button", "")
	p.until("find('.stepper input').value !== '22'")
	p.click(cell("A1"), "")
	p.sees(".label", "1")
	p.look("review")
	p.press("Full review")
	p.sees(".reviewed", "")
	p.look("full-review")
	p.visit("/review")
	p.sees("[type=file]", "")
	p.look("upload")
}

func TestTheScreensOfTheAdminPage(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	ann, bo, admin := s.account("Annabel Lee"), s.account("Desdemona of Venice"), s.admin("Grace")
	g := startGame(ann, bo, nil, "C3 G7")
	bo.say(g, "You play like a goat")
	ann.post("/v1/reports", fields{"matchId": g, "messageId": ann.get(g.api() + "/messages").at("messages.0.id"), "reason": "Insults"})
	admin.post("/v1/admin/accounts/"+bo.id+":silence", fields{"reason": "Insults in chat", "duration": "3600s"})
	admin.post("/v1/admin/keys", fields{"name": "helpdesk", "scopes": []string{"SCOPE_MODERATE", "SCOPE_FEED"}})
	p := b.desktop("admin").as(admin, "/")
	for _, screen := range [][3]string{
		{"reports", "reports", "goat"},
		{"accounts", "accounts", "Silenced"},
		{"one-account", "accounts?id=" + bo.id, "Silence account"},
		{"one-game", "games?id=" + string(g), "No moderator has acted"},
		{"keys", "keys", "helpdesk"},
	} {
		p.visit("/admin/" + screen[1])
		p.sees(".rows li", screen[2])
		p.look("admin-" + screen[0])
	}
}
