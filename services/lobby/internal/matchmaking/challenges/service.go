// Package challenges serves ChallengeService. A challenge is an entity of its own,
// which decides between an answer, a withdrawal and expiry. Both players' accounts
// keep a copy, for their lists and their streams.
package challenges

import (
	"cmp"
	"context"
	"time"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/auth"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/feedqueue"
	"github.com/tengen-go/tengen/services/lobby/internal/identity/directory"
	"github.com/tengen-go/tengen/services/lobby/internal/matchclient"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/newmatch"
	"github.com/tengen-go/tengen/services/lobby/internal/players/history"
)

var errNoChallenge = fault.Refused(apiv1.Reason_NOT_FOUND, "challenge.notFound", "You have no such challenge.")

// Service implements ChallengeService.
type Service struct {
	lobbyv1.UnimplementedChallengeServiceServer

	Accounts directory.Directory
	Auth     *auth.Authority
	Matches  *matchclient.Client
	History  *history.Keeper
	Maker    *newmatch.Maker
	Events   feedqueue.Queue
}

// ListChallenges implements ChallengeService.
func (s *Service) ListChallenges(ctx context.Context, _ *lobbyv1.ListChallengesRequest) (*lobbyv1.ListChallengesResponse, error) {
	account, err := s.Accounts.Caller(ctx)
	if err != nil {
		return nil, err
	}
	list := &lobbyv1.ListChallengesResponse{}
	for _, c := range Pending(account, time.Now()) {
		if c.GetChallenger().GetId() == account.GetId() {
			list.Outgoing = append(list.Outgoing, Show(c))
		} else {
			list.Incoming = append(list.Incoming, Show(c))
		}
	}
	return list, nil
}

// GetChallenge implements ChallengeService.
func (s *Service) GetChallenge(ctx context.Context, r *lobbyv1.GetChallengeRequest) (*lobbyv1.ChallengeResponse, error) {
	return s.act(ctx, r.GetId(), func(*stored.Challenge, *stored.Account) error { return nil })
}

// AcceptChallenge implements ChallengeService.
func (s *Service) AcceptChallenge(ctx context.Context, r *lobbyv1.AcceptChallengeRequest) (*lobbyv1.ChallengeResponse, error) {
	return s.accept(ctx, r.GetId(), r.GetLogLevel())
}

func (s *Service) accept(ctx context.Context, id string, level matchv1.LogLevel) (*lobbyv1.ChallengeResponse, error) {
	return s.act(ctx, id, func(c *stored.Challenge, caller *stored.Account) error {
		if caller.GetId() != c.GetOpponent().GetId() {
			return fault.Refused(apiv1.Reason_OWN_MATCH, "challenge.acceptOwn", "You cannot accept your own challenge.")
		}
		switch c.GetState() {
		case stored.Challenge_STATE_STARTING, stored.Challenge_STATE_ACCEPTED:
			return nil
		case stored.Challenge_STATE_PENDING:
			c.State, c.Hidden = stored.Challenge_STATE_STARTING, false
			c.Opponent = accountstore.Entrant(caller, cmp.Or(level, matchv1.LogLevel(c.GetOpponent().GetLogLevel())))
			return s.Maker.Admit(ctx, caller, "")
		default:
			return errClosed(c)
		}
	})
}

// DeclineChallenge implements ChallengeService.
func (s *Service) DeclineChallenge(ctx context.Context, r *lobbyv1.DeclineChallengeRequest) (*lobbyv1.ChallengeResponse, error) {
	return s.act(ctx, r.GetId(), func(c *stored.Challenge, caller *stored.Account) error {
		if caller.GetId() != c.GetOpponent().GetId() {
			return fault.Refused(apiv1.Reason_PERMISSION_DENIED, "challenge.declineOwn", "This challenge is your own; cancel it instead.")
		}
		return closeAs(c, stored.Challenge_STATE_DECLINED)
	})
}

// CancelChallenge implements ChallengeService.
func (s *Service) CancelChallenge(ctx context.Context, r *lobbyv1.CancelChallengeRequest) (*lobbyv1.ChallengeResponse, error) {
	return s.act(ctx, r.GetId(), func(c *stored.Challenge, caller *stored.Account) error {
		if caller.GetId() != c.GetChallenger().GetId() {
			return fault.Refused(apiv1.Reason_PERMISSION_DENIED, "challenge.cancelOthers", "This challenge is not your own; decline it instead.")
		}
		return closeAs(c, stored.Challenge_STATE_CANCELLED)
	})
}

// CancelAll closes the pending challenges to and from an account.
func (s *Service) CancelAll(ctx context.Context, account *stored.Account) error {
	for _, c := range Pending(account, time.Now()) {
		if _, err := s.advance(ctx, c.GetId(), closeIfPending(stored.Challenge_STATE_CANCELLED)); err != nil {
			return err
		}
	}
	return nil
}

// DeclineFrom declines the pending challenges to an account from one player.
func (s *Service) DeclineFrom(ctx context.Context, account *stored.Account, challengerID string) error {
	for _, c := range Pending(account, time.Now()) {
		if c.GetChallenger().GetId() != challengerID {
			continue
		}
		if _, err := s.advance(ctx, c.GetId(), closeIfPending(stored.Challenge_STATE_DECLINED)); err != nil {
			return err
		}
	}
	return nil
}

// act lets one of a challenge's two players change it, and answers with the outcome.
func (s *Service) act(ctx context.Context, id string, change func(*stored.Challenge, *stored.Account) error) (*lobbyv1.ChallengeResponse, error) {
	caller, err := s.Accounts.Caller(ctx)
	if err != nil {
		return nil, err
	}
	c, err := s.advance(ctx, id, func(c *stored.Challenge) error {
		if caller.GetId() != c.GetChallenger().GetId() && caller.GetId() != c.GetOpponent().GetId() {
			return errNoChallenge
		}
		return change(c, caller)
	})
	if err != nil {
		return nil, err
	}
	return s.answer(ctx, c, caller.GetId())
}

func (s *Service) answer(ctx context.Context, c *stored.Challenge, viewerID string) (*lobbyv1.ChallengeResponse, error) {
	if c == nil {
		return nil, errNoChallenge
	}
	answer := &lobbyv1.ChallengeResponse{Challenge: Show(c)}
	if c.GetState() != stored.Challenge_STATE_ACCEPTED {
		return answer, nil
	}
	matches, err := s.Matches.Read(ctx, viewerID, c.GetMatchId())
	answer.Match = matches[c.GetMatchId()]
	return answer, err
}
