package identity

import (
	"context"
	"errors"

	"github.com/tengen-go/tengen/internal/account/stored"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/identity/directory"
)

// siteUser is a request in which a site's backend vouches for one of its users.
type siteUser interface {
	GetExternalId() string
	GetName() string
	GetUpdateName() bool
}

// CreateExternalSession implements AccountService.
func (s *Service) CreateExternalSession(ctx context.Context, r *lobbyv1.CreateExternalSessionRequest) (*lobbyv1.Session, error) {
	account, err := s.siteAccount(ctx, r, r.GetBot())
	if err != nil {
		return nil, err
	}
	return s.logIn(ctx, account, func(a *stored.Account) error {
		a.ExternalId = r.GetExternalId()
		return nil
	})
}

// siteAccount returns the account of a site's user, made or renamed as the site asks.
func (s *Service) siteAccount(ctx context.Context, r siteUser, bot bool) (*stored.Account, error) {
	account, err := s.Accounts.Enrol(ctx, directory.External(r.GetExternalId()), directory.Newcomer{DisplayName: r.GetName(), Bot: bot})
	if err != nil || !r.GetUpdateName() {
		return account, err
	}
	return s.Accounts.FollowDisplayName(ctx, account, r.GetName())
}

// EndExternalSessions implements AccountService.
func (s *Service) EndExternalSessions(ctx context.Context, r *lobbyv1.EndExternalSessionsRequest) (*lobbyv1.EndExternalSessionsResponse, error) {
	account, err := s.Accounts.ByIdentity(ctx, directory.External(r.GetExternalId()))
	if errors.Is(err, accountstore.ErrNoAccount) {
		return &lobbyv1.EndExternalSessionsResponse{}, nil
	}
	if err == nil {
		err = s.logOut(ctx, account.GetId(), func(e *accountstore.Edit) { e.Sessions, e.ApiTokens, e.LoginCodes = nil, nil, nil })
	}
	return &lobbyv1.EndExternalSessionsResponse{}, err
}
