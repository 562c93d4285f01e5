package account

import (
	"time"

	"github.com/tengen-go/tengen/internal/account/stored"
)

const (
	allowanceDays = 30
	// VacationAllowance is the most vacation that a player can have saved, and what grows
	// back in a year spent on none.
	VacationAllowance = allowanceDays * 24 * time.Hour
	// ShortestVacation is charged however soon a vacation ends, which bounds how often
	// a player can make all their games change.
	ShortestVacation = time.Hour
)

// VacationLeft returns the allowance, not counting a vacation under way.
func VacationLeft(v *stored.Vacation, now time.Time) time.Duration {
	if v == nil {
		return VacationAllowance
	}
	grown := max(now.Sub(time.UnixMilli(v.GetEndMs())), 0) / 365 * allowanceDays
	return min(time.Duration(v.GetLeftMs())*time.Millisecond+grown, VacationAllowance).Truncate(time.Second)
}

// AutoVacationEnd returns until when an account is on vacation if it runs out of time
// now, or the zero time if it is not. A vacation under way, which another of its games
// may have started a moment ago, goes on.
func AutoVacationEnd(a *stored.Account, now time.Time) time.Time {
	end, left := time.UnixMilli(a.GetVacation().GetEndMs()), VacationLeft(a.GetVacation(), now)
	switch {
	case !a.GetAutoVacation() || !a.Live() || a.Suspended():
		return time.Time{}
	case end.After(now):
		return end
	case left < ShortestVacation:
		return time.Time{}
	default:
		return now.Add(left)
	}
}
