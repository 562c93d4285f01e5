// Package tournament is the service that runs tournaments. It makes games through
// the lobby's arranged matches and learns their results from the feed, as an
// outside service with a key would. All its state is in the store, so it runs as
// any number of replicas.
package tournament

import (
	"cmp"
	"context"
	"log/slog"
	"time"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/broadcast"
	"github.com/tengen-go/tengen/internal/receipt"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/store"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/services/tournament/internal/runner"
	"github.com/tengen-go/tengen/services/tournament/internal/tournamentstore"
	"github.com/tengen-go/tengen/services/tournament/internal/tourney"
)

// Config is what the service needs.
type Config struct {
	Store store.Store
	Names *account.Names
	// The connections carry the service credential.
	Lobby, Feed grpc.ClientConnInterface
	// Match may be nil, and then games cannot be exported. Rules may be nil, and then
	// a komi, handicap or position that cannot be is found out only at the first game.
	Match, Rules grpc.ClientConnInterface
	Logger       *slog.Logger
	// Retention is how long a tournament is kept after its end. Zero keeps it for ever.
	Retention time.Duration
	// Unlimited lifts the limit on how many tournaments an account directs.
	Unlimited bool
}

// Service is one replica of the tournament service.
type Service struct{ handlers *handlers }

// New returns a replica. Tournaments advance while [Service.Run] is running.
func New(c Config) *Service {
	c.Logger = cmp.Or(c.Logger, slog.Default())
	kept := tournamentstore.Tournaments{Store: c.Store}
	return &Service{&handlers{
		config: c, tournaments: kept, accounts: lobbyv1.NewAccountServiceClient(c.Lobby),
		runner: runner.New(kept, c.Lobby, c.Feed),
	}}
}

// Register adds all that the service exposes to a server.
func (s *Service) Register(server grpc.ServiceRegistrar) {
	tournamentv1.RegisterTournamentServiceServer(server, s.handlers)
}

// Run pairs rounds and takes results until ctx ends, and then returns nil.
func (s *Service) Run(ctx context.Context) error {
	s.handlers.runner.Run(ctx, s.handlers.config.Logger, s.handlers.config.Retention)
	return nil
}

type handlers struct {
	tournamentv1.UnimplementedTournamentServiceServer
	config      Config
	tournaments tournamentstore.Tournaments
	runner      *runner.Runner
	accounts    lobbyv1.AccountServiceClient
	watched     broadcast.Hub[audience, *wall]
}

type response = tournamentv1.TournamentResponse

func answer(ctx context.Context, t *tourney.Tournament, err error) (*response, error) {
	if err != nil {
		return nil, err
	}
	return &response{Tournament: t.View(auth.From(ctx), rpc.Language(ctx)), OwnDetails: t.DetailsOf(auth.From(ctx).ID)}, nil
}

// command is a request to change one tournament.
type command interface {
	receipt.Request
	GetId() string
}

// change carries out a command once, however often it is sent.
func (h *handlers) change(ctx context.Context, req command, change func(*tourney.Tournament) error) (*response, error) {
	request := tourney.ReceiptOf(auth.From(ctx), req)
	defer h.runner.Nudge()
	t, err := h.tournaments.Update(ctx, req.GetId(), func(t *tourney.Tournament) error {
		return t.Once(request, func() error { return change(t) })
	})
	return answer(ctx, t, err)
}
