package identity

import (
	"context"
	"slices"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/receipt"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
)

const maxAPITokens = 10

var errBadAPIToken = fault.Refused(apiv1.Reason_UNAUTHENTICATED, "login.badApiToken", "The API token is not valid, or was revoked.")

// CreateApiToken implements AccountService.
func (s *Service) CreateApiToken(ctx context.Context, r *lobbyv1.CreateApiTokenRequest) (*lobbyv1.CreateApiTokenResponse, error) {
	account, err := s.Accounts.Caller(ctx)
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
	// The password stays out of the receipt.
	asked := receipt.Of(a.GetId(), &lobbyv1.CreateApiTokenRequest{Label: r.GetLabel(), RequestId: r.GetRequestId()})
	i := slices.IndexFunc(a.ApiTokens, func(t *stored.ApiToken) bool { return asked.SameKey(t.GetReceipt()) })
	switch {
	case i >= 0:
		if err := asked.Check(a.ApiTokens[i].GetReceipt()); err != nil {
			return nil, err
		}
	case len(a.ApiTokens) >= maxAPITokens:
		return nil, fault.LimitReached("limit.apiTokens", "An account may have {.max} API tokens; revoke one first.", "max", maxAPITokens)
	default:
		i = len(a.ApiTokens)
		a.ApiTokens = append(a.ApiTokens, &stored.ApiToken{
			Id: auth.NewID(), Label: r.GetLabel(), Receipt: asked, CreateMs: time.Now().UnixMilli(),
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
	account, err := s.Accounts.Caller(ctx)
	if err != nil {
		return nil, err
	}
	return &lobbyv1.ListApiTokensResponse{ApiTokens: APITokens(account)}, nil
}

// APITokens returns an account's API tokens, without their secrets.
func APITokens(a *stored.Account) (shown []*lobbyv1.ApiToken) {
	for _, kept := range a.GetApiTokens() {
		shown = append(shown, showAPIToken(kept))
	}
	return shown
}

// RevokeApiToken implements AccountService.
func (s *Service) RevokeApiToken(ctx context.Context, r *lobbyv1.RevokeApiTokenRequest) (*lobbyv1.RevokeApiTokenResponse, error) {
	_, err := s.Accounts.UpdateCaller(ctx, func(e *accountstore.Edit) error {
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
	account, err := s.Accounts.Read(ctx, given.account)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(account.GetApiTokens(), func(t *stored.ApiToken) bool { return given.is(t.GetToken()) }) {
		return nil, errBadAPIToken
	}
	if err := accountstore.RefuseSuspended(account); err != nil {
		return nil, err
	}
	access, expires, err := s.accessToken(account, given, time.Now())
	return &lobbyv1.Session{Account: accountstore.Profile(account), AccessToken: access, ExpireTime: timestamppb.New(expires)}, err
}

func showAPIToken(kept *stored.ApiToken) *lobbyv1.ApiToken {
	return &lobbyv1.ApiToken{Id: kept.GetId(), Label: kept.GetLabel(), CreateTime: timestamppb.New(time.UnixMilli(kept.GetCreateMs()))}
}
