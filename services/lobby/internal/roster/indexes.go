package roster

import (
	"math"
	"time"

	"github.com/tengen-go/tengen/internal/credentials"
	"github.com/tengen-go/tengen/internal/store"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

// The shared indexes of accounts. Each pool of waiting tickets is one more, and so
// are those of names.
const (
	// Leaderboard orders rated players by hundredths of a rating point.
	Leaderboard = "leaderboard"
	// Settled is the leaderboard without provisional ratings.
	Settled = "leaderboard-settled"
	// Registered orders all but guests by when they were made, and Staff those that
	// have a role.
	Registered = "accounts"
	Staff      = "accounts-staff"
	// Suspensions orders accounts by when their suspension ends, or ended.
	Suspensions = "accounts-suspended"
	// DueTasks holds the accounts that have tasks, and DueEvents those that have
	// events for the feed.
	DueTasks  = "account-tasks-due"
	DueEvents = "account-events-due"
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
	if Live(a) && Ranked(a) && Until(a.GetSuspension()) != credentials.Forever {
		scores[Leaderboard] = int64(math.Round(100 * a.GetRating().GetValue()))
	}
	if a.GetKind() != lobbyv1.AccountKind_ACCOUNT_KIND_UNSPECIFIED {
		addUpgraded(scores, a)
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

// addUpgraded adds the entries that an account of format 1 does not have.
func addUpgraded(scores map[string]int64, a *stored.Account) {
	if score, ranked := scores[Leaderboard]; ranked && !ReadRating(a.GetRating()).Provisional() {
		scores[Settled] = score
	}
	if a.GetStatus() != nil {
		scores[credentials.Changes] = a.GetStatus().GetChangeMs()
	}
	if a.GetTasks() != nil {
		scores[DueTasks] = a.GetTasks().GetSinceMs()
	}
	if len(a.GetEvents()) > 0 {
		scores[DueEvents] = a.GetEvents()[0].GetTime().AsTime().UnixMilli()
	}
	if name := wantedName(a); name != "" {
		for i, look := range skeletons(name) {
			scores[lookIndexes[i]] = lookScore(look)
		}
	}
	if a.GetSuspension() != nil {
		scores[Suspensions] = Until(a.GetSuspension())
	}
	if !Live(a) || Guest(a) {
		return
	}
	scores[Registered] = a.GetCreateMs()
	if a.GetRole() != lobbyv1.Role_ROLE_UNSPECIFIED {
		scores[Staff] = a.GetCreateMs()
	}
	folded := fold(a.GetName())
	for n := range pieces(folded) {
		index, score := piece(folded, n, 0)
		scores[index] = score
	}
}

// LastTicket returns the only ticket of the account that can be unclosed, or
// nil if it never had one.
func LastTicket(a *stored.Account) *stored.Ticket {
	if len(a.GetTickets()) == 0 {
		return nil
	}
	return a.GetTickets()[len(a.GetTickets())-1]
}
