// Package feed is the service that tells other services what happens on the
// server. It keeps the events that the lobby hands it, serves them from a
// cursor, and posts them to webhooks. All its state is in the store, so it runs
// as any number of replicas.
package feed

import (
	"cmp"
	"context"
	"log/slog"
	"sync"
	"time"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	"github.com/tengen-go/tengen/services/feed/internal/eventlog"
	"github.com/tengen-go/tengen/services/feed/internal/webhook"
)

const usualRetention = 7 * 24 * time.Hour

// Config is what the service needs.
type Config struct {
	Store  store.Store
	Names  *account.Names
	Logger *slog.Logger
	// Retention is how long an event is kept. Zero means 7 days.
	Retention time.Duration
}

// Service is one replica of the feed service.
type Service struct {
	store     store.Store
	logger    *slog.Logger
	retention time.Duration
	log       *eventlog.Log
	webhooks  *webhook.Webhooks
}

// New returns a replica. It delivers webhooks while [Service.Run] is running.
func New(c Config) *Service {
	log, logger := eventlog.New(c.Store, c.Names), cmp.Or(c.Logger, slog.Default())
	return &Service{
		store: c.Store, logger: logger, retention: cmp.Or(c.Retention, usualRetention), log: log,
		webhooks: webhook.New(c.Store, log, logger),
	}
}

// Register adds all that the service exposes to a server.
func (s *Service) Register(server grpc.ServiceRegistrar) {
	feedv1.RegisterFeedServiceServer(server, feedHandlers{log: s.log})
	feedv1.RegisterWebhookServiceServer(server, auditedWebhooks{webhookHandlers{log: s.log, webhooks: s.webhooks}, s.store})
}

// Run delivers webhooks and expires old events until ctx ends, and then returns nil.
func (s *Service) Run(ctx context.Context) error {
	var running sync.WaitGroup
	running.Go(func() { s.webhooks.Run(ctx) })
	worker.Job{
		Name: "expire the feed", Every: min(max(s.retention/10, 100*time.Millisecond), time.Minute),
		Step: s.expire,
	}.Run(ctx, s.logger)
	running.Wait()
	return nil
}

func (s *Service) expire(ctx context.Context) (more bool, err error) {
	before := time.Now().Add(-s.retention)
	if more, err = s.log.Expire(ctx, before); more || err != nil {
		return more, err
	}
	if err := s.webhooks.AlertOnLongPauses(ctx, before); err != nil {
		return false, err
	}
	return s.log.Purge(ctx, s.webhooks.Need)
}
