package webtest

import (
	"net/http"
	"os/exec"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// admin makes the first admin, as an operator would.
func (s *server) admin(name string) *user {
	s.t.Helper()
	id := s.account(name).id
	command := exec.CommandContext(s.t.Context(), testenv.Binary(s.t), "admin", "accounts", "set-role", id, "admin", "--server", s.url)
	command.Env = []string{"TENGEN_SECRET=" + testenv.Secret}
	if output, err := command.CombinedOutput(); err != nil {
		s.t.Fatalf("tengen admin: %v: %s", err, output)
	}
	return s.logIn("/v1/sessions", fields{"name": name, "password": password})
}

// act presses a moderator's button, and gives a reason.
func (p *page) act(label, reason string) {
	p.t.Helper()
	p.press(label)
	p.giveReason(reason)
}

func (p *page) giveReason(reason string) {
	p.t.Helper()
	p.write("dialog [name=reason]", reason+kb.Enter)
	p.lacks("dialog [name=reason]", "")
}

func (p *page) report(selector, reason string) {
	p.t.Helper()
	p.click(selector, "Report")
	p.write("dialog [name=reason]", reason)
	p.press("Send the report")
	p.lacks("dialog", "")
}

func TestAReportLeadsToASuspensionAndAnAnnulment(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	ann, bo := s.account("ann"), s.account("bo")
	g := startGame(ann, bo, fields{"rated": true}, "C3 G7 C7 G3")
	const abuse = "<b>rude</b>"
	bo.say(g, abuse)
	ann.do(g, "resign")
	player, offender := b.desktop("ann").as(ann, "/admin"), b.desktop("bo").as(bo, "/")
	player.sees(".failure", "for moderators")
	player.visit("/player/" + bo.id)
	player.sees(".rows li", "Won")
	player.report("main button", "Always like this")
	player.visit(g.page())
	player.report(".about button", "An engine played it")
	player.click("[role=tab]", "Chat")
	player.report("#panel-chat button", "Insults")

	p := b.desktop("root").as(s.admin("Grace"), "/")
	p.click("#sections a", "Admin")
	p.sees("#reports li", "ann reported bo: Always like this")
	p.sees("#reports blockquote", abuse)
	p.act("Remove message", "Abuse")
	player.sees("#panel-chat li", "Message removed")
	p.act("Resolve", "Looked into")
	p.lacks("#reports li", "Always like this")

	p.click("#reports .button", "Game")
	p.act("Annul", "Cheating")
	p.sees("#audit li", "Annul match")
	player.sees(".controls", "A moderator annulled this game")

	p.visit("/admin/accounts")
	p.write("[name=search]", "b")
	p.click("#accounts a", "bo")
	p.act("Silence", "Mind your words")
	offender.sees("#standing", "Mind your words")
	p.act("Suspend", "Engine use")
	offender.sees("#standing", "Engine use")
	offender.press("Log in")
	offender.enter("bo", password)
	offender.sees("dialog .problem", "Engine use")
	p.act("Reinstate", "Served")
	offender.keys(kb.Enter)
	offender.sees("#account", "bo")

	p.visit("/admin/audit")
	p.sees("#audit li:first-child", "Reinstate account")
	p.sees("#audit li:nth-child(2)", "For 1 day")
	player.visit("/inbox")
	player.sees("#news", "A moderator has dealt with your report.")
}

func TestAnAdminLooksAfterAccountsGamesAndKeys(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	ann, bo := s.account("ann"), s.account("bo")
	g := startGame(ann, bo, nil, "C3 G7")
	p := b.desktop("root").as(s.admin("Grace"), "/admin/games")
	p.write("[name=game]", s.url+"/#"+g.page()+kb.Enter)
	p.press("End the game")
	p.set("[name=winner]", "COLOR_WHITE")
	p.giveReason("Stuck")
	ann.await(g, "result.winner", "COLOR_WHITE")

	p.visit("/admin/accounts?id=" + ann.id)
	p.press("Rename")
	p.write("[name=name]", "Anna")
	p.giveReason("Asked for")
	p.press("Correct rating")
	p.write("[name=value]", "1900")
	p.giveReason("A known player")
	p.sees("#managed", "1900 ±")
	p.sees("#audit li", "to 1900 ±")
	p.press("Set role")
	p.set("[name=role]", "ROLE_MODERATOR")
	p.giveReason("Trusted")
	p.sees("#managed .tag", "Moderator")
	p.act("Reset password", "Forgotten")
	p.sees(".secret", "")

	anna := b.desktop("anna")
	anna.open(s.url + "/#/admin")
	anna.press("Log in")
	anna.press("Forgot it?")
	anna.write("[name=resetCode]", p.eval(find(".secret", "")+".textContent"))
	anna.write("[name=newPassword]", "battery staple"+kb.Enter)
	anna.sees("#account", "Anna")
	anna.sees(".sections", "Audit log")
	anna.lacks(".sections", "Keys")

	p.visit("/admin/keys")
	p.press("Make a key")
	p.write("[name=name]", "helpdesk")
	p.click("[name=SCOPE_MODERATE]", "")
	p.giveReason("Support tool")
	p.sees(".secret", "")
	key := &user{server: s, token: p.eval(find(".secret", "") + ".textContent")}
	key.get("/v1/admin/reports")
	p.press("Done")
	p.act("Revoke", "Leaked")
	p.sees("#keys li", "Revoked")
	testenv.Eventually(t, "the key to be refused", func() bool {
		status, _ := key.try(http.MethodGet, "/v1/admin/reports", nil)
		return status == http.StatusUnauthorized
	})
}

func TestAModeratorFollowsAReportIntoAPrivateGame(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	ann, bo := s.account("ann"), s.account("bo")
	made := ann.post("/v1/matches", fields{"private": true, "rated": true, "color": "COLOR_BLACK"})
	g := game(made.at("match.id"))
	bo.post(g.api()+":join", fields{"inviteCode": made.at("inviteCode")})
	g.play(ann, bo, "C3 G7 C7 G3")
	bo.say(g, "said in private")
	ann.do(g, "resign")

	p := b.desktop("root").as(s.admin("Grace"), "/admin")
	p.sees("#reports", "No reports.")
	ann.post("/v1/reports", fields{"matchId": string(g), "reason": "Insults"})
	p.click("#reports .button", "Game")
	p.sees("#players-chat blockquote", "said in private")
	p.act("Remove message", "Abuse")
	p.sees("#players-chat blockquote", "Message removed")
	p.visit("/admin/accounts?id=" + bo.id)
	p.sees("#finished li", "ann")

	p.visit("/tournaments/" + bo.post("/v1/tournaments", fields{"name": "Rude", "system": "SYSTEM_KNOCKOUT"}).at("tournament.id"))
	p.act("Remove title and description", "Abuse")
	p.sees("main h1", "Untitled tournament")
}

func TestAReportsDialogClosesWhenAnotherModeratorResolvesIt(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	admin := s.admin("Grace")
	s.account("ann").post("/v1/reports", fields{"accountId": s.account("bo").id, "reason": "Rude"})
	p := b.desktop("root").as(admin, "/admin")
	p.click("#reports button", "Resolve")
	p.sees("dialog", "The reporter is told")
	admin.post("/v1/admin/reports/"+admin.get("/v1/admin/reports").at("reports.0.id")+":resolve", fields{"reason": "Warned"})
	p.lacks("dialog", "")
	p.click("[name=resolved]", "")
	p.sees("#reports li", "Resolved by Grace")
}
