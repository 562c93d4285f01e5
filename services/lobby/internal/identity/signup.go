package identity

import (
	"context"
	"errors"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/auth"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/identity/directory"
	"github.com/tengen-go/tengen/services/lobby/internal/players/ratings"
)

var (
	errRegistered = fault.Refused(apiv1.Reason_WRONG_STATE, "signUp.notGuest", "This is no guest's account, and has its name already.")
	errNoSignUp   = fault.Refused(apiv1.Reason_PERMISSION_DENIED, "signUp.closed", "Sign-up is closed on this server.")
	errNoGuests   = fault.Refused(apiv1.Reason_PERMISSION_DENIED, "signUp.noGuests", "This server has no guests; log in to play.")
)

// signup is a request for a name and a password.
type signup interface {
	GetName() string
	GetPassword() string
	GetRequestId() string
	GetStartingRank() string
}

// CreateGuestSession implements AccountService.
func (s *Service) CreateGuestSession(ctx context.Context, _ *lobbyv1.CreateGuestSessionRequest) (*lobbyv1.Session, error) {
	if s.NoGuests {
		return nil, errNoGuests
	}
	now := time.Now()
	guest := &stored.Account{Id: auth.NewID(), Kind: lobbyv1.AccountKind_ACCOUNT_KIND_GUEST, Name: account.GuestName(), CreateMs: now.UnixMilli()}
	refresh := newToken(guest.GetId())
	s.keepSession(guest, refresh, nil, now)
	if err := s.Accounts.Create(ctx, guest); err != nil {
		return nil, err
	}
	return s.session(guest, refresh, now)
}

// CreateAccount implements AccountService.
func (s *Service) CreateAccount(ctx context.Context, r *lobbyv1.CreateAccountRequest) (*lobbyv1.Session, error) {
	return s.signUp(ctx, r, "", func(claim *stored.Claim) (*stored.Account, error) {
		player := &stored.Account{
			Id: auth.NewID(), Kind: lobbyv1.AccountKind_ACCOUNT_KIND_PASSWORD, Bot: r.GetBot(), CreateMs: claim.GetCreateMs(), Claim: claim,
		}
		return player, s.Accounts.Create(ctx, player)
	})
}

// RegisterGuest implements AccountService.
func (s *Service) RegisterGuest(ctx context.Context, r *lobbyv1.RegisterGuestRequest) (*lobbyv1.Session, error) {
	guest, err := s.Accounts.Caller(ctx)
	if err != nil {
		return nil, err
	}
	return s.signUp(ctx, r, guest.GetId(), func(claim *stored.Claim) (*stored.Account, error) {
		return s.Accounts.UpdateCaller(ctx, func(e *accountstore.Edit) error {
			if !e.Guest() {
				return errRegistered
			}
			e.Claim = claim
			return nil
		})
	})
}

// signUp wins a name for the account in which stake stores the claim, and logs
// it in. guestID names that account if it exists already.
func (s *Service) signUp(ctx context.Context, r signup, guestID string, stake func(*stored.Claim) (*stored.Account, error)) (*lobbyv1.Session, error) {
	if s.NoSignUp {
		return nil, errNoSignUp
	}
	name, err := account.CleanName(r.GetName())
	if err != nil {
		return nil, err
	}
	start, err := ratings.OfStartingRank("startingRank", r.GetStartingRank())
	if err != nil {
		return nil, err
	}
	for lost := false; ; lost = true {
		holder, err := s.Accounts.ByName(ctx, name)
		switch {
		case err == nil:
			return s.nameTaken(ctx, holder, r, guestID)
		case !errors.Is(err, accountstore.ErrNoAccount):
			return nil, err
		case lost:
			return nil, directory.ErrTaken(name)
		}
		hash, err := s.Hasher.Hash(ctx, r.GetPassword())
		if err != nil {
			return nil, err
		}
		player, err := stake(&stored.Claim{Name: name, Password: hash, Rating: start, Receipt: passwordReceipt(r.GetRequestId()), CreateMs: time.Now().UnixMilli()})
		if err != nil {
			return nil, err
		}
		if player, err = s.Accounts.SettleClaim(ctx, player); err != nil {
			return nil, err
		}
		if proto.Equal(player.GetPassword(), hash) {
			return s.logIn(ctx, player, nil)
		}
	}
}

// nameTaken refuses a sign-up, unless it repeats the one that won the name.
func (s *Service) nameTaken(ctx context.Context, holder *stored.Account, r signup, guestID string) (*lobbyv1.Session, error) {
	if guestID == "" || guestID == holder.GetId() {
		if again, err := s.setsAgain(ctx, holder, r.GetRequestId(), r.GetPassword()); err != nil {
			return nil, err
		} else if again {
			return s.logIn(ctx, holder, nil)
		}
	}
	return nil, fault.Refused(apiv1.Reason_NAME_TAKEN, "name.taken", "The name {quote .name} is taken; choose another.", "name", holder.GetName())
}
