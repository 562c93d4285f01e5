package identity

import (
	"context"
	"errors"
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
	"github.com/tengen-go/tengen/services/lobby/internal/players/history"
)

const (
	// maxSessions logins are kept; a further one ends the least recently used.
	maxSessions = 50
	// refreshGrace is how long a spent refresh token may still be on its way in
	// good faith: in a retry, or from a second tab.
	refreshGrace = 30 * time.Second
)

var (
	errBadRefresh   = fault.Refused(apiv1.Reason_UNAUTHENTICATED, "login.badRefreshToken", "The refresh token is not valid; log in again.")
	errSpentRefresh = fault.Refused(apiv1.Reason_UNAUTHENTICATED, "login.refreshTokenUsed", "The refresh token was already used.")
)

// CreateSession implements AccountService.
func (s *Service) CreateSession(ctx context.Context, r *lobbyv1.CreateSessionRequest) (*lobbyv1.Session, error) {
	account, err := s.Accounts.ByName(ctx, r.GetName())
	if errors.Is(err, accountstore.ErrNoAccount) {
		return nil, errBadLogin
	}
	if err != nil {
		return nil, err
	}
	if err := s.checkPassword(ctx, account, r.GetPassword(), errBadLogin); err != nil {
		return nil, err
	}
	return s.logIn(ctx, account, nil)
}

// logIn starts a login of an account whose password was checked. first, unless
// it is nil, changes the account in the same commit.
func (s *Service) logIn(ctx context.Context, checked *stored.Account, first func(*stored.Account) error) (*lobbyv1.Session, error) {
	now, refresh := time.Now(), newToken(checked.GetId())
	account, err := s.updateChecked(ctx, checked, func(a *stored.Account) error {
		if first != nil {
			if err := first(a); err != nil {
				return err
			}
		}
		s.keepSession(a, refresh, nil, now)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return s.session(account, refresh, now)
}

// RefreshSession implements AccountService.
func (s *Service) RefreshSession(ctx context.Context, r *lobbyv1.RefreshSessionRequest) (*lobbyv1.Session, error) {
	spent, ok := parseToken(r.GetRefreshToken())
	if !ok {
		return nil, errBadRefresh
	}
	now, next := time.Now(), spent
	next.secret = receipt.IDFor(s.Auth, "refresh", spent.text(), r.GetRequestId())
	account, err := s.Accounts.UpdateLive(ctx, spent.account, errBadRefresh, func(e *accountstore.Edit) error {
		switch session := findSession(e.Account, spent.id()); {
		case now.UnixMilli() >= session.GetExpireMs(), session.GetToken() == nil, hasPassed(s.loginEnd(e.Account, session.GetCreateMs()), now):
			return errBadRefresh
		case spent.is(session.GetToken()) && e.Suspended():
			return accountstore.RefuseSuspended(e.Account)
		case spent.is(session.GetToken()):
			s.keepSession(e.Account, next, spent.digest(), now)
		case !spent.is(session.GetPreviousToken()) || now.Sub(time.UnixMilli(session.GetRefreshMs())) > refreshGrace:
			dropSession(e.Account, spent)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if !next.is(findSession(account, next.id()).GetToken()) {
		return nil, errSpentRefresh
	}
	if err := accountstore.RefuseSuspended(account); err != nil {
		return nil, err
	}
	return s.session(account, next, now)
}

// EndSession implements AccountService.
func (s *Service) EndSession(ctx context.Context, r *lobbyv1.EndSessionRequest) (*lobbyv1.EndSessionResponse, error) {
	refresh, ok := parseToken(r.GetRefreshToken())
	if !ok {
		return &lobbyv1.EndSessionResponse{}, nil
	}
	return &lobbyv1.EndSessionResponse{}, s.logOut(ctx, refresh.account, func(e *accountstore.Edit) { dropSession(e.Account, refresh) })
}

// logOut ends the logins that drop takes out of an account, and cancels the matches
// that they left open.
func (s *Service) logOut(ctx context.Context, accountID string, drop func(*accountstore.Edit)) error {
	account, err := s.Accounts.Update(ctx, accountID, func(e *accountstore.Edit) error {
		had := len(accountstore.Logins(e.Account))
		if drop(e); len(accountstore.Logins(e.Account)) == had {
			return nil
		}
		// What is left of the login that a player had as a guest goes with any logout, and
		// so does a match whose login ended in another way.
		e.Sessions = slices.DeleteFunc(e.Sessions, func(s *stored.Session) bool { return s.GetToken() == nil })
		history.CancelOpenedByEndedLogins(e)
		return nil
	})
	for _, match := range account.GetTasks().GetCancelMatches() {
		// The logout stands either way, and the account's tasks see to a failure.
		_ = s.History.Withdraw(ctx, accountID, match)
	}
	return err
}

// CreateStreamTicket implements AccountService.
func (s *Service) CreateStreamTicket(ctx context.Context, r *lobbyv1.CreateStreamTicketRequest) (*lobbyv1.CreateStreamTicketResponse, error) {
	if _, err := s.Accounts.Caller(ctx); err != nil {
		return nil, err
	}
	if r.GetMatchId() != "" && r.GetBoardId() != "" {
		return nil, fault.BadField("boardId", "request.notWith", "cannot be sent together with {.other}", "other", "matchId")
	}
	now := time.Now()
	ticket, err := s.Auth.Ticket(auth.From(ctx), r.GetMatchId()+r.GetBoardId(), now)
	return &lobbyv1.CreateStreamTicketResponse{Ticket: ticket, ExpireTime: timestamppb.New(expiry(now))}, err
}

func (s *Service) session(account *stored.Account, refresh token, now time.Time) (*lobbyv1.Session, error) {
	access, expires, err := s.accessToken(account, refresh, now)
	return &lobbyv1.Session{
		Account: accountstore.Profile(account), AccessToken: access, RefreshToken: refresh.text(), ExpireTime: timestamppb.New(expires),
		NameMadeUp: account.GetNameMadeUp(),
	}, err
}

// keepSession makes refresh the one token of its login that works.
func (s *Service) keepSession(a *stored.Account, refresh token, previous []byte, now time.Time) {
	expires := now.Add(s.SessionLifetime).UnixMilli()
	made := now.UnixMilli()
	if earlier := findSession(a, refresh.id()); earlier != nil {
		made = earlier.GetCreateMs()
	}
	dropSession(a, refresh)
	a.Sessions = slices.DeleteFunc(a.Sessions, func(old *stored.Session) bool { return old.GetExpireMs() <= now.UnixMilli() })
	a.Sessions = append(a.Sessions[max(len(a.Sessions)+1-maxSessions, 0):], &stored.Session{
		Id: refresh.id(), Token: refresh.digest(), PreviousToken: previous, RefreshMs: now.UnixMilli(), ExpireMs: expires, CreateMs: made,
		EndMs: s.loginEnd(a, made),
	})
	if a.Guest() {
		a.GuestExpireMs = max(expires, expiry(now).UnixMilli())
	}
}

func findSession(a *stored.Account, id string) *stored.Session {
	for _, session := range a.GetSessions() {
		if session.GetId() == id {
			return session
		}
	}
	return nil
}

func dropSession(a *stored.Account, refresh token) {
	id := refresh.id()
	a.Sessions = slices.DeleteFunc(a.Sessions, func(s *stored.Session) bool { return s.GetId() == id })
}
