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

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/credentials"
	"github.com/tengen-go/tengen/internal/limit"
	"github.com/tengen-go/tengen/internal/outbox"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/feedqueue"
	"github.com/tengen-go/tengen/services/lobby/internal/identity"
	"github.com/tengen-go/tengen/services/lobby/internal/identity/directory"
	"github.com/tengen-go/tengen/services/lobby/internal/identity/keys"
	"github.com/tengen-go/tengen/services/lobby/internal/identity/password"
	"github.com/tengen-go/tengen/services/lobby/internal/identity/provider"
	"github.com/tengen-go/tengen/services/lobby/internal/matchclient"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/arranged"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/catalogue"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/challenges"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/newmatch"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/openlist"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/quickmatch"
	"github.com/tengen-go/tengen/services/lobby/internal/moderation"
	"github.com/tengen-go/tengen/services/lobby/internal/moderation/audit"
	"github.com/tengen-go/tengen/services/lobby/internal/moderation/reports"
	"github.com/tengen-go/tengen/services/lobby/internal/players"
	"github.com/tengen-go/tengen/services/lobby/internal/players/export"
	"github.com/tengen-go/tengen/services/lobby/internal/players/history"
	"github.com/tengen-go/tengen/services/lobby/internal/players/inbox"
	"github.com/tengen-go/tengen/services/lobby/internal/players/stream"
)

const (
	usualSessionLifetime       = 30 * 24 * time.Hour
	usualProviderLoginLifetime = 24 * time.Hour
)

// Config is what the lobby needs.
type Config struct {
	Store store.Store
	Names *account.Names
	Auth  *auth.Authority
	// Control reaches the match service, with the service credential.
	Control matchv1.ControlServiceClient
	// Match reaches it with no credential, to read a game as a player would.
	Match grpc.ClientConnInterface
	// Feed and Webhooks reach the feed service, with the service credential. They are
	// nil in a deployment that has none.
	Feed     feedv1.FeedServiceClient
	Webhooks feedv1.WebhookServiceClient
	// Tournaments reaches that service in the same way, for exports.
	Tournaments tournamentv1.TournamentServiceClient
	// Study does likewise, for reports, exports and deletions.
	Study  studyv1.StudyControlServiceClient
	Logger *slog.Logger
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
type OIDC = provider.Config

// Service is one replica of the lobby.
type Service struct {
	logger *slog.Logger
	jobs   []worker.Job

	identity *identity.Service
	keys     *keys.Service

	matchmaking *matchmaking.Service
	quickMatch  *quickmatch.Service
	challenges  *challenges.Service

	players  *players.Service
	settings *players.Settings
	inbox    *inbox.Service

	moderation *moderation.Service
}

// New returns a replica. It serves once it is registered and [Service.Run] is running.
func New(c Config) *Service {
	accounts := accountstore.Accounts{Store: c.Store, Names: c.Names, Feed: outbox.NewSender(c.Feed), AfterChange: quickmatch.CancelIfOwnerGone}
	names := directory.Directory{Accounts: accounts}
	events := feedqueue.Queue{Store: c.Store, Feed: outbox.NewSender(c.Feed)}
	matches := &matchclient.Client{ControlServiceClient: c.Control, Anonymous: c.Match, Auth: c.Auth}
	keeper := &history.Keeper{Accounts: accounts, Matches: matches, Events: events, LiveGameBegan: quickmatch.Displace}
	maker := &newmatch.Maker{Accounts: accounts, Auth: c.Auth, Matches: matches, History: keeper, Unlimited: c.Unlimited}
	acts := &audit.Log{Store: c.Store, Auth: c.Auth}
	s := &Service{logger: cmp.Or(c.Logger, slog.Default())}

	s.matchmaking = &matchmaking.Service{
		Accounts: accounts, Auth: c.Auth, Matches: matches, History: keeper, Maker: maker, Open: openlist.New(c.Store, c.Names, matches),
		Arranger: &arranged.Arranger{Accounts: accounts, Auth: c.Auth, Matches: matches, History: keeper, Maker: maker},
	}
	s.quickMatch = &quickmatch.Service{Accounts: accounts, Auth: c.Auth, Maker: maker}
	s.challenges = &challenges.Service{Accounts: names, Auth: c.Auth, Matches: matches, History: keeper, Maker: maker, Events: events}

	s.keys = &keys.Service{Stored: credentials.Stored{Store: c.Store}, Auth: c.Auth, Audit: acts}
	s.identity = &identity.Service{
		Accounts: names, Auth: c.Auth, Hasher: password.NewHasher(), History: keeper, Challenges: s.challenges, Study: c.Study,
		Erase:    []func(*stored.Account){players.Erase, moderation.Erase},
		Provider: provider.New(c.OIDC, s.logger), NoSignUp: c.NoSignUp, NoGuests: c.NoGuests,
		SessionLifetime: cmp.Or(c.SessionLifetime, usualSessionLifetime), ProviderLoginLifetime: cmp.Or(c.OIDC.LoginLifetime, usualProviderLoginLifetime),
	}
	if !c.Unlimited {
		s.identity.Guesses = limit.New(c.Store)
	}

	s.moderation = &moderation.Service{
		Accounts: names, Auth: c.Auth, Matches: matches, History: keeper, Keys: s.keys, Audit: acts, Identity: s.identity,
		Reports: &reports.Reports{Accounts: accounts, Auth: c.Auth, Matches: matches, Events: events, Study: c.Study},
	}
	acts.CarryOut, s.identity.ForgetReports = s.moderation.CarryOut, s.moderation.Reports.Forget

	s.inbox = &inbox.Service{Accounts: accounts, Pending: challenges.ShowPending}
	s.settings = &players.Settings{Accounts: accounts, History: keeper}
	s.players = &players.Service{
		Accounts: accounts, History: keeper, Challenges: s.challenges, ToExport: s.moderation.ToExport,
		Streams: stream.Streams{
			Accounts: accounts, Matches: matches, History: keeper, QuickMatch: s.quickMatch, Inbox: s.inbox, Followers: &stream.Followers{},
		},
		Exporter: export.Exporter{
			Accounts: accounts, Matches: matches, History: keeper, Inbox: s.inbox, Reports: s.moderation.Reports, Tournaments: c.Tournaments,
			Study: c.Study,
		},
	}

	s.jobs = []worker.Job{
		keeper.Job(s.matchmaking.Open.Announce), s.quickMatch.Job(), s.challenges.Job(), s.identity.Job(), s.players.TasksJob(),
		s.identity.LoginEndsJob(), acts.Job(), s.moderation.Reports.Job(),
	}
	if c.Feed != nil {
		s.jobs = append(s.jobs, events.Job(), accounts.EventsJob())
	}
	if c.Webhooks != nil {
		s.jobs = append(s.jobs, s.inbox.WebhookJob(c.Webhooks))
	}
	if s.identity.Provider != nil {
		s.jobs = append(s.jobs, s.identity.Provider.Job())
	}
	return s
}

// accountService is AccountService, whose calls two rooms share.
type accountService struct {
	*identity.Service
	*players.Settings
}

// Register adds the lobby's gRPC services to a server.
func (s *Service) Register(server grpc.ServiceRegistrar) {
	lobbyv1.RegisterAccountServiceServer(server, accountService{s.identity, s.settings})
	lobbyv1.RegisterKeyServiceServer(server, s.keys)
	lobbyv1.RegisterCredentialServiceServer(server, s.keys.Stored)
	lobbyv1.RegisterCatalogueServiceServer(server, catalogue.Service{SignIn: s.identity.SignIn})
	lobbyv1.RegisterLobbyServiceServer(server, s.matchmaking)
	lobbyv1.RegisterQuickMatchServiceServer(server, s.quickMatch)
	lobbyv1.RegisterChallengeServiceServer(server, s.challenges)
	lobbyv1.RegisterPlayerServiceServer(server, s.players)
	lobbyv1.RegisterInboxServiceServer(server, s.inbox)
	lobbyv1.RegisterModerationServiceServer(server, s.moderation)
}

// Run does the lobby's background work until ctx ends, and then returns nil. It
// waits out any outage of the store or of another service.
func (s *Service) Run(ctx context.Context) error {
	var running sync.WaitGroup
	running.Go(func() { s.matchmaking.Open.Run(ctx) })
	worker.Run(ctx, s.logger, s.jobs...)
	running.Wait()
	return nil
}
