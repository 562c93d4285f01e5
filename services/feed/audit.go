package feed

import (
	"cmp"
	"context"
	"crypto/rand"
	"net/url"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/auditlog"
	"github.com/tengen-go/tengen/internal/store"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/services/feed/internal/webhook"
)

// auditedWebhooks puts each call that changes a webhook, or sends to one, in the audit log.
type auditedWebhooks struct {
	webhookHandlers
	store store.Store
}

// webhookRequest names a webhook.
type webhookRequest interface {
	proto.Message
	GetId() string
}

func audited[R webhookRequest, A any](ctx context.Context, s store.Store, req R, call func(context.Context, R) (A, error)) (A, error) {
	return auditlog.Do(ctx, s, req, &lobbyv1.AuditEntry{Details: "webhook " + req.GetId()}, func() (A, error) { return call(ctx, req) })
}

func (h auditedWebhooks) CreateWebhook(ctx context.Context, req *feedv1.CreateWebhookRequest) (*feedv1.WebhookSecretResponse, error) {
	// The webhook's id follows from the requestId.
	req = proto.CloneOf(req)
	req.RequestId = cmp.Or(req.GetRequestId(), rand.Text())
	entry := &lobbyv1.AuditEntry{Details: "webhook " + webhook.IDFor(req.GetRequestId())}
	// Moderators read the log, and the rest of a URL may hold a secret.
	if target, err := url.Parse(req.GetUrl()); err == nil {
		entry.Details += ", to " + target.Host
	}
	return auditlog.Do(ctx, h.store, req, entry, func() (*feedv1.WebhookSecretResponse, error) { return h.webhookHandlers.CreateWebhook(ctx, req) })
}

func (h auditedWebhooks) DeleteWebhook(ctx context.Context, req *feedv1.DeleteWebhookRequest) (*feedv1.DeleteWebhookResponse, error) {
	return audited(ctx, h.store, req, h.webhookHandlers.DeleteWebhook)
}

func (h auditedWebhooks) PauseWebhook(ctx context.Context, req *feedv1.PauseWebhookRequest) (*feedv1.WebhookResponse, error) {
	return audited(ctx, h.store, req, h.webhookHandlers.PauseWebhook)
}

func (h auditedWebhooks) ResumeWebhook(ctx context.Context, req *feedv1.ResumeWebhookRequest) (*feedv1.WebhookResponse, error) {
	return audited(ctx, h.store, req, h.webhookHandlers.ResumeWebhook)
}

func (h auditedWebhooks) RotateWebhookSecret(ctx context.Context, req *feedv1.RotateWebhookSecretRequest) (*feedv1.WebhookSecretResponse, error) {
	return audited(ctx, h.store, req, h.webhookHandlers.RotateWebhookSecret)
}

func (h auditedWebhooks) TestWebhook(ctx context.Context, req *feedv1.TestWebhookRequest) (*feedv1.TestWebhookResponse, error) {
	return audited(ctx, h.store, req, h.webhookHandlers.TestWebhook)
}

func (h auditedWebhooks) ReplayWebhook(ctx context.Context, req *feedv1.ReplayWebhookRequest) (*feedv1.WebhookResponse, error) {
	return audited(ctx, h.store, req, h.webhookHandlers.ReplayWebhook)
}
