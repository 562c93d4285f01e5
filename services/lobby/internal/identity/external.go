package identity

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/identity/directory"
)

// CreateExternalSession implements AccountService.
func (s *Service) CreateExternalSession(ctx context.Context, r *lobbyv1.CreateExternalSessionRequest) (*lobbyv1.Session, error) {
	return s.enrol(ctx, directory.External(r.GetExternalId()), r.GetName())
}

// EndExternalSessions implements AccountService.
func (s *Service) EndExternalSessions(ctx context.Context, r *lobbyv1.EndExternalSessionsRequest) (*lobbyv1.EndExternalSessionsResponse, error) {
	account, err := s.Accounts.ByIdentity(ctx, directory.External(r.GetExternalId()))
	if errors.Is(err, accountstore.ErrNoAccount) {
		return &lobbyv1.EndExternalSessionsResponse{}, nil
	}
	if err == nil {
		err = s.logOut(ctx, account.GetId(), func(e *accountstore.Edit) { e.Sessions, e.ApiTokens = nil, nil })
	}
	return &lobbyv1.EndExternalSessionsResponse{}, err
}

// CreateOidcSession implements AccountService.
func (s *Service) CreateOidcSession(ctx context.Context, r *lobbyv1.CreateOidcSessionRequest) (*lobbyv1.Session, error) {
	user, err := s.Provider.Verify(ctx, r)
	if err != nil {
		return nil, err
	}
	// Many providers give an e-mail address as the user name.
	names := slices.DeleteFunc(user.Names, func(name string) bool { return strings.Contains(name, "@") })
	return s.enrol(ctx, directory.Identity{Kind: lobbyv1.AccountKind_ACCOUNT_KIND_OIDC, Issuer: user.Issuer, Subject: user.Subject}, cmp.Or(names...))
}

func (s *Service) enrol(ctx context.Context, who directory.Identity, displayName string) (*lobbyv1.Session, error) {
	account, err := s.Accounts.Enrol(ctx, who, displayName)
	if err != nil {
		return nil, err
	}
	return s.logIn(ctx, account, nil)
}
