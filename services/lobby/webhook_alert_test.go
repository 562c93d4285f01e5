package lobby_test

import (
	"context"
	"strings"
	"sync/atomic"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/testrig/must"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/services/lobby"
)

// oneWebhook is a feed service with one webhook.
type oneWebhook struct {
	feedv1.WebhookServiceClient
	alertTime atomic.Pointer[timestamppb.Timestamp]
}

func (o *oneWebhook) ListWebhooks(context.Context, *feedv1.ListWebhooksRequest, ...grpc.CallOption) (*feedv1.ListWebhooksResponse, error) {
	return &feedv1.ListWebhooksResponse{Webhooks: []*feedv1.Webhook{{Id: "hook", AlertTime: o.alertTime.Load()}}}, nil
}

func TestAdminsAreToldOnceOfEachPauseOfAWebhook(t *testing.T) {
	inBubble(t, func(w *world) {
		feed := &oneWebhook{}
		l := w.replica(&fuse{}, func(c *lobby.Config) { c.Webhooks = feed })
		l.run()
		w.replica(&fuse{}, func(c *lobby.Config) { c.Webhooks = feed }).run()
		must.Answer(l.operator().moderation.SetRole(w.Context(), &lobbyv1.SetRoleRequest{Id: l.user("ada").id, Role: lobbyv1.Role_ROLE_ADMIN}))(w)
		admin, moderator := l.user("ada"), l.moderator("moe")
		told := func(p *player) string {
			heal()
			return strings.Join(p.inbox(), " ")
		}
		equal(w, "before a pause", told(admin), "")

		feed.alertTime.Store(timestamppb.Now())
		equal(w, "the admin's inbox", told(admin), "WEBHOOK_PAUSED")
		equal(w, "the moderator's inbox", told(moderator), "")
		must.Answer(admin.MarkInboxRead(w.Context(), &lobbyv1.MarkInboxReadRequest{Dismiss: true}))(w)
		equal(w, "once it is dismissed", told(admin), "")

		feed.alertTime.Store(timestamppb.Now())
		equal(w, "after a second pause", told(admin), "WEBHOOK_PAUSED")
	})
}
