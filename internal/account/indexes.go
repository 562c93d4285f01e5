package account

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"math"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/options"
	"github.com/tengen-go/tengen/internal/rankrange"
	"github.com/tengen-go/tengen/internal/store"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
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
	// StatusChanges orders accounts by when their status last changed.
	StatusChanges = "status-changes"
	// DueTasks holds the accounts that have tasks, and DueEvents those that have
	// events for the feed.
	DueTasks  = "account-tasks-due"
	DueEvents = "account-events-due"
	// DueAccounts says when a claim, a deletion or a guest's expiry needs work.
	DueAccounts = "accounts-due"
	// DueLogins says when the first of an account's logins that have a fixed end ends.
	DueLogins = "logins-due"
	// DueTickets holds the accounts whose ticket is not closed.
	DueTickets = "tickets-due"
)

// claimGrace is how long the call that made a claim has to settle it by itself.
const claimGrace = 5 * time.Second

// IndexChanges returns what turns one value's entries into another's. An entry
// that both share is left alone, and so keeps any lease on it.
func IndexChanges(before, after *stored.Account) []store.IndexChange {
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
	if a.Live() && a.Ranked() && stored.Until(a.GetSuspension()) != stored.Forever {
		scores[Leaderboard] = int64(math.Round(100 * a.GetRating().GetValue()))
	}
	if score, ranked := scores[Leaderboard]; ranked && !stored.ReadRating(a.GetRating()).Provisional() {
		scores[Settled] = score
	}
	if a.GetStatus() != nil {
		scores[StatusChanges] = a.GetStatus().GetChangeMs()
	}
	if a.GetTasks() != nil {
		scores[DueTasks] = a.GetTasks().GetSinceMs()
	}
	if len(a.GetEvents()) > 0 {
		scores[DueEvents] = a.GetEvents()[0].GetTime().AsTime().UnixMilli()
	}
	for _, session := range a.GetSessions() {
		if end := session.GetEndMs(); end != 0 {
			scores[DueLogins] = min(end, cmp.Or(scores[DueLogins], end))
		}
	}
	addDirectoryEntries(scores, a)
	switch ticket := a.LastTicket(); ticket.GetState() {
	case stored.Ticket_STATE_WAITING:
		for _, list := range ticketLists(a, ticket) {
			scores[list] = int64(ticket.GetRating())
		}
		fallthrough
	case stored.Ticket_STATE_OFFERING, stored.Ticket_STATE_HELD:
		scores[DueTickets] = ticket.GetCreateMs()
	}
	return scores
}

// addDirectoryEntries adds the entries by which an account is found.
func addDirectoryEntries(scores map[string]int64, a *stored.Account) {
	if name := wantedName(a); name != "" {
		for i, look := range skeletons(name) {
			scores[lookIndexes[i]] = lookScore(look)
		}
	}
	if a.GetSuspension() != nil {
		scores[Suspensions] = stored.Until(a.GetSuspension())
	}
	if !a.Live() || a.Guest() {
		return
	}
	scores[Registered] = a.GetCreateMs()
	if a.GetRole() != lobbyv1.Role_ROLE_UNSPECIFIED {
		scores[Staff] = a.GetCreateMs()
	}
	folded := Fold(a.GetName())
	for n := range pieces(folded) {
		index, score := piece(folded, n, 0)
		scores[index] = score
	}
	maps.Copy(scores, pairEntries(folded))
}

// PairIndexChanges returns the entries by which an account is found from the middle of
// its name. Formats 1 and 2 lack them.
func PairIndexChanges(a *stored.Account) (changes []store.IndexChange) {
	if a.Guest() {
		return nil
	}
	for index, score := range pairEntries(Fold(a.GetName())) {
		changes = append(changes, store.IndexChange{Index: index, Score: score})
	}
	return changes
}

// TicketPool names the shared index of the tickets that want a game with these settings.
// It depends only on the options that a ticket can ask for.
func TicketPool(s *matchv1.Settings) string {
	// A message with no text in it cannot fail to encode.
	wanted, _ := proto.MarshalOptions{Deterministic: true}.Marshal(options.Into(&lobbyv1.CreateTicketRequest{}, s))
	digest := sha256.Sum256(wanted)
	return "pool " + hex.EncodeToString(digest[:16])
}

// TicketsAccepting names the shared index of a pool's tickets whose rank limits admit a rank.
func TicketsAccepting(pool, rank string) string { return pool + " for " + rank }

// ticketLists returns the shared indexes in which a waiting ticket is found. One with
// rank limits is listed for each rank that it admits, and not in its pool. So a search,
// which looks at only a few neighbours, never spends those on tickets that refuse it.
func ticketLists(a *stored.Account, t *stored.Ticket) (lists []string) {
	switch limits := rankrange.Of(t); {
	case !limits.Limited():
		return []string{t.GetPool()}
	case a.Guest():
		return nil // Only tickets with limits read those lists, and none of them admits a guest.
	default:
		for _, rank := range limits.Ranks() {
			lists = append(lists, TicketsAccepting(t.GetPool(), rank))
		}
		return lists
	}
}
