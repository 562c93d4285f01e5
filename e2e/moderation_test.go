package e2e

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/oauth2-proxy/mockoidc"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// wantRefused makes a call that must fail for a reason.
func (c client) wantRefused(t *testing.T, path string, content body, reason string) {
	t.Helper()
	if status, _, answer := c.try(t, path, content); status == http.StatusOK || !strings.Contains(string(answer), `"`+reason+`"`) {
		t.Errorf("%s: got %d %s, want %s", path, status, answer, reason)
	}
}

func (c client) rating(t *testing.T, id string) float32 {
	var answer lobbyv1.AccountResponse
	c.call(t, "/v1/accounts/"+id, nil, &answer)
	return answer.GetAccount().GetRating().GetValue()
}

// signInAt returns the ID token that a provider gives a user.
func signInAt(t *testing.T, provider *mockoidc.MockOIDC, name string) string {
	session, err := provider.SessionStore.NewSession("openid profile", "", &mockoidc.MockUser{Subject: name + "-at-the-provider", PreferredUsername: name}, "", "")
	must.Succeed(t, err)
	token, err := session.IDToken(provider.Config(), provider.Keypair, time.Now())
	must.Succeed(t, err)
	return token
}

func TestAClosedSiteTakesAReportThroughToASuspensionAndAnAnnulment(t *testing.T) {
	t.Parallel()
	provider, err := mockoidc.Run()
	must.Succeed(t, err)
	t.Cleanup(func() { _ = provider.Shutdown() })
	d := startSix(t, "TENGEN_SIGN_UP=false", "TENGEN_GUESTS=false", "TENGEN_OIDC_ISSUER="+provider.Issuer(), "TENGEN_OIDC_CLIENT_ID="+provider.ClientID)
	d.stranger().wantRefused(t, "/v1/accounts", body{"name": "eve", "password": password}, "PERMISSION_DENIED")
	d.stranger().wantRefused(t, "/v1/sessions:guest", body{}, "PERMISSION_DENIED")

	site := client{deployment: d, token: d.admin(t, "keys", "create", "site", "--scope", "sessions,feed")}
	external := func(id, name string) client {
		var session lobbyv1.Session
		site.call(t, "/v1/sessions:external", body{"externalId": id, "name": name}, &session)
		return client{d, session.GetAccount().GetId(), session.GetAccessToken()}
	}
	cheat, victim := external("17", "O'Brien"), d.logIn(t, "/v1/sessions:oidc", body{"idToken": signInAt(t, provider, "vera")})
	d.admin(t, "accounts", "set-role", external("1", "Ada").id, "admin")
	ada := external("1", "Ada")
	var key lobbyv1.CreateKeyResponse
	ada.call(t, "/v1/admin/keys", body{"name": "desk", "scopes": []string{"SCOPE_MODERATE"}}, &key)
	moderate := func(args ...string) string { return d.adminWith(t, "TENGEN_KEY="+key.GetSecret(), args...) }

	begin := func() *table {
		m := cheat.create(t, body{"boardSize": 9, "color": "COLOR_BLACK", "rated": true})
		g := &table{cheat, victim, victim.act(t, m.GetId(), ":join", nil)}
		g.play(t, walls()[:4]...)
		return g
	}
	won := begin()
	won.finishWalls(t)
	testenv.Eventually(t, "the ratings to move", func() bool { return victim.rating(t, cheat.id) > 1500 && victim.rating(t, victim.id) < 1500 })
	var report lobbyv1.CreateReportResponse
	victim.call(t, "/v1/reports", once(body{"matchId": won.GetId(), "reason": "an engine"}), &report)
	if queue := moderate("reports", "list"); !strings.Contains(queue, report.GetId()) || !strings.Contains(queue, "an engine") {
		t.Fatalf("the queue is\n%s", queue)
	}

	// The lobby dies with the annulment's effects on their way, and is asked again.
	d.faulty = true
	moderate("matches", "annul", won.GetId(), "--reason", "an engine")
	d.Processes["lobby"].Kill()
	d.Processes["lobby"].Start()
	d.AwaitReady(t)
	moderate("matches", "annul", won.GetId(), "--reason", "an engine")
	testenv.Eventually(t, "both ratings to be as before the game", func() bool {
		return victim.rating(t, cheat.id) == 1500 && victim.rating(t, victim.id) == 1500
	})

	running := begin()
	moderate("accounts", "suspend", cheat.id, "--reason", "an engine")
	moderate("reports", "resolve", report.GetId())
	ended := victim.await(t, running.GetId(), "the suspended player's game to end", func(m *matchv1.Match) bool { return m.GetResult() != nil })
	if !strings.HasPrefix(ended.GetResult().GetText(), "W+") || !victim.match(t, won.GetId()).GetAnnulled() {
		t.Errorf("the game under way ended as %v, and the first is %v", ended.GetResult(), victim.match(t, won.GetId()))
	}
	testenv.Eventually(t, "the match service to refuse the suspended login", func() bool {
		_, _, answer := cheat.try(t, "/v1/matches/"+won.GetId()+"/messages", once(body{"text": "why?"}))
		return strings.Contains(string(answer), `"SUSPENDED"`)
	})
	site.wantRefused(t, "/v1/sessions:external", body{"externalId": "17"}, "SUSPENDED")

	wantAudit(t, moderate("audit", "list", "--json"), "desk AnnulMatch", "desk SuspendAccount", "desk ResolveReport", "Ada CreateKey", "operator SetRole")
	testenv.Eventually(t, "the feed to tell of it all, once", func() bool {
		var page feedv1.ReadFeedResponse
		site.call(t, "/v1/feed?pageSize=1000", nil, &page)
		counts := map[string]int{}
		for _, event := range page.GetEvents() {
			counts[event.GetType()]++
		}
		return counts["account.created"] == 3 && counts["match.finished"] == 2 && counts["match.annulled"] == 1 &&
			counts["report.created"] == 1 && counts["report.closed"] == 1
	})
}

func wantAudit(t *testing.T, printed string, acts ...string) {
	t.Helper()
	var log struct {
		Entries []struct {
			Actor  struct{ Name string }
			Action string
		}
	}
	must.Succeed(t, json.Unmarshal([]byte(printed), &log))
	for _, entry := range log.Entries {
		acts = slices.DeleteFunc(acts, func(act string) bool { return act == entry.Actor.Name+" "+entry.Action })
	}
	if len(acts) > 0 {
		t.Errorf("the audit log lacks %q:\n%s", acts, printed)
	}
}
