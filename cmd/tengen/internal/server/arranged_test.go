package server_test

import (
	"testing"
	"testing/synctest"
	"time"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

const (
	arrange        = "lobby.v1.LobbyService/ArrangeMatch"
	listArranged   = "lobby.v1.LobbyService/ListArrangedMatches"
	cancelArranged = "lobby.v1.LobbyService/CancelArrangedMatch"
)

func TestArrangedMatchesBelongToTheirKeyUntilHandedOver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCast(t)
		oldKey, newKey := c.key("MATCHES"), c.key("MATCHES")
		first, second := c.withKey(oldKey), c.withKey(newKey)
		id := first.do(arrange, `{"blackId": %q, "whiteId": %q, "private": true, "labels": {"league": "a"}, "startTime": %q}`,
			c.owner.id(), c.player("").id(), time.Now().Add(time.Hour).Format(time.RFC3339)).(*lobbyv1.ArrangeMatchResponse).GetMatch().GetId()
		belongs := func(owner, other caller) {
			t.Helper()
			for _, filter := range []string{"{}", `{"label": "league=a"}`} {
				owner.lists(listArranged, filter, []string{id}, nil)
				c.service.lists(listArranged, filter, []string{id}, nil)
				other.lists(listArranged, filter, nil, []string{id})
			}
			owner.do("match.v1.MatchService/ListMessages", `{"id": %q}`, id)
			other.refused(apiv1.Reason_NOT_FOUND, "match.v1.MatchService/GetMatch", `{"id": %q}`, id)
			other.refused(apiv1.Reason_NOT_FOUND, cancelArranged, `{"id": %q}`, id)
		}
		belongs(first, second)

		const handOver, keys = "lobby.v1.KeyService/HandOverMatches", `{"id": %q, "toKeyId": %q}`
		c.service.refused(apiv1.Reason_INVALID_ARGUMENT, handOver, keys, oldKey.GetKey().GetId(), c.key("FEED").GetKey().GetId())
		c.service.do(handOver, keys, oldKey.GetKey().GetId(), newKey.GetKey().GetId())
		belongs(second, first)
		second.do(cancelArranged, `{"id": %q}`, id)
		c.service.lists("lobby.v1.ModerationService/ListAuditLog", "{}", []string{"HandOverMatches"}, nil)
	})
}

func TestAMatchIsArrangedByExternalIds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCast(t)
		key := c.withKey(c.key("MATCHES"))
		ann := c.service.do("lobby.v1.AccountService/CreateExternalSession", `{"externalId": "u-1", "name": "ann"}`).(*lobbyv1.Session).GetAccount().GetId()
		send := func() *lobbyv1.ArrangeMatchResponse {
			return key.do(arrange, `{"blackExternalId": "u-1", "whiteId": %q, "private": true, "requestId": "1"}`, c.owner.id()).(*lobbyv1.ArrangeMatchResponse)
		}
		first, retry := send(), send()
		if first.GetMatch().GetBlack().GetId() != ann || retry.GetMatch().GetId() != first.GetMatch().GetId() || retry.GetInviteCode() == "" {
			t.Errorf("got %v and then %v", first, retry)
		}
		key.refused(apiv1.Reason_NOT_FOUND, arrange, `{"blackExternalId": "u-1", "whiteExternalId": "u-2"}`)
		key.refused(apiv1.Reason_OWN_MATCH, arrange, `{"blackExternalId": "u-1", "whiteId": %q}`, ann)
		key.refused(apiv1.Reason_INVALID_ARGUMENT, arrange, `{"blackExternalId": "u-1", "blackId": %q, "whiteId": %q}`, ann, c.owner.id())
		key.refused(apiv1.Reason_INVALID_ARGUMENT, arrange, `{"blackExternalId": "u-1"}`)
	})
}
