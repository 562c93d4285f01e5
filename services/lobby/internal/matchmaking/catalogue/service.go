// Package catalogue serves CatalogueService: the description of the game.
package catalogue

import (
	"context"

	"github.com/tengen-go/tengen/internal/rpc"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// Service implements CatalogueService.
type Service struct {
	lobbyv1.UnimplementedCatalogueServiceServer

	// SignIn returns which ways in are open.
	SignIn func() *lobbyv1.SignIn
}

// ListGames implements CatalogueService.
func (s Service) ListGames(ctx context.Context, _ *lobbyv1.ListGamesRequest) (*lobbyv1.ListGamesResponse, error) {
	return &lobbyv1.ListGamesResponse{Games: []*lobbyv1.Game{entry(rpc.Language(ctx))}, SignIn: s.SignIn()}, nil
}

// GetGame implements CatalogueService.
func (s Service) GetGame(ctx context.Context, r *lobbyv1.GetGameRequest) (*lobbyv1.GetGameResponse, error) {
	if r.GetId() != gameID {
		return nil, fault.Refused(apiv1.Reason_NOT_FOUND, "catalogue.notFound", "There is no game {quote .id}; the only one is {quote .only}.",
			"id", r.GetId(), "only", gameID)
	}
	return &lobbyv1.GetGameResponse{Game: entry(rpc.Language(ctx)), SignIn: s.SignIn()}, nil
}
