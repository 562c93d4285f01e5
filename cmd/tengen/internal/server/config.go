// Package server runs any set of Tengen's services in one process. Services
// call each other through the generated gRPC clients either way: directly if
// both are here, and over the network if not.
package server

import (
	"crypto/tls"
	"log/slog"
	"net"
	"net/netip"
	"slices"
	"time"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/services/bot"
	"github.com/tengen-go/tengen/services/lobby"
)

// Name is the name of a service.
type Name string

// The services.
const (
	Gateway    Name = "gateway"
	Lobby      Name = "lobby"
	Match      Name = "match"
	Rules      Name = "rules"
	Bot        Name = "bot"
	Clock      Name = "clock"
	Feed       Name = "feed"
	Tournament Name = "tournament"
	Study      Name = "study"
)

// Names returns all the services.
func Names() []Name { return append(Core(), Feed, Tournament, Study) }

// Core returns the services that every deployment has. The others are optional.
func Core() []Name { return []Name{Gateway, Lobby, Match, Rules, Bot, Clock} }

// Stateful returns the services that need the store.
func Stateful() []Name { return []Name{Lobby, Match, Clock, Feed, Tournament, Study} }

// Config is what a process runs, and with what.
type Config struct {
	Services []Name
	// Peers says where the services that are not in this process are.
	Peers map[Name]string
	// PeerTLS, if set, is how they are reached.
	PeerTLS *tls.Config
	// Store may be nil if no service here needs it. The caller closes it.
	Store store.Store
	// SharedStore is set if other processes can use the store at the same time.
	SharedStore bool
	Auth        *auth.Authority
	Logger      *slog.Logger

	// HTTP is where the gateway serves, and GRPC, if set, where the others do.
	HTTP, GRPC       net.Listener
	HTTPTLS, GRPCTLS *tls.Config
	// Admin, if set, is where metrics and profiles are served.
	Admin net.Listener

	Origins        []string
	TrustedProxies []netip.Prefix
	WebClient      bool
	RateLimit      bool
	// NoPublicReads closes the site: reads need a login or a key.
	NoPublicReads bool
	// NoSignUp and NoGuests close those ways in, and OIDC opens one.
	NoSignUp, NoGuests bool
	OIDC               lobby.OIDC
	// SessionLifetime is how long an unused login is kept; zero is the default.
	SessionLifetime time.Duration
	// GameRetention is how long a finished match is kept; zero is for ever.
	GameRetention time.Duration
	// FeedRetention is how long the feed keeps an event; zero is the default.
	FeedRetention time.Duration
	Bot           bot.Config
}

// Runs reports whether the process runs a service.
func (c Config) Runs(name Name) bool { return slices.Contains(c.Services, name) }

// RunsAll reports whether the process runs every one of some services.
func (c Config) RunsAll(names ...Name) bool {
	return !slices.ContainsFunc(names, func(name Name) bool { return !c.Runs(name) })
}
