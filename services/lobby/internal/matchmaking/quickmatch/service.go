// Package quickmatch serves QuickMatchService. A ticket is kept in its player's
// account, which holds one that is unclosed at most, so nobody can meet
// themself. The package pairing says who suits whom.
package quickmatch

import (
	"cmp"
	"context"
	"math"
	"time"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/options"
	"github.com/tengen-go/tengen/internal/rankrange"
	"github.com/tengen-go/tengen/internal/receipt"
	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/newmatch"
)

// keptTickets is how many of a player's tickets stay readable.
const keptTickets = 10

var errNoTicket = fault.Refused(apiv1.Reason_NOT_FOUND, "ticket.notFound", "You have no such ticket.")

// Service implements QuickMatchService.
type Service struct {
	lobbyv1.UnimplementedQuickMatchServiceServer

	Accounts accountstore.Accounts
	Auth     *auth.Authority
	Maker    *newmatch.Maker
}

// CreateTicket implements QuickMatchService.
func (s *Service) CreateTicket(ctx context.Context, r *lobbyv1.CreateTicketRequest) (*lobbyv1.TicketResponse, error) {
	ticket, err := s.newTicket(ctx, r)
	if err != nil {
		return nil, err
	}
	return s.change(ctx, ticket.GetId(), func(a *stored.Account) error {
		if earlier := find(a, ticket.GetId()); earlier != nil {
			return ticket.GetReceipt().Check(earlier.GetReceipt())
		}
		if last := a.LastTicket(); last.GetState() == stored.Ticket_STATE_WAITING {
			last.State = stored.Ticket_STATE_CANCELLED
		}
		a.Tickets = append(a.Tickets[max(len(a.Tickets)+1-keptTickets, 0):], ticket)
		return nil
	})
}

func (s *Service) newTicket(ctx context.Context, r *lobbyv1.CreateTicketRequest) (*stored.Ticket, error) {
	ranks, err := rankrange.Read(r)
	if err != nil {
		return nil, err
	}
	player, err := s.Accounts.Caller(ctx)
	if err != nil {
		return nil, err
	}
	if err := s.Maker.Admit(ctx, player, ""); err != nil {
		return nil, err
	}
	// A game that has already begun must be known now, or it would displace the new ticket.
	if err := s.displaceIfPlaying(ctx, player); err != nil {
		return nil, err
	}
	settings := options.From(r)
	if settings.TimeControl, err = timeControl(r); err != nil {
		return nil, err
	}
	settings, err = s.Maker.Check(ctx, settings, accountstore.Entrant(player, r.GetLogLevel()), nil)
	if err != nil {
		return nil, err
	}
	now, pool := time.Now(), account.TicketPool(settings)
	if r.GetAutoHandicap() {
		pool += " even"
	}
	return &stored.Ticket{
		Id:    receipt.IDFor(s.Auth, "ticket", player.GetId(), r.GetRequestId()),
		State: stored.Ticket_STATE_WAITING, Settings: settings, Pool: pool, AutoHandicap: r.GetAutoHandicap(),
		LogLevel: int32(r.GetLogLevel()), Login: auth.From(ctx).Session, Receipt: receipt.Of(player.GetId(), r),
		Rating:   int32(math.Round(stored.ReadRating(player.GetRating()).Value)),
		CreateMs: now.UnixMilli(), ExpireMs: now.Add(patience).UnixMilli(), MinRank: ranks.Min, MaxRank: ranks.Max,
	}, nil
}

func timeControl(r *lobbyv1.CreateTicketRequest) (*clockv1.TimeControl, error) {
	if r.GetTimeControl() != nil {
		if r.GetSpeed() != clockv1.Speed_SPEED_UNSPECIFIED {
			return nil, fault.BadField("speed", "ticket.speedWithClock", "must be left out when timeControl is sent")
		}
		return r.GetTimeControl(), nil
	}
	for _, preset := range wire.Presets(words.English) {
		if preset.GetSpeed() == cmp.Or(r.GetSpeed(), clockv1.Speed_SPEED_LIVE) {
			return preset.GetTimeControl(), nil
		}
	}
	return nil, fault.BadField("speed", "ticket.noPreset", "has no preset; send timeControl")
}

// GetTicket implements QuickMatchService.
func (s *Service) GetTicket(ctx context.Context, r *lobbyv1.GetTicketRequest) (*lobbyv1.TicketResponse, error) {
	account, err := s.KeepAlive(ctx)
	if err != nil {
		return nil, err
	}
	return answer(account, r.GetId())
}

// CancelTicket implements QuickMatchService.
func (s *Service) CancelTicket(ctx context.Context, r *lobbyv1.CancelTicketRequest) (*lobbyv1.TicketResponse, error) {
	return s.change(ctx, r.GetId(), func(a *stored.Account) error {
		switch ticket := find(a, r.GetId()); ticket.GetState() {
		case stored.Ticket_STATE_WAITING:
			ticket.State = stored.Ticket_STATE_CANCELLED
		case stored.Ticket_STATE_MATCHED:
			return fault.Refused(apiv1.Reason_WRONG_STATE, "ticket.matched", "The ticket is matched already, in match {.matchId}.",
				"matchId", ticket.GetPairing().GetMatchId())
		}
		return nil
	})
}

// KeepAlive notes that the caller is still there, and returns their account.
func (s *Service) KeepAlive(ctx context.Context) (*stored.Account, error) {
	return s.Accounts.UpdateCaller(ctx, func(e *accountstore.Edit) error {
		keepAlive(e.Account, time.Now())
		return nil
	})
}

// change edits the caller's tickets while none of them is being paired, and
// answers with one of them. A pairing that is under way is seen through first.
func (s *Service) change(ctx context.Context, ticketID string, edit func(*stored.Account) error) (*lobbyv1.TicketResponse, error) {
	for {
		account, err := s.Accounts.UpdateCaller(ctx, func(e *accountstore.Edit) error {
			if beingPaired(e.LastTicket()) {
				return nil
			}
			expire(e.Account, time.Now())
			return edit(e.Account)
		})
		if err != nil {
			return nil, err
		}
		ticket := account.LastTicket()
		if !beingPaired(ticket) {
			return answer(account, ticketID)
		}
		if _, err := s.conclude(ctx, ticket); err != nil {
			return nil, err
		}
	}
}

func answer(account *stored.Account, ticketID string) (*lobbyv1.TicketResponse, error) {
	ticket := find(account, ticketID)
	if ticket == nil {
		return nil, errNoTicket
	}
	return &lobbyv1.TicketResponse{Ticket: Show(ticket, time.Now())}, nil
}
