package identity

import (
	"context"
	"strings"
	"time"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/auth"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// ResetLifetime is how long a reset code works.
const ResetLifetime = 24 * time.Hour

var errBadResetCode = fault.Refused(apiv1.Reason_UNAUTHENTICATED, "password.badResetCode",
	"The code is not valid, has expired or was already used; ask a moderator for another.")

// ResetCode returns the code that a moderator's act gives for an account, and what
// the account keeps of it. It is derived, so that a retry can be told it again.
func ResetCode(a *auth.Authority, accountID, actID string, made time.Time) (string, *stored.ResetCode) {
	code := token{accountID, "reset", a.Derive("reset-code", actID)}
	return code.text(), &stored.ResetCode{Digest: code.digest(), ExpireMs: made.Add(ResetLifetime).UnixMilli()}
}

// AllowReset stores the code that a moderator's act gives, in place of any earlier one.
func AllowReset(a *stored.Account, authority *auth.Authority, actID string, made time.Time) {
	_, a.ResetCode = ResetCode(authority, a.GetId(), actID, made)
}

// WithdrawReset makes an account's reset code stop working.
func WithdrawReset(a *stored.Account) { a.ResetCode = nil }

// RedeemResetCode implements AccountService.
func (s *Service) RedeemResetCode(ctx context.Context, r *lobbyv1.RedeemResetCodeRequest) (*lobbyv1.Session, error) {
	code, ok := parseToken(strings.TrimSpace(r.GetResetCode()))
	if !ok {
		return nil, errBadResetCode
	}
	valid := func(a *stored.Account) bool {
		return code.is(a.GetResetCode().GetDigest()) && time.Now().UnixMilli() < a.GetResetCode().GetExpireMs()
	}
	account, err := s.Accounts.Read(ctx, code.account)
	if err != nil {
		return nil, err
	}
	if again, err := s.setsAgain(ctx, account, r.GetRequestId(), r.GetNewPassword()); err != nil {
		return nil, err
	} else if again && !valid(account) {
		return s.logIn(ctx, account, nil)
	}
	if !valid(account) {
		return nil, errBadResetCode
	}
	hash, err := s.Hasher.Hash(ctx, r.GetNewPassword())
	if err != nil {
		return nil, err
	}
	return s.logIn(ctx, account, func(a *stored.Account) error {
		if !valid(a) {
			return errBadResetCode
		}
		a.Password, a.PasswordReceipt, a.ResetCode, a.Sessions, a.ApiTokens = hash, passwordReceipt(r.GetRequestId()), nil, nil, nil
		return nil
	})
}
