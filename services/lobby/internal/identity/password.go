package identity

import (
	"context"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/receipt"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
)

// freshLogin is how new a login must be to stand in for a password.
const freshLogin = 10 * time.Minute

var (
	errStaleLogin  = fault.Refused(apiv1.Reason_BAD_CREDENTIALS, "login.notRecent", "Sign in again, and then do this within 10 minutes.")
	errNoPassword  = fault.Refused(apiv1.Reason_WRONG_STATE, "password.elsewhere", "This account signs in elsewhere, and has no password here.")
	errBadLogin    = fault.Refused(apiv1.Reason_BAD_CREDENTIALS, "login.wrong", "The name or the password is wrong.")
	errBadPassword = fault.Refused(apiv1.Reason_BAD_CREDENTIALS, "password.wrong", "The password is wrong.")
	errGuest       = fault.Refused(apiv1.Reason_ACCOUNT_REQUIRED, "password.guest", "A guest has no password; register first.")
)

// ChangePassword implements AccountService.
func (s *Service) ChangePassword(ctx context.Context, r *lobbyv1.ChangePasswordRequest) (*lobbyv1.Session, error) {
	// A retry comes with the login that the first call ended.
	account, err := s.Accounts.Read(ctx, auth.From(ctx).ID)
	if err != nil {
		return nil, err
	}
	if again, err := s.setsAgain(ctx, account, r.GetRequestId(), r.GetNewPassword()); err != nil {
		return nil, err
	} else if again {
		return s.logIn(ctx, account, nil)
	}
	if err := accountstore.Admit(ctx, account); err != nil {
		return nil, err
	}
	if !account.Guest() && account.GetPassword() == nil {
		return nil, errNoPassword
	}
	if err := s.checkPassword(ctx, account, r.GetPassword(), errBadPassword); err != nil {
		return nil, err
	}
	hash, err := s.Hasher.Hash(ctx, r.GetNewPassword())
	if err != nil {
		return nil, err
	}
	return s.logIn(ctx, account, func(a *stored.Account) error {
		a.Password, a.PasswordReceipt, a.Sessions = hash, passwordReceipt(r.GetRequestId()), nil
		if !r.GetKeepApiTokens() {
			a.ApiTokens = nil
		}
		return nil
	})
}

// confirm refuses a caller who may only have found an access token: they must know
// the password or, if the account has none, have just signed in.
func (s *Service) confirm(ctx context.Context, account *stored.Account, password string) error {
	if account.Guest() || account.GetPassword() != nil {
		return s.checkPassword(ctx, account, password, errBadPassword)
	}
	if time.Since(time.UnixMilli(findSession(account, auth.From(ctx).Session).GetCreateMs())) > freshLogin {
		return errStaleLogin
	}
	return nil
}

// checkPassword returns the error wrong unless password is the account's.
func (s *Service) checkPassword(ctx context.Context, account *stored.Account, password string, wrong error) error {
	if account.Guest() {
		return errGuest
	}
	ok, err := s.matches(ctx, account, password)
	if err == nil && !ok {
		return wrong
	}
	return err
}

// passwordReceipt names no caller, since one who signs up has no id yet.
func passwordReceipt(requestID string) *receipt.Receipt { return receipt.OfID("", requestID) }

// setsAgain reports whether a request is a retry of the one that set the
// account's password.
func (s *Service) setsAgain(ctx context.Context, account *stored.Account, requestID, password string) (bool, error) {
	if !passwordReceipt(requestID).SameKey(account.GetPasswordReceipt()) {
		return false, nil
	}
	return s.matches(ctx, account, password)
}

func (s *Service) matches(ctx context.Context, account *stored.Account, password string) (bool, error) {
	return s.Guesses.CheckPassword(ctx, account.GetId(), func() (bool, error) { return s.Hasher.Matches(ctx, account.GetPassword(), password) })
}

// updateChecked changes an account whose password was checked, unless it has
// got another since: hashing is too slow to do inside the update.
func (s *Service) updateChecked(ctx context.Context, checked *stored.Account, change func(*stored.Account) error) (*stored.Account, error) {
	return s.Accounts.UpdateLive(ctx, checked.GetId(), accountstore.ErrCallerGone, func(e *accountstore.Edit) error {
		if !proto.Equal(e.Password, checked.GetPassword()) {
			return errBadPassword
		}
		if err := accountstore.RefuseSuspended(e.Account); err != nil {
			return err
		}
		return change(e.Account)
	})
}
