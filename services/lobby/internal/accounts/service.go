// Package accounts serves AccountService: who a player is, and how they log in.
package accounts

import (
	"context"
	"time"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/blocks"
	"github.com/tengen-go/tengen/internal/limit"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/challenges"
	"github.com/tengen-go/tengen/services/lobby/internal/games"
	"github.com/tengen-go/tengen/services/lobby/internal/password"
	"github.com/tengen-go/tengen/services/lobby/internal/provider"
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
	// Guesses throttles wrong passwords. It is nil where there are no limits.
	Guesses *limit.Limiter
	// Provider is nil in a deployment that has none.
	Provider           *provider.Provider
	NoSignUp, NoGuests bool
	// SessionLifetime is how long an unused login lasts, and with it a guest.
	SessionLifetime time.Duration
}

// GetAccount implements AccountService.
func (s *Service) GetAccount(ctx context.Context, r *lobbyv1.GetAccountRequest) (*lobbyv1.AccountResponse, error) {
	account, err := s.Roster.Get(ctx, r.GetId())
	if err != nil {
		return nil, err
	}
	return s.profile(ctx, account)
}

// LookUpAccount implements AccountService.
func (s *Service) LookUpAccount(ctx context.Context, r *lobbyv1.LookUpAccountRequest) (*lobbyv1.AccountResponse, error) {
	account, err := s.Roster.ByName(ctx, r.GetName())
	if err != nil {
		return nil, err
	}
	return s.profile(ctx, account)
}

// GetOwnAccount implements AccountService.
func (s *Service) GetOwnAccount(ctx context.Context, _ *lobbyv1.GetOwnAccountRequest) (*lobbyv1.AccountResponse, error) {
	account, err := s.Roster.Caller(ctx)
	if err != nil {
		return nil, err
	}
	return s.profile(ctx, account)
}

// profile returns an account as the caller sees it.
func (s *Service) profile(ctx context.Context, account *stored.Account) (answer *lobbyv1.AccountResponse, err error) {
	answer = &lobbyv1.AccountResponse{Account: roster.Profile(account)}
	if caller := auth.From(ctx).ID; caller == account.GetId() {
		answer.Silence, answer.CpuRank = roster.InForce(account.GetSilence()), account.GetCpuRank()
	} else if caller != "" {
		answer.Blocked, err = blocks.Has(ctx, s.Roster.Store, caller, account.GetId())
	}
	return answer, err
}

// SearchAccounts implements AccountService.
func (s *Service) SearchAccounts(ctx context.Context, r *lobbyv1.SearchAccountsRequest) (*lobbyv1.SearchAccountsResponse, error) {
	found, next, err := s.Roster.Search(ctx, r.GetPrefix(), r)
	return &lobbyv1.SearchAccountsResponse{Accounts: roster.Profiles(found), NextPageToken: next}, err
}

// SignIn returns which ways in are open.
func (s *Service) SignIn() *lobbyv1.SignIn {
	return &lobbyv1.SignIn{SignUp: !s.NoSignUp, Guests: !s.NoGuests, Oidc: s.Provider.Show()}
}
