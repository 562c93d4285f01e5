// Package accounts serves AccountService: who a player is, and how they log in.
package accounts

import (
	"context"
	"time"

	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/auth"
	"github.com/tengen-go/tengen/services/lobby/internal/challenges"
	"github.com/tengen-go/tengen/services/lobby/internal/games"
	"github.com/tengen-go/tengen/services/lobby/internal/password"
	"github.com/tengen-go/tengen/services/lobby/internal/roster"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

// Service implements AccountService.
type Service struct {
	lobbyv1.UnimplementedAccountServiceServer

	Roster roster.Roster
	Auth   *auth.Authority
	Hasher *password.Hasher
	// A deleted account has to leave its games and challenges.
	Games      *games.Games
	Challenges *challenges.Service
	// SessionLifetime is how long an unused login lasts, and with it a guest.
	SessionLifetime time.Duration
}

// GetAccount implements AccountService.
func (s *Service) GetAccount(ctx context.Context, r *lobbyv1.GetAccountRequest) (*lobbyv1.AccountResponse, error) {
	return profile(s.Roster.Get(ctx, r.GetId()))
}

// LookUpAccount implements AccountService.
func (s *Service) LookUpAccount(ctx context.Context, r *lobbyv1.LookUpAccountRequest) (*lobbyv1.AccountResponse, error) {
	return profile(s.Roster.ByName(ctx, r.GetName()))
}

// GetOwnAccount implements AccountService.
func (s *Service) GetOwnAccount(ctx context.Context, _ *lobbyv1.GetOwnAccountRequest) (*lobbyv1.AccountResponse, error) {
	return profile(s.Roster.Caller(ctx))
}

func profile(account *stored.Account, err error) (*lobbyv1.AccountResponse, error) {
	if err != nil {
		return nil, err
	}
	return &lobbyv1.AccountResponse{Account: roster.Profile(account)}, nil
}
