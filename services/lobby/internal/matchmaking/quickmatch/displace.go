package quickmatch

import (
	"context"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/services/lobby/internal/matchclient"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/terms"
)

// A player sits at one blitz or live game at a time, unless they ask for another while
// they play. So such a game ends a search for one, and a pairing ends their open offers.

func live(t *stored.Ticket) bool { return matchclient.Live(terms.Speed(t.GetSettings())) }

// Displace cancels a player's blitz or live ticket, because another such game of theirs
// has begun. A ticket that is being paired may already be promised to its opponent, so
// it is only marked, and is cancelled if that pairing falls through.
func Displace(a *stored.Account, matchID string) {
	ticket := a.LastTicket()
	if !Unclosed(ticket) || !live(ticket) || ticket.GetDisplacedBy() != "" || ticket.GetPairing().GetMatchId() == matchID {
		return
	}
	ticket.DisplacedBy = matchID
	cancelIfDisplaced(ticket)
}

func cancelIfDisplaced(t *stored.Ticket) {
	if t.GetState() == stored.Ticket_STATE_WAITING && t.GetDisplacedBy() != "" {
		t.State = stored.Ticket_STATE_CANCELLED
	}
}

// displaceIfPlaying displaces the tickets of those players who have a game that began
// so lately that their account does not show it yet.
func (s *Service) displaceIfPlaying(ctx context.Context, players ...*stored.Account) error {
	for _, player := range players {
		if _, err := s.Maker.History.SyncLiveStarts(ctx, player); err != nil {
			return err
		}
	}
	return nil
}

// withdrawOffers cancels the blitz and live matches that a pairing's players had open to
// anyone when it was made. A private one stays, since its host has invited someone to it.
func (s *Service) withdrawOffers(ctx context.Context, p *stored.Pairing) error {
	for _, id := range []string{p.GetHost().GetId(), p.GetOpponent().GetId()} {
		player, err := s.Accounts.Read(ctx, id)
		if err != nil {
			return err
		}
		waiting, err := s.Maker.History.SyncLiveStarts(ctx, player)
		if err != nil {
			return err
		}
		for _, m := range waiting {
			if matchclient.BothSeated(m) || !matchclient.Listed(m) || m.GetCreateTime().AsTime().UnixMilli() > p.GetCreateMs() {
				continue
			}
			if err := s.Maker.History.Withdraw(ctx, id, m.GetId()); err != nil {
				return err
			}
		}
	}
	return nil
}
