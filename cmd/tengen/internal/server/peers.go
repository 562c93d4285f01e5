package server

import (
	"context"
	"fmt"

	"google.golang.org/grpc"
	grpccredentials "google.golang.org/grpc/credentials"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/credentials"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/pkg/fault"
)

// need says how a service does without one that it calls.
type need int

const (
	// required: it is no use without it.
	required need = iota
	// wanted: some of its calls fail as UNAVAILABLE.
	wanted
	// optional: it has no connection, and knows that the deployment lacks the peer.
	optional
)

// calls lists whom each service calls.
var calls = map[Name][]struct {
	peer Name
	need need
}{
	Gateway:    {{Lobby, required}, {Match, required}, {Rules, wanted}, {Clock, wanted}, {Bot, optional}, {Feed, optional}, {Tournament, optional}, {Study, optional}},
	Lobby:      {{Match, required}, {Feed, optional}, {Tournament, optional}, {Study, optional}},
	Match:      {{Rules, required}, {Bot, wanted}},
	Clock:      {{Match, required}},
	Tournament: {{Lobby, required}, {Feed, required}, {Match, optional}, {Rules, optional}},
	Study:      {{Match, required}, {Rules, required}},
	// With no store, these ask the lobby about keys.
	Rules: {{Lobby, optional}},
	// The bot also asks the match service whether a key may have its help.
	Bot: {{Lobby, optional}, {Match, optional}},
}

// connect finds a way to each service that one in this process calls.
func (s *Server) connect() error {
	s.peers = map[Name]grpc.ClientConnInterface{}
	for _, name := range s.config.Services {
		for _, call := range calls[name] {
			switch address := s.config.Peers[call.peer]; {
			case s.config.Runs(call.peer):
				s.peers[call.peer] = s.local
			case address == "" && call.need == optional:
			case address == "" && call.need == required:
				return fmt.Errorf("the %s service calls the %s service: run it in this process too, or give its address with --%[2]s", name, call.peer)
			case address == "":
				s.config.Logger.Warn("calls that need another service will fail, since no flag says where it is", "service", name, "needs", call.peer)
				s.peers[call.peer] = nowhere{}
			case s.peers[call.peer] == nil:
				if err := s.dial(call.peer, address); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (s *Server) dial(peer Name, address string) error {
	var options []grpc.DialOption
	if s.config.PeerTLS != nil {
		options = append(options, grpc.WithTransportCredentials(grpccredentials.NewTLS(s.config.PeerTLS)))
	}
	conn, err := rpc.Dial(address, options...)
	if err != nil {
		return fmt.Errorf("--%s: %w", peer, err)
	}
	s.peers[peer], s.conns = conn, append(s.conns, conn)
	return nil
}

type credentialChecker interface {
	rpc.Credentials
	Run(context.Context)
	Names() *account.Names
	Visitors() *credentials.Visitors
}

// newChecker returns the process's way to know keys and ended logins, if it has one.
func (s *Server) newChecker() credentialChecker {
	switch {
	case s.config.Store != nil:
		return credentials.FromStore(s.config.Store, s.config.Logger)
	case s.peers[Lobby] != nil:
		return credentials.FromLobby(s.asService(Lobby), s.config.Logger)
	default:
		return nil
	}
}

// asService returns the connection on which one service calls another, or nil if
// the deployment lacks that one.
func (s *Server) asService(peer Name) grpc.ClientConnInterface {
	if s.peers[peer] == nil {
		return nil
	}
	return rpc.AsService(s.peers[peer], s.config.Auth)
}

// nowhere is the connection to a service that the deployment does not have.
type nowhere struct{}

func (nowhere) Invoke(context.Context, string, any, any, ...grpc.CallOption) error {
	return fault.Unavailable()
}

func (nowhere) NewStream(context.Context, *grpc.StreamDesc, string, ...grpc.CallOption) (grpc.ClientStream, error) {
	return nil, fault.Unavailable()
}
