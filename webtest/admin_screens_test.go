package webtest

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func TestTheScreensOfTheAdminPage(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	ann, bo, admin := s.account("Annabel Lee"), s.account("Desdemona of Venice"), s.admin("Grace")
	g := startGame(ann, bo, nil, "C3 G7")
	bo.say(g, "You play like a goat")
	ann.post("/v1/reports", fields{"matchId": g, "messageId": ann.get(g.api() + "/messages").at("messages.0.id"), "reason": "Insults"})
	admin.post("/v1/admin/accounts/"+ann.id+":correctRating", fields{"reason": "A beginner", "value": -900})
	admin.post("/v1/admin/accounts/"+ann.id+":setRole", fields{"reason": "Trusted", "role": "ROLE_MODERATOR"})
	admin.post("/v1/admin/accounts/"+bo.id+":silence", fields{"reason": "Insults in chat", "duration": "86400s"})
	admin.post("/v1/admin/keys", fields{"name": "helpdesk", "scopes": []string{"SCOPE_MODERATE", "SCOPE_MATCHES"}})
	p := b.lookedAt("admin").as(admin, "/")
	lookAt := func(screen, path, text string) {
		t.Helper()
		p.visit("/admin/" + path)
		p.sees(".rows li", text)
		p.look("admin-" + screen)
	}
	lookAtDialog := func(screen, label string) {
		t.Helper()
		p.press(label)
		p.sees("dialog", label)
		p.look("admin-" + screen)
	}

	lookAt("reports", "reports", "goat")
	lookAt("accounts", "accounts", "Silenced")
	lookAt("one-account", "accounts?id="+bo.id, "Silence account")
	lookAtDialog("suspend", "Suspend")
	lookAt("one-game", "games?id="+string(g), "No moderator has acted")
	lookAtDialog("end-game", "End the game")
	p.giveReason("Stuck")
	lookAt("audit", "audit", "End match")
	// Details in a form that the page does not know would be shown as the server wrote them.
	for _, raw := range []string{"24h0m0s", "-900", "to moderator", "no result", `"helpdesk"`} {
		if p.eval(fmt.Sprintf("textOf(find('#audit')).includes(%q)", raw)) == "true" {
			t.Errorf("the audit log says %s", raw)
		}
	}
	lookAt("keys", "keys", "helpdesk")
	lookAtDialog("new-key", "Make a key")
	p.write("[name=name]", "backups")
	p.click("[name=SCOPE_BACKUP]", "")
	p.write("dialog [name=reason]", "Nightly"+kb.Enter)
	p.sees(".secret", "")
	p.look("admin-secret")
}
