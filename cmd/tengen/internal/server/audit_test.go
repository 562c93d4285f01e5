package server_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

// acts returns the audit log, oldest first, as "who what why".
func (c *cast) acts(subjectID string) (lines []string) {
	page := c.service.do("lobby.v1.ModerationService/ListAuditLog", `{"subjectId": %q}`, subjectID).(*lobbyv1.ListAuditLogResponse)
	for _, e := range slices.Backward(page.GetEntries()) {
		lines = append(lines, strings.TrimSpace(fmt.Sprint(e.GetActor().GetKeyId(), e.GetActor().GetAccountId(), " ", e.GetAction(), " ", e.GetDetails(), e.GetReason())))
	}
	return lines
}

func TestBackupsAndWebhooksAreAudited(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCast(t)
		key := c.key("ADMIN")
		admin, who := c.withKey(key), key.GetKey().GetId()
		before := len(c.acts(""))
		do := func(method, request string, args ...any) any {
			time.Sleep(time.Second)
			return admin.do(method, request, args...)
		}
		do("match.v1.BackupService/DownloadBackup", "{}")
		// Nothing that it asks for happens, so nothing is delivered.
		const hook = `{"url": "http://127.0.0.1:1/secret", "types": ["tournament.*"], "requestId": "1"}`
		id := do("feed.v1.WebhookService/CreateWebhook", hook).(*feedv1.WebhookSecretResponse).GetWebhook().GetId()
		do("feed.v1.WebhookService/CreateWebhook", hook)
		admin.refused(apiv1.Reason_NOT_FOUND, "feed.v1.WebhookService/PauseWebhook", `{"id": "none"}`)
		want := []string{who + " DownloadBackup", who + " CreateWebhook webhook " + id + ", to 127.0.0.1:1"}
		for _, method := range []string{"PauseWebhook", "RotateWebhookSecret", "ResumeWebhook", "DeleteWebhook"} {
			do("feed.v1.WebhookService/"+method, `{"id": %q}`, id)
			want = append(want, who+" "+method+" webhook "+id)
		}
		if got := c.acts("")[before:]; !slices.Equal(got, want) {
			t.Errorf("got %q\nwant %q", got, want)
		}
	})
}

func TestATournamentsModerationIsAudited(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const service = "tournament.v1.TournamentService/"
		c := newCast(t)
		moderator, admin := c.others[0], c.others[1]
		id, own := c.owner.direct("Rude words"), admin.direct("Own")
		admin.do(service+"CancelTournament", `{"id": %q}`, own)
		c.owner.do(service+"InviteToTournament", `{"id": %q, "accountId": %q}`, id, moderator.id())
		admin.refused(apiv1.Reason_WRONG_STATE, service+"StartTournament", `{"id": %q}`, id)
		admin.do(service+"WithdrawFromTournament", `{"id": %q, "accountId": %q}`, id, moderator.id())
		time.Sleep(time.Second)
		moderator.do(service+"CancelTournament", `{"id": %q, "reason": "spam"}`, id)
		time.Sleep(time.Second)
		for range 2 {
			moderator.do(service+"RemoveTournamentText", `{"id": %q, "reason": "rude", "requestId": "1"}`, id)
		}
		c.owner.lists(service+"GetTournament", fmt.Sprintf(`{"id": %q}`, id), []string{"Untitled tournament"}, []string{"Rude words"})
		want := []string{admin.id() + " WithdrawFromTournament", moderator.id() + " CancelTournament spam", moderator.id() + " RemoveTournamentText rude"}
		if got := append(c.acts(id), c.acts(own)...); !slices.Equal(got, want) {
			t.Errorf("got %q\nwant %q", got, want)
		}
	})
}
