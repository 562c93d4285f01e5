package roster

import (
	"math"
	"time"

	"github.com/tengen-go/tengen/pkg/store"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

// The shared indexes of accounts. Each pool of waiting tickets is one more.
const (
	// Leaderboard orders rated players by hundredths of a rating point.
	Leaderboard = "leaderboard"
	// DueAccounts says when a claim, a deletion or a guest's expiry needs work.
	DueAccounts = "accounts-due"
	// DueTickets holds the accounts whose ticket is not closed.
	DueTickets = "tickets-due"
)

// claimGrace is how long the call that made a claim has to settle it by itself.
const claimGrace = 5 * time.Second

// indexChanges returns what turns one value's entries into another's. An entry
// that both share is left alone, and so keeps any lease on it.
func indexChanges(before, after *stored.Account) []store.IndexChange {
	var changes []store.IndexChange
	old, next := entries(before), entries(after)
	for index := range old {
		if _, kept := next[index]; !kept {
			changes = append(changes, store.IndexChange{Index: index, Remove: true})
		}
	}
	for index, score := range next {
		if was, had := old[index]; !had || was != score {
			changes = append(changes, store.IndexChange{Index: index, Score: score})
		}
	}
	return changes
}

func entries(a *stored.Account) map[string]int64 {
	scores := map[string]int64{}
	switch {
	case a.GetDeletion() != nil:
		scores[DueAccounts] = max(a.GetDeletion().GetStartMs(), a.GetDeletion().GetPurgeMs())
	case a.GetClaim() != nil:
		scores[DueAccounts] = a.GetClaim().GetCreateMs() + claimGrace.Milliseconds()
	case a.GetGuestExpireMs() != 0:
		scores[DueAccounts] = a.GetGuestExpireMs()
	}
	if Live(a) && a.GetRating() != nil {
		scores[Leaderboard] = int64(math.Round(100 * a.GetRating().GetValue()))
	}
	switch ticket := LastTicket(a); ticket.GetState() {
	case stored.Ticket_STATE_WAITING:
		scores[ticket.GetPool()] = int64(ticket.GetRating())
		fallthrough
	case stored.Ticket_STATE_OFFERING, stored.Ticket_STATE_HELD:
		scores[DueTickets] = ticket.GetCreateMs()
	}
	return scores
}

// LastTicket returns the only ticket of the account that can be unclosed, or
// nil if it never had one.
func LastTicket(a *stored.Account) *stored.Ticket {
	if len(a.GetTickets()) == 0 {
		return nil
	}
	return a.GetTickets()[len(a.GetTickets())-1]
}
