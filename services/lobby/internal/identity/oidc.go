package identity

import (
	"context"
	"strings"
	"time"

	"github.com/tengen-go/tengen/internal/account/stored"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/identity/directory"
	"github.com/tengen-go/tengen/services/lobby/internal/identity/provider"
)

const (
	// maxUsedIDTokens bounds an account's list. None can be dropped early, or it would work again.
	maxUsedIDTokens = 100
	// clockMargin keeps a used token in that list until a replica with a slow clock refuses it too.
	clockMargin = time.Minute
)

var errUsedIDToken = fault.Refused(apiv1.Reason_UNAUTHENTICATED, "oidc.tokenUsed", "The ID token was already used; sign in again.")

// CreateOidcSession implements AccountService.
func (s *Service) CreateOidcSession(ctx context.Context, r *lobbyv1.CreateOidcSessionRequest) (*lobbyv1.Session, error) {
	id, err := s.Provider.Verify(ctx, r)
	if err != nil {
		return nil, err
	}
	var newcomer directory.Newcomer
	// Many providers give an e-mail address as the user name.
	if !strings.Contains(id.Username, "@") {
		newcomer.DisplayName = id.Username
	}
	account, err := s.Accounts.Enrol(ctx, directory.Identity{Kind: lobbyv1.AccountKind_ACCOUNT_KIND_OIDC, Issuer: id.Issuer, Subject: id.Subject}, newcomer)
	if err != nil {
		return nil, err
	}
	return s.logInOnce(ctx, oneTimeLogin{
		accountID: account.GetId(), requestID: r.GetRequestId(), digest: id.Digest, refusal: accountstore.ErrCallerGone,
		spend: func(a *stored.Account, now time.Time) error { return spendIDToken(a, id, now) },
	})
}

func spendIDToken(a *stored.Account, id provider.IDToken, now time.Time) error {
	used := unexpired(a.UsedIdTokens, now)
	switch {
	case indexOfToken(used, id.Digest) >= 0:
		return errUsedIDToken
	case len(used) >= maxUsedIDTokens:
		return fault.SlowDown(time.UnixMilli(used[0].GetExpireMs()).Sub(now), "rate.signIns",
			"This account has signed in too often; wait a few minutes.")
	}
	a.UsedIdTokens = append(used, &stored.OneTimeToken{Digest: id.Digest, ExpireMs: id.UsableUntil.Add(clockMargin).UnixMilli()})
	return nil
}
