package servertest

import "github.com/tengen-go/tengen/cmd/tengen/internal/server"

// Tests outside cmd/tengen cannot import the wiring, so they name its parts by these.
type (
	// Config is what a process runs, and with what.
	Config = server.Config
	// Name is the name of a service.
	Name = server.Name
)

// The services that tests run apart from the others.
const (
	Lobby = server.Lobby
	Match = server.Match
	Rules = server.Rules
	Bot   = server.Bot
	Clock = server.Clock
	Feed  = server.Feed
	Study = server.Study
)

// StartOutsideTest runs services for an example, which has no test to end with.
func StartOutsideTest(config Config) (*server.Server, error) { return server.Start(config) }
