package gateway

import (
	"context"
	"io"
	"net/http"
	"time"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/internal/rpc"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/gateway/internal/rest"
)

const readyTimeout = 2 * time.Second

func alive(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	_, _ = io.WriteString(w, `{"status":"ok"}`+"\n")
}

// ready asks the lobby and the match service, which in turn ask the store and
// the rules service. People can play without the bot and the clock service, so
// the loss of those takes no gateway out of a load balancer.
func (s *Service) ready(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), readyTimeout)
	defer cancel()
	notReady := func(why *words.Message) { rest.WriteError(w, r, fault.UnavailableBecause(why)) }
	if s.draining.Err() != nil {
		notReady(words.New("server.draining", "This gateway is shutting down."))
		return
	}
	if s.disowned.Load() {
		notReady(words.New("server.otherSecret", "This gateway and the match service have different secrets."))
		return
	}
	for _, peer := range []struct {
		name, service string
		conn          grpc.ClientConnInterface
	}{
		{"match", matchv1.MatchService_ServiceDesc.ServiceName, s.config.Match},
		{"lobby", lobbyv1.LobbyService_ServiceDesc.ServiceName, s.config.Lobby},
	} {
		if rpc.Check(ctx, peer.conn, peer.service) != nil {
			notReady(words.New("server.notReady", "The {.service} service, or something that it needs, cannot be reached.", "service", peer.name))
			return
		}
	}
	alive(w, r)
}
