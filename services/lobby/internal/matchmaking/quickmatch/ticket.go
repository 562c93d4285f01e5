package quickmatch

import (
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/options"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/pairing"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/terms"
)

const (
	// patience is how long a ticket outlasts the last sign of its player.
	patience = 30 * time.Second
	// Heartbeat is how often a sign of the player is worth a commit.
	Heartbeat = 5 * time.Second
)

func find(a *stored.Account, ticketID string) *stored.Ticket {
	for _, ticket := range a.GetTickets() {
		if ticket.GetId() == ticketID {
			return ticket
		}
	}
	return nil
}

func beingPaired(t *stored.Ticket) bool {
	return t.GetState() == stored.Ticket_STATE_OFFERING || t.GetState() == stored.Ticket_STATE_HELD
}

// waiting returns the account's ticket if it can be paired now, or else nil.
func waiting(a *stored.Account, now time.Time) *stored.Ticket {
	ticket := a.LastTicket()
	if ticket.GetState() != stored.Ticket_STATE_WAITING || ticketOwnerGone(a, ticket) || now.UnixMilli() >= ticket.GetExpireMs() {
		return nil
	}
	return ticket
}

// expire closes a waiting ticket whose player has gone.
func expire(a *stored.Account, now time.Time) {
	if ticket := a.LastTicket(); ticket.GetState() == stored.Ticket_STATE_WAITING && waiting(a, now) == nil {
		ticket.State = stored.Ticket_STATE_EXPIRED
	}
}

func keepAlive(a *stored.Account, now time.Time) {
	expire(a, now)
	ticket, until := a.LastTicket(), now.Add(patience).UnixMilli()
	if Unclosed(ticket) && until-ticket.GetExpireMs() >= Heartbeat.Milliseconds() {
		ticket.ExpireMs = until
	}
}

// Unclosed reports whether the ticket is still waiting, as its player sees it.
func Unclosed(t *stored.Ticket) bool {
	return t.GetState() == stored.Ticket_STATE_WAITING || beingPaired(t)
}

func seeker(accountID string, t *stored.Ticket) pairing.Seeker {
	return pairing.Seeker{ID: accountID, Rating: int(t.GetRating()), Since: time.UnixMilli(t.GetCreateMs())}
}

// Show returns the API's message for a ticket. It waits until its match exists.
func Show(t *stored.Ticket, now time.Time) *lobbyv1.Ticket {
	settings := t.GetSettings()
	shown := options.Into(&lobbyv1.Ticket{
		Id: t.GetId(), Speed: terms.Speed(settings), AutoHandicap: t.GetAutoHandicap(), CreateTime: timestamppb.New(time.UnixMilli(t.GetCreateMs())),
		MinRank: t.GetMinRank(), MaxRank: t.GetMaxRank(),
	}, settings)
	switch t.GetState() {
	case stored.Ticket_STATE_MATCHED:
		shown.State, shown.MatchId = lobbyv1.TicketState_TICKET_STATE_MATCHED, t.GetPairing().GetMatchId()
	case stored.Ticket_STATE_CANCELLED:
		shown.State, shown.DisplacedBy = lobbyv1.TicketState_TICKET_STATE_CANCELLED, t.GetDisplacedBy()
	case stored.Ticket_STATE_EXPIRED:
		shown.State = lobbyv1.TicketState_TICKET_STATE_EXPIRED
	default:
		shown.State = lobbyv1.TicketState_TICKET_STATE_WAITING
		shown.RatingRange, shown.ExpireTime = int32(seeker("", t).Range(now)), timestamppb.New(time.UnixMilli(t.GetExpireMs()))
	}
	return shown
}

// ticketOwnerGone reports whether the player of a ticket can no longer play: the
// account is deleted or suspended, or the login that made the ticket has ended.
func ticketOwnerGone(a *stored.Account, t *stored.Ticket) bool {
	_, ended := a.GetStatus().GetEndedLogins()[t.GetLogin()]
	return ended || !a.Live() || a.Suspended()
}

// CancelIfOwnerGone closes the waiting ticket of a player who can no longer play.
func CancelIfOwnerGone(a *stored.Account) {
	if ticket := a.LastTicket(); ticket.GetState() == stored.Ticket_STATE_WAITING && ticketOwnerGone(a, ticket) {
		ticket.State = stored.Ticket_STATE_CANCELLED
	}
}
