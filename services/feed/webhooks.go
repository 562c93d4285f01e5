package feed

import (
	"context"
	"time"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/feed/internal/eventlog"
	"github.com/tengen-go/tengen/services/feed/internal/webhook"
)

const usualOverlap = 24 * time.Hour

type webhookHandlers struct {
	feedv1.UnimplementedWebhookServiceServer
	log      *eventlog.Log
	webhooks *webhook.Webhooks
}

func (h webhookHandlers) CreateWebhook(ctx context.Context, req *feedv1.CreateWebhookRequest) (*feedv1.WebhookSecretResponse, error) {
	id, secret, err := h.webhooks.Create(ctx, req.GetUrl(), req.GetTypes(), req.GetRequestId())
	answer, err := h.answer(ctx, id, err)
	return &feedv1.WebhookSecretResponse{Webhook: answer.GetWebhook(), Secret: secret}, err
}

func (h webhookHandlers) ListWebhooks(ctx context.Context, _ *feedv1.ListWebhooksRequest) (*feedv1.ListWebhooksResponse, error) {
	all, err := h.webhooks.List(ctx)
	return &feedv1.ListWebhooksResponse{Webhooks: all}, err
}

func (h webhookHandlers) GetWebhook(ctx context.Context, req *feedv1.GetWebhookRequest) (*feedv1.WebhookResponse, error) {
	return h.answer(ctx, req.GetId(), nil)
}

func (h webhookHandlers) DeleteWebhook(ctx context.Context, req *feedv1.DeleteWebhookRequest) (*feedv1.DeleteWebhookResponse, error) {
	return &feedv1.DeleteWebhookResponse{}, h.webhooks.Delete(ctx, req.GetId())
}

func (h webhookHandlers) PauseWebhook(ctx context.Context, req *feedv1.PauseWebhookRequest) (*feedv1.WebhookResponse, error) {
	return h.answer(ctx, req.GetId(), h.webhooks.Pause(ctx, req.GetId()))
}

func (h webhookHandlers) ResumeWebhook(ctx context.Context, req *feedv1.ResumeWebhookRequest) (*feedv1.WebhookResponse, error) {
	return h.answer(ctx, req.GetId(), h.webhooks.Resume(ctx, req.GetId(), req.GetSkipFailed()))
}

func (h webhookHandlers) RotateWebhookSecret(ctx context.Context, req *feedv1.RotateWebhookSecretRequest) (*feedv1.WebhookSecretResponse, error) {
	overlap := usualOverlap
	if req.GetOverlap() != nil {
		overlap = req.GetOverlap().AsDuration()
	}
	secret, err := h.webhooks.Rotate(ctx, req.GetId(), overlap, req.GetRequestId())
	answer, err := h.answer(ctx, req.GetId(), err)
	return &feedv1.WebhookSecretResponse{Webhook: answer.GetWebhook(), Secret: secret}, err
}

func (h webhookHandlers) TestWebhook(ctx context.Context, req *feedv1.TestWebhookRequest) (*feedv1.TestWebhookResponse, error) {
	delivery, err := h.webhooks.Test(ctx, req.GetId())
	return &feedv1.TestWebhookResponse{Delivery: delivery}, err
}

func (h webhookHandlers) ReplayWebhook(ctx context.Context, req *feedv1.ReplayWebhookRequest) (*feedv1.WebhookResponse, error) {
	switch one, after, all := req.GetEventId() != "", req.GetAfter() != "", req.GetAll(); {
	case one && !after && !all:
		return h.answer(ctx, req.GetId(), h.webhooks.Replay(ctx, req.GetId(), req.GetEventId()))
	case !one && after != all:
		place, _, err := read(ctx, h.log, req.GetAfter(), 0)
		if err != nil {
			return nil, err
		}
		return h.answer(ctx, req.GetId(), h.webhooks.Rewind(ctx, req.GetId(), place))
	default:
		return nil, fault.Refused(apiv1.Reason_INVALID_ARGUMENT, "webhook.whatToResend", "Give exactly one of eventId, after and all.")
	}
}

func (h webhookHandlers) ListDeliveries(ctx context.Context, req *feedv1.ListDeliveriesRequest) (*feedv1.ListDeliveriesResponse, error) {
	deliveries, next, err := h.webhooks.Deliveries(ctx, req.GetId(), int(req.GetPageSize()), req.GetPageToken())
	return &feedv1.ListDeliveriesResponse{Deliveries: deliveries, NextPageToken: next}, err
}

// answer returns a webhook as it stands after a change, unless that failed.
func (h webhookHandlers) answer(ctx context.Context, id string, err error) (*feedv1.WebhookResponse, error) {
	if err != nil {
		return nil, err
	}
	found, err := h.webhooks.Get(ctx, id)
	return &feedv1.WebhookResponse{Webhook: found}, err
}
