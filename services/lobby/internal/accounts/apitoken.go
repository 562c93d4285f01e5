package accounts

import (
	"context"
	"slices"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/roster"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

const maxAPITokens = 10

var errBadAPIToken = fault.New(apiv1.Reason_UNAUTHENTICATED, "The API token is not valid, or was revoked.")

// CreateApiToken implements AccountService.
func (s *Service) CreateApiToken(ctx context.Context, r *lobbyv1.CreateApiTokenRequest) (*lobbyv1.CreateApiTokenResponse, error) {
	account, err := s.Roster.Caller(ctx)
	if err != nil {
		return nil, err
	}
	if err := s.confirm(ctx, account, r.GetPassword()); err != nil {
		return nil, err
	}
	var kept *stored.ApiToken
	_, err = s.updateChecked(ctx, account, func(a *stored.Account) (err error) {
		kept, err = s.addAPIToken(a, r)
		return err
	})
	if err != nil {
		return nil, err
	}
	return &lobbyv1.CreateApiTokenResponse{ApiToken: showAPIToken(kept), Secret: s.apiToken(account, kept).text()}, nil
}

func (s *Service) addAPIToken(a *stored.Account, r *lobbyv1.CreateApiTokenRequest) (*stored.ApiToken, error) {
	i := slices.IndexFunc(a.ApiTokens, func(t *stored.ApiToken) bool {
		return r.GetRequestId() != "" && t.GetRequestId() == r.GetRequestId()
	})
	switch {
	case i >= 0 && a.ApiTokens[i].GetLabel() != r.GetLabel():
		return nil, fault.New(apiv1.Reason_REQUEST_ID_REUSED, "That requestId made a token with another label.")
	case i < 0 && len(a.ApiTokens) >= maxAPITokens:
		return nil, fault.New(apiv1.Reason_LIMIT_REACHED, "An account may have %d API tokens; revoke one first.", maxAPITokens)
	case i < 0:
		i = len(a.ApiTokens)
		a.ApiTokens = append(a.ApiTokens, &stored.ApiToken{
			Id: roster.NewID(), Label: r.GetLabel(), RequestId: r.GetRequestId(), CreateMs: time.Now().UnixMilli(),
		})
	}
	a.ApiTokens[i].Token = s.apiToken(a, a.ApiTokens[i]).digest()
	return a.ApiTokens[i], nil
}

// apiToken derives a token's secret, so that a retry can be told it again. It is
// checked by its stored digest, and so outlives a change of the server's secret.
func (s *Service) apiToken(a *stored.Account, kept *stored.ApiToken) token {
	return token{a.GetId(), kept.GetId(), s.Auth.Derive("api-token", a.GetId(), kept.GetId())}
}

// ListApiTokens implements AccountService.
func (s *Service) ListApiTokens(ctx context.Context, _ *lobbyv1.ListApiTokensRequest) (*lobbyv1.ListApiTokensResponse, error) {
	account, err := s.Roster.Caller(ctx)
	if err != nil {
		return nil, err
	}
	list := &lobbyv1.ListApiTokensResponse{}
	for _, kept := range account.GetApiTokens() {
		list.ApiTokens = append(list.ApiTokens, showAPIToken(kept))
	}
	return list, nil
}

// RevokeApiToken implements AccountService.
func (s *Service) RevokeApiToken(ctx context.Context, r *lobbyv1.RevokeApiTokenRequest) (*lobbyv1.RevokeApiTokenResponse, error) {
	_, err := s.Roster.UpdateCaller(ctx, func(e *roster.Edit) error {
		e.ApiTokens = slices.DeleteFunc(e.ApiTokens, func(t *stored.ApiToken) bool { return t.GetId() == r.GetId() })
		return nil
	})
	return &lobbyv1.RevokeApiTokenResponse{}, err
}

// ExchangeApiToken implements AccountService.
func (s *Service) ExchangeApiToken(ctx context.Context, r *lobbyv1.ExchangeApiTokenRequest) (*lobbyv1.Session, error) {
	given, ok := parseToken(r.GetApiToken())
	if !ok {
		return nil, errBadAPIToken
	}
	account, err := s.Roster.Read(ctx, given.account)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(account.GetApiTokens(), func(t *stored.ApiToken) bool { return given.is(t.GetToken()) }) {
		return nil, errBadAPIToken
	}
	if err := roster.RefuseSuspended(account); err != nil {
		return nil, err
	}
	access, expires, err := s.accessToken(account, given, time.Now())
	return &lobbyv1.Session{Account: roster.Profile(account), AccessToken: access, ExpireTime: timestamppb.New(expires)}, err
}

func showAPIToken(kept *stored.ApiToken) *lobbyv1.ApiToken {
	return &lobbyv1.ApiToken{Id: kept.GetId(), Label: kept.GetLabel(), CreateTime: timestamppb.New(time.UnixMilli(kept.GetCreateMs()))}
}
