// Package client calls a Tengen server from Go, over gRPC or through its REST
// gateway.
//
// A [Client] holds the generated service clients, and adds what every caller
// needs: it keeps a login fresh, gives each request a requestId, retries what
// failed in passing, and resumes event streams. Read an error's reason with
// [fault.ReasonOf].
package client

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"time"

	"google.golang.org/grpc"

	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/client/internal/rest"
)

// Config says where a server is and how to treat it.
type Config struct {
	// Address is a gRPC host:port, several with commas between, or the http or
	// https URL of a gateway. A gateway serves only the calls that have a route.
	Address string
	// These take the place of Address for a service that runs apart.
	Lobby, Match, Rules, Clock string
	// So do these. One that has no address at all answers NOT_CONFIGURED.
	Bot, Feed, Tournament, Study string

	// Key is a service's key, which then goes with every call in place of a login.
	// A Session that a call answers with is someone else's, and is not kept.
	Key string

	// Language chooses the words of errors, logs, the inbox and the catalogue. It is written
	// as an Accept-Language header is, such as "ja". Without it they are English.
	Language string

	// Patience is for how long a call is tried again while the server is out of
	// reach or asks to slow down. Zero means 30 seconds; a negative one, no retry.
	// A watched stream is opened again for as long as its context lasts.
	Patience time.Duration
	// Logger is told of each retry. Nil tells no one.
	Logger *slog.Logger
	// DialOptions are added to gRPC connections, which otherwise have no TLS.
	DialOptions []grpc.DialOption
	// HTTPClient reaches a gateway. Its Timeout, if any, cuts streams too.
	HTTPClient *http.Client
}

const defaultPatience = 30 * time.Second

// Client is one player's, one service's or nobody's way to a server. It is safe
// for concurrent use. A call that answers with a Session logs the client in,
// unless it has a key or the call is CreateExternalSession.
type Client struct {
	Accounts    lobbyv1.AccountServiceClient
	Catalogue   lobbyv1.CatalogueServiceClient
	Lobby       lobbyv1.LobbyServiceClient
	QuickMatch  lobbyv1.QuickMatchServiceClient
	Challenges  lobbyv1.ChallengeServiceClient
	Players     lobbyv1.PlayerServiceClient
	Inbox       lobbyv1.InboxServiceClient
	Moderation  lobbyv1.ModerationServiceClient
	Keys        lobbyv1.KeyServiceClient
	Matches     matchv1.MatchServiceClient
	Reviews     matchv1.ReviewServiceClient
	Rules       rulesv1.RulesServiceClient
	Clock       clockv1.ClockServiceClient
	Bot         botv1.BotServiceClient
	Feed        feedv1.FeedServiceClient
	Webhooks    feedv1.WebhookServiceClient
	Backups     matchv1.BackupServiceClient
	Tournaments tournamentv1.TournamentServiceClient
	Boards      studyv1.BoardServiceClient
	Problems    studyv1.ProblemServiceClient

	key        string
	language   string
	patience   time.Duration
	logger     *slog.Logger
	transports map[string]transport
	login      loginHolder
}

type transport interface {
	grpc.ClientConnInterface
	Close() error
}

// New returns a client with no login. The server need not be up yet.
func New(config Config) (*Client, error) {
	c := &Client{
		key:        config.Key,
		language:   config.Language,
		patience:   cmp.Or(config.Patience, defaultPatience),
		logger:     cmp.Or(config.Logger, slog.New(slog.DiscardHandler)),
		transports: map[string]transport{},
		login:      loginHolder{renewing: make(chan struct{}, 1)},
	}
	var failure error
	connect := func(service, address string) conn {
		address = cmp.Or(address, config.Address)
		if c.transports[address] == nil && failure == nil {
			var t transport
			if t, failure = open(service, address, config); failure == nil {
				c.transports[address] = t
			}
		}
		return conn{c, c.transports[address]}
	}
	optional := func(service, address string) conn {
		if address == "" && config.Address == "" {
			return conn{c, absent(service)}
		}
		return connect(service, address)
	}
	lobby := connect("lobby", config.Lobby)
	c.Accounts = lobbyv1.NewAccountServiceClient(lobby)
	c.Catalogue = lobbyv1.NewCatalogueServiceClient(lobby)
	c.Lobby = lobbyv1.NewLobbyServiceClient(lobby)
	c.QuickMatch = lobbyv1.NewQuickMatchServiceClient(lobby)
	c.Challenges = lobbyv1.NewChallengeServiceClient(lobby)
	c.Players = lobbyv1.NewPlayerServiceClient(lobby)
	c.Inbox = lobbyv1.NewInboxServiceClient(lobby)
	c.Moderation = lobbyv1.NewModerationServiceClient(lobby)
	c.Keys = lobbyv1.NewKeyServiceClient(lobby)
	c.Matches = matchv1.NewMatchServiceClient(connect("match", config.Match))
	c.Reviews = matchv1.NewReviewServiceClient(connect("match", config.Match))
	c.Backups = matchv1.NewBackupServiceClient(connect("match", config.Match))
	c.Rules = rulesv1.NewRulesServiceClient(connect("rules", config.Rules))
	c.Clock = clockv1.NewClockServiceClient(connect("clock", config.Clock))
	c.Bot = botv1.NewBotServiceClient(optional("bot", config.Bot))
	feed := optional("feed", config.Feed)
	c.Feed = feedv1.NewFeedServiceClient(feed)
	c.Webhooks = feedv1.NewWebhookServiceClient(feed)
	c.Tournaments = tournamentv1.NewTournamentServiceClient(optional("tournament", config.Tournament))
	study := optional("study", config.Study)
	c.Boards = studyv1.NewBoardServiceClient(study)
	c.Problems = studyv1.NewProblemServiceClient(study)
	if failure != nil {
		return nil, errors.Join(failure, c.Close())
	}
	return c, nil
}

func open(service, address string, config Config) (transport, error) {
	switch {
	case address == "":
		return nil, fmt.Errorf("the %s service has no address", service)
	case strings.Contains(address, "://"):
		return rest.New(address, config.HTTPClient)
	default:
		return Dial(address, config.DialOptions...)
	}
}

// Close ends the client's calls, streams and connections. It does not log out.
func (c *Client) Close() error {
	var err error
	for _, t := range c.transports {
		err = errors.Join(err, t.Close())
	}
	return err
}
