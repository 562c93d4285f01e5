package quickmatch

import (
	"context"
	"time"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/auth"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/terms"
)

// No commit spans two accounts, so a pairing takes these steps:
//
//  1. The host's ticket goes from waiting to offering, and names the other.
//  2. The other goes from waiting to held. From here on the pairing is final.
//  3. The players' open offers are withdrawn, and the match is made.
//  4. The host's ticket is matched, and after it the other.
//
// Each step may be repeated, and whoever finds a ticket midway takes them all
// again. If step 2 is refused, the host goes back to waiting. That is safe against
// a stalled replica that tries step 2 later: the offer is for one round of the
// other ticket, and a ticket never waits in the same round twice.

// offer tries to pair a player's ticket with an opponent's, and reports whether
// the player's search is over.
func (s *Service) offer(ctx context.Context, accountID, ticketID string, opponent *stored.Account) (bool, error) {
	theirs, matchID := opponent.LastTicket(), auth.NewID()
	account, err := s.Accounts.Update(ctx, accountID, func(e *accountstore.Edit) error {
		if ticket := waiting(e.Account, time.Now()); ticket.GetId() == ticketID {
			ticket.State = stored.Ticket_STATE_OFFERING
			ticket.Pairing = &stored.Pairing{
				MatchId:        matchID,
				Host:           accountstore.Entrant(e.Account, matchv1.LogLevel(ticket.GetLogLevel())),
				Opponent:       accountstore.Entrant(opponent, matchv1.LogLevel(theirs.GetLogLevel())),
				OpponentTicket: theirs.GetId(), OpponentRound: theirs.GetRound(), RatingGap: theirs.GetRating() - ticket.GetRating(),
				CreateMs: time.Now().UnixMilli(),
			}
		}
		return nil
	})
	ticket := account.LastTicket()
	if err != nil || ticket.GetPairing().GetMatchId() != matchID {
		return true, err
	}
	return s.conclude(ctx, ticket)
}

// conclude takes the pairing of either of its tickets from step 2 to its end, and
// reports whether it made a match.
func (s *Service) conclude(ctx context.Context, ticket *stored.Ticket) (bool, error) {
	p := ticket.GetPairing()
	held, err := s.hold(ctx, p)
	if err != nil {
		return false, err
	}
	if !held {
		return false, s.leavePairing(ctx, p.GetHost(), p, func(t *stored.Ticket) {
			t.State, t.Pairing, t.Round = stored.Ticket_STATE_WAITING, nil, t.GetRound()+1
			cancelIfDisplaced(t)
		})
	}
	if live(ticket) {
		if err := s.withdrawOffers(ctx, p); err != nil {
			return false, err
		}
	}
	settings, hostSide := ticket.GetSettings(), gamev1.Color_COLOR_UNSPECIFIED
	if ticket.GetAutoHandicap() {
		settings, hostSide = terms.AutoHandicap(settings, float64(p.GetRatingGap()))
	}
	if err := s.Maker.Start(ctx, p.GetMatchId(), settings, p.GetHost(), p.GetOpponent(), hostSide); err != nil {
		return false, err
	}
	for _, player := range []*stored.Entrant{p.GetHost(), p.GetOpponent()} {
		err := s.leavePairing(ctx, player, p, func(t *stored.Ticket) {
			t.State, t.Pairing = stored.Ticket_STATE_MATCHED, &stored.Pairing{MatchId: p.GetMatchId()}
		})
		if err != nil {
			return false, err
		}
	}
	return true, nil
}

// hold is step 2. A ticket whose time is up is closed in the same commit, or a
// replica with a slower clock could still hold it.
func (s *Service) hold(ctx context.Context, p *stored.Pairing) (bool, error) {
	account, err := s.Accounts.Update(ctx, p.GetOpponent().GetId(), func(e *accountstore.Edit) error {
		now := time.Now()
		expire(e.Account, now)
		if ticket := waiting(e.Account, now); ticket.GetId() == p.GetOpponentTicket() && ticket.GetRound() == p.GetOpponentRound() {
			ticket.State, ticket.Pairing = stored.Ticket_STATE_HELD, p
		}
		return nil
	})
	return find(account, p.GetOpponentTicket()).GetPairing().GetMatchId() == p.GetMatchId(), err
}

// leavePairing changes a player's ticket, if it is still midway in this pairing.
func (s *Service) leavePairing(ctx context.Context, player *stored.Entrant, p *stored.Pairing, change func(*stored.Ticket)) error {
	_, err := s.Accounts.Update(ctx, player.GetId(), func(e *accountstore.Edit) error {
		if ticket := e.LastTicket(); beingPaired(ticket) && ticket.GetPairing().GetMatchId() == p.GetMatchId() {
			change(ticket)
		}
		return nil
	})
	return err
}
