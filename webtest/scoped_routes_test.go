package webtest

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/coreos/go-oidc/v3/oidc/oidctest"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/testrig/must"
)

// These are the parts of TestEveryRouteAnswersAsTheDocumentSays that need a key.

func tourKeys(c *contract, service string) (admin string) {
	admin = c.call(service, "createKey", fields{"name": "admin", "scopes": []string{"SCOPE_ADMIN"}}).at("secret")
	brief := fields{"name": "brief", "scopes": []string{"SCOPE_FEED"}, "expireTime": time.Now().Add(time.Hour)}
	c.call(admin, "revokeKey", fields{"id": c.call(admin, "createKey", brief).at("key.id")})
	league := func() string {
		return c.call(admin, "createKey", fields{"name": "league", "scopes": []string{"SCOPE_MATCHES"}}).at("key.id")
	}
	c.call(admin, "handOverMatches", fields{"id": league(), "toKeyId": league()})
	c.call(admin, "listKeys", nil)
	return admin
}

// tourFeed returns its second half, for when games have been played.
func tourFeed(c *contract, admin string) (afterGames func()) {
	receiver := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	c.t.Cleanup(receiver.Close)
	id := c.call(admin, "createWebhook", fields{"url": receiver.URL, "types": []string{"match.finished"}}).at("webhook.id")
	return func() {
		c.watch(admin, "watchFeed", fields{"Accept": "text/event-stream"})("ratingAfter")
		c.call(admin, "readFeed", fields{"pageSize": 100})
		c.call(admin, "listWebhooks", nil)
		c.call(admin, "replayWebhook", fields{"id": id, "all": true})
		for _, operation := range []string{"getWebhook", "testWebhook", "listDeliveries", "rotateWebhookSecret", "pauseWebhook", "resumeWebhook", "deleteWebhook"} {
			c.call(admin, operation, fields{"id": id})
		}
	}
}

func tourEngine(c *contract, key string) {
	board := fields{"rows": []string{".XO..", ".XO..", ".XO..", ".XO..", ".XO.."}}
	position := fields{"board": board, "toMove": "COLOR_BLACK"}
	c.call("", "setup", fields{"boardSize": 9, "handicap": 2})
	c.call("", "play", fields{"position": position, "point": "A3"})
	c.call("", "count", fields{"board": board})
	c.call(key, "analysePosition", fields{"position": position, "points": []string{"pass"}})
	for _, operation := range []string{"chooseMove", "judge", "estimate"} {
		c.call(key, operation, fields{"situation": fields{"position": position}})
	}
}

// startProvider runs an OpenID Connect provider, and returns one of its ID tokens.
func startProvider(t *testing.T) (trust servertest.Option, idToken string) {
	t.Helper()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	must.Succeed(t, err)
	provider := &oidctest.Server{
		Algorithms: []string{"ES256"}, PublicKeys: []oidctest.PublicKey{{PublicKey: key.Public(), KeyID: "1", Algorithm: "ES256"}},
	}
	site := httptest.NewServer(provider)
	t.Cleanup(site.Close)
	provider.SetIssuer(site.URL)
	now := time.Now().Unix()
	claims := fmt.Sprintf(`{"iss": %q, "aud": "tengen", "sub": "7", "name": "Eve", "iat": %d, "exp": %d}`, site.URL, now, now+3600)
	trust = func(c *servertest.Config) { c.OIDC.Issuer, c.OIDC.ClientIDs = site.URL, []string{"tengen"} }
	return trust, oidctest.SignIDToken(key, "1", "ES256", claims)
}

func tourSiteLogins(c *contract, key, idToken string) {
	c.call("", "createOidcSession", fields{"idToken": idToken})
	c.call(key, "createExternalSession", fields{"externalId": "user 7", "name": "O'Brien"})
	c.call("", "redeemLoginCode", fields{"code": c.call(key, "createLoginCode", fields{"externalId": "user 7"}).at("code")})
	c.call(key, "endExternalSessions", fields{"externalId": "user 7"})
}

func tourArrangedMatch(c *contract, key, ann, bo string) {
	id := c.call(key, "arrangeMatch", fields{
		"blackId": c.call(ann, "getOwnAccount", nil).at("account.id"), "whiteId": c.call(bo, "getOwnAccount", nil).at("account.id"),
		"labels": fields{"round": "1"}, "startTime": time.Now().Add(time.Hour), "handicap": 2, "freeHandicap": true,
	}).at("match.id")
	c.call(key, "listArrangedMatches", fields{"label": "round=1"})
	c.call(key, "cancelArrangedMatch", fields{"id": id})
}

func tourModeration(c *contract, moderator, reporter string) {
	session := c.call("", "createAccount", fields{"name": "dee", "password": password})
	token, accountID := session.at("accessToken"), session.at("account.id")
	matchID := c.call(token, "createMatch", nil).at("match.id")
	c.call(reporter, "joinMatch", fields{"id": matchID})
	c.call(token, "sendMessage", fields{"id": matchID, "text": "Something rude."})
	messageID := c.call(reporter, "listMessages", fields{"id": matchID}).at("messages.0.id")
	reportID := c.call(reporter, "createReport", fields{"matchId": matchID, "messageId": messageID, "reason": "rude"}).at("id")
	act := func(operation, id string, given fields) answer {
		given["id"], given["reason"] = id, "a test"
		return c.call(moderator, operation, given)
	}
	c.call(moderator, "listReports", nil)
	c.call(moderator, "findAccounts", fields{"prefix": "de"})
	c.call(moderator, "inspectAccount", fields{"id": accountID})
	c.call(moderator, "listAccountMatches", fields{"id": accountID, "unfinished": true})
	tournamentID := c.call(token, "createTournament", fields{"name": "Rude", "system": "SYSTEM_KNOCKOUT"}).at("tournament.id")
	act("removeTournamentText", tournamentID, fields{})
	c.call(moderator, "inspectMatch", fields{"id": matchID})
	act("removeMessage", matchID, fields{"messageId": messageID})
	act("endMatch", matchID, fields{"winner": "COLOR_WHITE"})
	act("annulMatch", matchID, fields{})
	for _, operation := range []string{"silenceAccount", "unsilenceAccount", "suspendAccount", "reinstateAccount"} {
		act(operation, accountID, fields{})
	}
	act("renameAccount", accountID, fields{"name": "dee2"})
	act("correctRating", accountID, fields{"value": 1200})
	c.call("", "redeemResetCode", fields{"resetCode": act("resetPassword", accountID, fields{}).at("resetCode"), "newPassword": password})
	act("setRole", accountID, fields{"role": "ROLE_MODERATOR"})
	act("resolveReport", reportID, fields{})
	c.call(moderator, "exportAccount", fields{"id": accountID})
	act("eraseAccount", accountID, fields{})
	c.call(moderator, "listAuditLog", nil)
}
