// Package lobby is the service of everything around a match: accounts and
// logins, the catalogue, opening and finding matches, quick match, challenges,
// ratings, history, keys and moderation. All its state is in the store, so it runs
// as any number of replicas.
package lobby

import (
	"cmp"
	"context"
	"log/slog"
	"sync"
	"time"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/credentials"
	"github.com/tengen-go/tengen/internal/limit"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/accounts"
	"github.com/tengen-go/tengen/services/lobby/internal/arranged"
	"github.com/tengen-go/tengen/services/lobby/internal/catalogue"
	"github.com/tengen-go/tengen/services/lobby/internal/challenges"
	"github.com/tengen-go/tengen/services/lobby/internal/export"
	"github.com/tengen-go/tengen/services/lobby/internal/games"
	"github.com/tengen-go/tengen/services/lobby/internal/inbox"
	"github.com/tengen-go/tengen/services/lobby/internal/moderation"
	"github.com/tengen-go/tengen/services/lobby/internal/openlist"
	"github.com/tengen-go/tengen/services/lobby/internal/outbox"
	"github.com/tengen-go/tengen/services/lobby/internal/password"
	"github.com/tengen-go/tengen/services/lobby/internal/playerstream"
	"github.com/tengen-go/tengen/services/lobby/internal/provider"
	"github.com/tengen-go/tengen/services/lobby/internal/quickmatch"
	"github.com/tengen-go/tengen/services/lobby/internal/reports"
)

const usualSessionLifetime = 30 * 24 * time.Hour

// Config is what the lobby needs.
type Config struct {
	Store store.Store
	Auth  *auth.Authority
	// Control reaches the match service, with the service credential.
	Control matchv1.ControlServiceClient
	// Match reaches it with no credential, to read a game as a player would.
	Match grpc.ClientConnInterface
	// Feed and Webhooks reach the feed service, with the service credential. They are
	// nil in a deployment that has none.
	Feed     feedv1.FeedServiceClient
	Webhooks feedv1.WebhookServiceClient
	Logger   *slog.Logger
	// NoSignUp and NoGuests close those ways in.
	NoSignUp, NoGuests bool
	OIDC               OIDC
	// SessionLifetime is how long an unused login lasts, and so how long a guest
	// who does not come back is kept. Zero means 30 days.
	SessionLifetime time.Duration
	// Unlimited lifts the limits on a player's open and unfinished matches, and on
	// wrong passwords.
	Unlimited bool
}

// OIDC names an OpenID Connect provider. The zero OIDC is none.
type OIDC struct {
	Issuer, ClientID string
	// ClientSecret is needed only if the provider gives no token for a code without it.
	ClientSecret string
}

// Service is one replica of the lobby.
type Service struct {
	logger     *slog.Logger
	accounts   *accounts.Service
	matches    *matches
	players    *players
	quickMatch *quickmatch.Service
	challenges *challenges.Service
	inbox      *inbox.Service
	moderation *moderation.Service
	webhooks   feedv1.WebhookServiceClient
}

// New returns a replica. It serves once it is registered and [Service.Run] is running.
func New(c Config) *Service {
	o := outbox.New(c.Store, c.Feed)
	r := o.Roster()
	g := &games.Games{Roster: r, Auth: c.Auth, Control: c.Control, Match: c.Match, Outbox: o, Unlimited: c.Unlimited}
	complaints := &reports.Reports{Roster: r, Auth: c.Auth, Games: g, Outbox: o}
	s := &Service{
		logger: cmp.Or(c.Logger, slog.Default()), webhooks: c.Webhooks,
		matches: &matches{
			roster: r, auth: c.Auth, games: g, open: openlist.New(c.Store, g), arranged: &arranged.Matches{Roster: r, Auth: c.Auth, Games: g},
		},
		quickMatch: &quickmatch.Service{Roster: r, Auth: c.Auth, Games: g},
		challenges: &challenges.Service{Roster: r, Auth: c.Auth, Games: g},
		inbox:      &inbox.Service{Roster: r, Pending: challenges.ShowPending},
		moderation: &moderation.Service{Roster: r, Auth: c.Auth, Games: g, Reports: complaints, Keys: credentials.Stored{Store: c.Store}},
	}
	s.accounts = &accounts.Service{
		Roster: r, Auth: c.Auth, Hasher: password.NewHasher(), Games: g, Challenges: s.challenges,
		Provider: provider.New(c.OIDC.Issuer, c.OIDC.ClientID, c.OIDC.ClientSecret), NoSignUp: c.NoSignUp, NoGuests: c.NoGuests,
		SessionLifetime: cmp.Or(c.SessionLifetime, usualSessionLifetime),
	}
	if !c.Unlimited {
		s.accounts.Guesses = limit.New(c.Store)
	}
	s.players = &players{
		roster: r, games: g,
		streams:  playerstream.Streams{Roster: r, Games: g, QuickMatch: s.quickMatch, Inbox: s.inbox, Followers: &playerstream.Followers{}},
		exporter: export.Exporter{Roster: r, Games: g, Accounts: s.accounts, Inbox: s.inbox, Reports: complaints},
	}
	return s
}

// Register adds the lobby's gRPC services to a server.
func (s *Service) Register(server grpc.ServiceRegistrar) {
	lobbyv1.RegisterAccountServiceServer(server, s.accounts)
	lobbyv1.RegisterCatalogueServiceServer(server, catalogue.Service{SignIn: s.accounts.SignIn})
	lobbyv1.RegisterLobbyServiceServer(server, s.matches)
	lobbyv1.RegisterQuickMatchServiceServer(server, s.quickMatch)
	lobbyv1.RegisterChallengeServiceServer(server, s.challenges)
	lobbyv1.RegisterPlayerServiceServer(server, s.players)
	lobbyv1.RegisterInboxServiceServer(server, s.inbox)
	lobbyv1.RegisterModerationServiceServer(server, s.moderation)
	lobbyv1.RegisterKeyServiceServer(server, s.moderation)
	lobbyv1.RegisterCredentialServiceServer(server, s.moderation.Keys)
}

// Run does the lobby's background work until ctx ends, and then returns nil. It
// waits out any outage of the store or of another service.
func (s *Service) Run(ctx context.Context) error {
	jobs := append(s.matches.games.Outbox.Jobs(),
		s.matches.games.Job(s.matches.open.Announce), s.quickMatch.Job(), s.challenges.Job(),
		s.accounts.Job(), s.accounts.TasksJob(), s.moderation.Job(), s.moderation.Reports.Job(), s.players.roster.UpgradeJob())
	if s.accounts.Provider != nil {
		jobs = append(jobs, s.accounts.Provider.Job())
	}
	if s.webhooks != nil {
		jobs = append(jobs, s.inbox.WebhookJob(s.webhooks))
	}
	var running sync.WaitGroup
	running.Go(func() { s.matches.open.Run(ctx) })
	worker.Run(ctx, s.logger, jobs...)
	running.Wait()
	return nil
}
