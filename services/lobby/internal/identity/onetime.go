package identity

import (
	"bytes"
	"context"
	"encoding/hex"
	"slices"
	"time"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/receipt"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
)

// retryWindow is how long a login that a one-time token made is told again to a retry.
const retryWindow = 2 * time.Minute

// oneTimeLogin is a request to log in with a token that works once.
type oneTimeLogin struct {
	accountID, requestID string
	// digest is that of the token.
	digest []byte
	// refusal is the answer if the account is gone.
	refusal error
	// spend uses the token up, in the commit that makes the login, or refuses it.
	spend func(a *stored.Account, now time.Time) error
}

// logInOnce derives the login from the request, so a retry finds the one that it made and
// can make no other: after a logout or a refresh it is refused like any second use.
func (s *Service) logInOnce(ctx context.Context, l oneTimeLogin) (*lobbyv1.Session, error) {
	derive := func(kind string) string {
		return receipt.IDFor(s.Auth, kind, hex.EncodeToString(l.digest), l.requestID)
	}
	now, refresh := time.Now(), token{l.accountID, derive("login-family"), derive("login-secret")}
	account, err := s.Accounts.UpdateLive(ctx, l.accountID, l.refusal, func(e *accountstore.Edit) error {
		made := findSession(e.Account, refresh.id())
		if retry := refresh.is(made.GetToken()) && now.Sub(time.UnixMilli(made.GetCreateMs())) < retryWindow; !retry {
			if err := l.spend(e.Account, now); err != nil {
				return err
			}
			s.keepSession(e.Account, refresh, nil, now)
		}
		return accountstore.RefuseSuspended(e.Account)
	})
	if err != nil {
		return nil, err
	}
	return s.session(account, refresh, now)
}

// unexpired drops the tokens whose time has passed.
func unexpired(tokens []*stored.OneTimeToken, now time.Time) []*stored.OneTimeToken {
	return slices.DeleteFunc(tokens, func(t *stored.OneTimeToken) bool { return hasPassed(t.GetExpireMs(), now) })
}

func indexOfToken(tokens []*stored.OneTimeToken, digest []byte) int {
	return slices.IndexFunc(tokens, func(t *stored.OneTimeToken) bool { return bytes.Equal(t.GetDigest(), digest) })
}
