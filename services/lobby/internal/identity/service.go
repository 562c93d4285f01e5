// Package identity is the lobby's room for who a player is and how they log in. It
// serves AccountService.
package identity

import (
	"context"
	"time"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/limit"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/identity/directory"
	"github.com/tengen-go/tengen/services/lobby/internal/identity/password"
	"github.com/tengen-go/tengen/services/lobby/internal/identity/provider"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/challenges"
	"github.com/tengen-go/tengen/services/lobby/internal/players/history"
)

// Service implements AccountService.
type Service struct {
	lobbyv1.UnimplementedAccountServiceServer

	Accounts directory.Directory
	Auth     *auth.Authority
	Hasher   *password.Hasher
	// A deleted account has to leave its games and challenges.
	History    *history.Keeper
	Challenges *challenges.Service
	// Erase has each other room's way of emptying an account that is being deleted.
	Erase []func(*stored.Account)
	// ForgetReports takes a deleted account's words out of its reports.
	ForgetReports func(ctx context.Context, accountID string) error
	// Study is nil in a deployment that has no such service.
	Study studyv1.StudyControlServiceClient
	// Guesses throttles wrong passwords. It is nil where there are no limits.
	Guesses *limit.Limiter
	// Provider is nil in a deployment that has none.
	Provider           *provider.Provider
	NoSignUp, NoGuests bool
	// SessionLifetime is how long an unused login lasts, and with it a guest.
	SessionLifetime time.Duration
	// ProviderLoginLifetime is how long a login through the provider lasts, however
	// much it is used.
	ProviderLoginLifetime time.Duration
}

// GetAccount implements AccountService.
func (s *Service) GetAccount(ctx context.Context, r *lobbyv1.GetAccountRequest) (*lobbyv1.AccountResponse, error) {
	player, err := s.Accounts.Get(ctx, r.GetId())
	if err != nil {
		return nil, err
	}
	return s.profile(ctx, player)
}

// LookUpAccount implements AccountService.
func (s *Service) LookUpAccount(ctx context.Context, r *lobbyv1.LookUpAccountRequest) (*lobbyv1.AccountResponse, error) {
	player, err := s.Accounts.ByName(ctx, r.GetName())
	if err != nil {
		return nil, err
	}
	return s.profile(ctx, player)
}

// GetOwnAccount implements AccountService.
func (s *Service) GetOwnAccount(ctx context.Context, _ *lobbyv1.GetOwnAccountRequest) (*lobbyv1.AccountResponse, error) {
	player, err := s.Accounts.Caller(ctx)
	if err != nil {
		return nil, err
	}
	return s.profile(ctx, player)
}

// profile returns an account as the caller sees it.
func (s *Service) profile(ctx context.Context, a *stored.Account) (answer *lobbyv1.AccountResponse, err error) {
	caller := auth.From(ctx).ID
	if caller == a.GetId() {
		return ownView(a), nil
	}
	answer = &lobbyv1.AccountResponse{Account: accountstore.Profile(a)}
	if caller != "" {
		answer.Blocked, err = account.HasBlocked(ctx, s.Accounts.Store, caller, a.GetId())
	}
	return answer, err
}

// SearchAccounts implements AccountService.
func (s *Service) SearchAccounts(ctx context.Context, r *lobbyv1.SearchAccountsRequest) (*lobbyv1.SearchAccountsResponse, error) {
	found, next, err := s.Accounts.Search(ctx, r.GetPrefix(), r)
	return &lobbyv1.SearchAccountsResponse{Accounts: accountstore.Profiles(found), NextPageToken: next}, err
}

// SignIn returns which ways in are open.
func (s *Service) SignIn() *lobbyv1.SignIn {
	return &lobbyv1.SignIn{SignUp: !s.NoSignUp, Guests: !s.NoGuests, Oidc: s.Provider.Show()}
}
