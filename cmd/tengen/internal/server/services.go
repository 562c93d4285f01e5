package server

import (
	"context"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/internal/limit"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/services/bot"
	"github.com/tengen-go/tengen/services/clock"
	"github.com/tengen-go/tengen/services/feed"
	"github.com/tengen-go/tengen/services/gateway"
	"github.com/tengen-go/tengen/services/lobby"
	"github.com/tengen-go/tengen/services/match"
	"github.com/tengen-go/tengen/services/rules"
	"github.com/tengen-go/tengen/services/study"
	"github.com/tengen-go/tengen/services/tournament"
)

// What a service may have.
type (
	registrar interface{ Register(grpc.ServiceRegistrar) }
	runner    interface{ Run(context.Context) error }
	closer    interface{ Close() }
)

func (s *Server) build(name Name) (any, error) {
	c, logger := s.config, s.config.Logger.With("service", name)
	switch name {
	case Gateway:
		config := gateway.Config{
			Lobby: s.peers[Lobby], Match: s.peers[Match], Rules: s.peers[Rules], Clock: s.peers[Clock],
			Bot: s.peers[Bot], Feed: s.peers[Feed], Tournament: s.peers[Tournament], Study: s.peers[Study], Credentials: s.credentials, Logger: logger,
			Auth: c.Auth, Visitors: s.visitors, Origins: c.Origins, TrustedProxies: c.TrustedProxies, WebClient: c.WebClient,
		}
		if c.RateLimit {
			flood := limit.NewFlood()
			config.Allow, config.AllowFile, config.Pace = flood.Allow, flood.AllowFile, s.limiter.PaceFor
		}
		var err error
		s.gateway, err = gateway.New(config)
		return s.gateway, err
	case Lobby:
		config := lobby.Config{
			Store: c.Store, Names: s.names, Auth: c.Auth, Control: matchv1.NewControlServiceClient(s.asService(Match)), Match: s.peers[Match], Logger: logger,
			Unlimited: !c.RateLimit, SessionLifetime: c.SessionLifetime, NoSignUp: c.NoSignUp, NoGuests: c.NoGuests, OIDC: c.OIDC,
		}
		if s.peers[Feed] != nil {
			config.Feed, config.Webhooks = feedv1.NewFeedServiceClient(s.asService(Feed)), feedv1.NewWebhookServiceClient(s.asService(Feed))
		}
		if s.peers[Tournament] != nil {
			config.Tournaments = tournamentv1.NewTournamentServiceClient(s.asService(Tournament))
		}
		if s.peers[Study] != nil {
			config.Study = studyv1.NewStudyControlServiceClient(s.asService(Study))
		}
		return lobby.New(config), nil
	case Match:
		return match.New(match.Config{
			Store: c.Store, Names: s.names, Rules: s.asService(Rules), Bot: s.asService(Bot), Logger: logger, Retention: c.GameRetention, Unlimited: !c.RateLimit,
		}), nil
	case Clock:
		return clock.New(clock.Config{Store: c.Store, Control: matchv1.NewControlServiceClient(s.asService(Match)), Logger: logger}), nil
	case Feed:
		return feed.New(feed.Config{Store: c.Store, Names: s.names, Logger: logger, Retention: c.FeedRetention}), nil
	case Tournament:
		return tournament.New(tournament.Config{
			Store: c.Store, Names: s.names, Lobby: s.asService(Lobby), Feed: s.asService(Feed), Match: s.asService(Match), Rules: s.asService(Rules),
			Logger: logger, Retention: c.GameRetention, Unlimited: !c.RateLimit,
		}), nil
	case Study:
		return study.New(study.Config{
			Store: c.Store, Names: s.names, Auth: c.Auth, Rules: s.asService(Rules), Match: s.peers[Match],
			Logger: logger, Unlimited: !c.RateLimit,
		}), nil
	case Bot:
		c.Bot.Logger, c.Bot.Match = logger, s.asService(Match)
		return bot.New(c.Bot)
	default:
		return rules.New(), nil
	}
}
