package inbox

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
)

const (
	webhooksEvery = 10 * time.Second
	mostStaff     = 10_000
)

// toldKey names the entity with the time of the latest alert that the admins were told of.
var toldKey = store.Key{Kind: "cursor", ID: "webhook-alerts"}

// WebhookJob returns the work of telling each admin of a webhook that needs one.
func (s *Service) WebhookJob(webhooks feedv1.WebhookServiceClient) worker.Job {
	return worker.Job{Name: "tell admins of webhooks", Every: webhooksEvery, Step: func(ctx context.Context) (bool, error) {
		list, err := webhooks.ListWebhooks(ctx, &feedv1.ListWebhooksRequest{})
		alerts := slices.DeleteFunc(list.GetWebhooks(), func(w *feedv1.Webhook) bool { return w.GetAlertTime() == nil })
		if err != nil || len(alerts) == 0 {
			return false, err
		}
		return false, s.tellOnce(ctx, alerts)
	}}
}

// tellOnce stores how far it has come only after telling, which is safe to repeat.
func (s *Service) tellOnce(ctx context.Context, alerts []*feedv1.Webhook) error {
	told := &timestamppb.Timestamp{}
	entity, err := s.Accounts.Store.Get(ctx, toldKey)
	if err == nil {
		err = store.Unmarshal(entity.Value, told)
	}
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	latest := told
	for _, w := range alerts {
		at := w.GetAlertTime().AsTime()
		if !at.After(told.AsTime()) {
			continue
		}
		if err := s.tellAdmins(ctx, fmt.Sprint(w.GetId(), "-", at.UnixMilli()), w.GetId()); err != nil {
			return err
		}
		if at.After(latest.AsTime()) {
			latest = w.GetAlertTime()
		}
	}
	value, err := store.Marshal(latest)
	if err != nil || latest == told {
		return err
	}
	if err = s.Accounts.Store.Commit(ctx, store.Commit{Key: toldKey, Version: entity.Version, Value: value}); errors.Is(err, store.ErrConflict) {
		return nil
	}
	return err
}

func (s *Service) tellAdmins(ctx context.Context, itemID, webhookID string) error {
	staff, err := s.Accounts.Store.Page(ctx, store.Query{Index: account.Staff, Limit: mostStaff})
	for i := 0; err == nil && i < len(staff); i++ {
		_, err = s.Accounts.Update(ctx, staff[i].Member, func(e *accountstore.Edit) error {
			if e.GetRole() == lobbyv1.Role_ROLE_ADMIN {
				Add(e.Account, &lobbyv1.InboxItem{Id: itemID, Kind: lobbyv1.InboxKind_INBOX_KIND_WEBHOOK_PAUSED, Text: webhookID})
			}
			return nil
		})
	}
	return err
}
