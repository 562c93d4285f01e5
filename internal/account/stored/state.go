// Package stored holds the messages in which an account is stored, and what can be
// told from them alone. Each method takes a nil account as one that does not exist.
package stored

import (
	"time"

	"github.com/tengen-go/tengen/internal/store"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/rating"
)

// Forever is the end of a suspension or a silence that has none.
const Forever = store.MaxScore

// Live reports whether the account has got its name and is not deleted.
func (a *Account) Live() bool { return a.GetName() != "" }

// Guest reports whether the account is a guest's.
func (a *Account) Guest() bool { return a.GetKind() == lobbyv1.AccountKind_ACCOUNT_KIND_GUEST }

// Suspended reports whether the account is suspended now.
func (a *Account) Suspended() bool { return InForce(a.GetSuspension()) != nil }

// Ranked reports whether the rating comes from games or from a moderator, and was
// not just chosen by the player.
func (a *Account) Ranked() bool {
	return a.GetWins()+a.GetLosses()+a.GetDraws() > 0 || a.GetRatingCorrected()
}

// LastTicket returns the only ticket of the account that can still be open, or nil
// if it never had one.
func (a *Account) LastTicket() *Ticket {
	if len(a.GetTickets()) == 0 {
		return nil
	}
	return a.GetTickets()[len(a.GetTickets())-1]
}

// Until returns when a suspension or a silence ends, in Unix milliseconds: zero if
// there is none.
func Until(s *lobbyv1.Sanction) int64 {
	switch {
	case s == nil:
		return 0
	case s.GetEndTime() == nil:
		return Forever
	default:
		return s.GetEndTime().AsTime().UnixMilli()
	}
}

// InForce returns a suspension or a silence, or nil if it has run out.
func InForce(s *lobbyv1.Sanction) *lobbyv1.Sanction {
	if Until(s) <= time.Now().UnixMilli() {
		return nil
	}
	return s
}

// ReadRating returns a stored rating. Nil is a new player's.
func ReadRating(r *Rating) rating.Rating {
	if r == nil {
		return rating.New()
	}
	return rating.Rating{Value: r.GetValue(), Deviation: r.GetDeviation(), Volatility: r.GetVolatility()}
}

// KeepRating is the inverse of [ReadRating].
func KeepRating(r rating.Rating) *Rating {
	return &Rating{Value: r.Value, Deviation: r.Deviation, Volatility: r.Volatility}
}

// EndTime returns the end of a sanction that lasts until a time in Unix milliseconds. It
// is the zero time for [Forever].
func EndTime(untilMs int64) time.Time {
	if untilMs == Forever {
		return time.Time{}
	}
	return time.UnixMilli(untilMs)
}
