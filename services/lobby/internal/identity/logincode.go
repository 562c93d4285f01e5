package identity

import (
	"context"
	"slices"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/auth"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

const (
	// loginCodeLifetime is short, since a code travels in a link.
	loginCodeLifetime = 2 * time.Minute
	// maxLoginCodes unused codes are kept; a further one replaces the oldest.
	maxLoginCodes = 5
)

var errBadLoginCode = fault.Refused(apiv1.Reason_UNAUTHENTICATED, "login.badLink",
	"The login link is not valid, has expired or was already used; go back to the site for another.")

// CreateLoginCode implements AccountService.
func (s *Service) CreateLoginCode(ctx context.Context, r *lobbyv1.CreateLoginCodeRequest) (*lobbyv1.CreateLoginCodeResponse, error) {
	account, err := s.siteAccount(ctx, r, false)
	if err != nil {
		return nil, err
	}
	now, code := time.Now(), token{account.GetId(), "login", auth.NewID()}
	kept := &stored.OneTimeToken{Digest: code.digest(), ExpireMs: now.Add(loginCodeLifetime).UnixMilli()}
	_, err = s.updateChecked(ctx, account, func(a *stored.Account) error {
		codes := unexpired(a.LoginCodes, now)
		a.ExternalId, a.LoginCodes = r.GetExternalId(), append(codes[max(len(codes)+1-maxLoginCodes, 0):], kept)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return &lobbyv1.CreateLoginCodeResponse{Code: code.text(), ExpireTime: timestamppb.New(time.UnixMilli(kept.GetExpireMs()))}, nil
}

// RedeemLoginCode implements AccountService.
func (s *Service) RedeemLoginCode(ctx context.Context, r *lobbyv1.RedeemLoginCodeRequest) (*lobbyv1.Session, error) {
	code, ok := parseToken(r.GetCode())
	if !ok {
		return nil, errBadLoginCode
	}
	return s.logInOnce(ctx, oneTimeLogin{
		accountID: code.account, requestID: r.GetRequestId(), digest: code.digest(), refusal: errBadLoginCode,
		spend: func(a *stored.Account, now time.Time) error {
			codes := unexpired(a.LoginCodes, now)
			i := indexOfToken(codes, code.digest())
			if i < 0 {
				return errBadLoginCode
			}
			a.LoginCodes = slices.Delete(codes, i, i+1)
			return nil
		},
	})
}
