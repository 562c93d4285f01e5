package e2e

import (
	"strings"
	"testing"

	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

func TestAClosedSitesPrivateMatchGoesFromOneKeyToTheNext(t *testing.T) {
	t.Parallel()
	d := startSix(t, "TENGEN_SIGN_UP=false", "TENGEN_GUESTS=false")
	admin := client{deployment: d, token: d.admin(t, "keys", "create", "admin", "--scope", "admin")}
	key := func() client {
		var made lobbyv1.CreateKeyResponse
		admin.call(t, "/v1/admin/keys", body{"name": "league", "scopes": []string{"SCOPE_MATCHES"}}, &made)
		return client{d, made.GetKey().GetId(), made.GetSecret()}
	}
	first, second := key(), key()
	for _, id := range []string{"ann", "bo"} {
		admin.call(t, "/v1/sessions:external", body{"externalId": id, "name": id}, &lobbyv1.Session{})
	}
	var arranged lobbyv1.ArrangeMatchResponse
	first.call(t, "/v1/matches:arrange", body{"blackExternalId": "ann", "whiteExternalId": "bo", "private": true}, &arranged)
	id := arranged.GetMatch().GetId()
	d.stranger().wantRefused(t, "/v1/matches/"+id+"?inviteCode="+arranged.GetInviteCode(), nil, "UNAUTHENTICATED")
	second.wantRefused(t, "/v1/matches/"+id, nil, "NOT_FOUND")

	d.admin(t, "keys", "hand-over", first.id, second.id)
	first.wantRefused(t, "/v1/matches/"+id, nil, "NOT_FOUND")
	second.call(t, "/v1/matches/"+id, nil, &matchv1.MatchResponse{})
	for owner, want := range map[client]int{first: 0, second: 1} {
		var page lobbyv1.ListMatchesResponse
		if owner.call(t, "/v1/matches:arranged", nil, &page); len(page.GetMatches()) != want {
			t.Errorf("key %s lists %v, want %d matches", owner.id, page.GetMatches(), want)
		}
	}

	admin.wantRefused(t, "/v1/webhooks/none:pause", body{}, "NOT_FOUND")
	if log := d.admin(t, "audit", "list"); !strings.Contains(log, "HandOverMatches") || strings.Contains(log, "PauseWebhook") {
		t.Errorf("the audit log should have the hand-over, and not the refused pause:\n%s", log)
	}
}
