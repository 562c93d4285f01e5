// Package match is the service that owns a match from open to finished: its
// state, its logs, what each viewer may see, and the streams that follow it.
package match

import (
	"context"
	"log/slog"
	"time"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/services/match/internal/handlers"
	"github.com/tengen-go/tengen/services/match/internal/matchstore"
	"github.com/tengen-go/tengen/services/match/internal/referee"
	"github.com/tengen-go/tengen/services/match/internal/reviews"
	"github.com/tengen-go/tengen/services/match/internal/uptime"
)

// Config is what the service needs.
type Config struct {
	Store store.Store
	Names *account.Names
	// Rules and Bot reach those services, with the service credential.
	Rules, Bot grpc.ClientConnInterface
	Logger     *slog.Logger
	// Retention is how long a finished match is kept. Zero keeps it for ever.
	Retention time.Duration
	// Unlimited lifts the limit on how many reviews one address has waiting.
	Unlimited bool
}

// Service is one replica of the match service.
type Service struct {
	referee   *referee.Referee
	reviews   *reviews.Jobs
	names     *account.Names
	retention time.Duration
}

// New returns a replica.
func New(config Config) *Service {
	matches := &matchstore.Matches{Store: config.Store}
	ledger := uptime.New(config.Store, func(ctx context.Context) error { return rpc.Check(ctx, config.Rules, "") }, matches.AnyLive)
	s := &Service{names: config.Names, retention: config.Retention}
	s.referee = referee.New(matches, rulesv1.NewRulesServiceClient(config.Rules), botv1.NewBotServiceClient(config.Bot), ledger, config.Logger)
	s.reviews = reviews.New(matches, s.referee.Rules, s.referee.Bot, s.referee.Live)
	s.reviews.ByAddress = !config.Unlimited
	return s
}

// Register adds all that the service exposes to a server.
func (s *Service) Register(server grpc.ServiceRegistrar) {
	matches := &handlers.Matches{Referee: s.referee, Reviews: s.reviews, Names: s.names}
	matchv1.RegisterMatchServiceServer(server, matches)
	matchv1.RegisterReviewServiceServer(server, &handlers.Reviews{Matches: matches})
	matchv1.RegisterControlServiceServer(server, &handlers.Control{Referee: s.referee, Matches: matches})
}

// Run does the service's background work until ctx ends.
func (s *Service) Run(ctx context.Context) error {
	worker.Run(ctx, s.referee.Logger, append(s.reviews.Workers(),
		s.referee.Uptime.Job(),
		worker.Job{Name: "count live matches", Every: upkeepEvery, AtOnce: true, Step: s.countLive},
		worker.Job{Name: "delete old matches", Every: upkeepEvery, AtOnce: true, Step: s.deleteOld},
	)...)
	s.referee.Stop()
	return nil
}
