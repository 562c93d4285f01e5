// Package pairing decides which waiting players suit each other. It reads no
// clock and no store.
package pairing

import (
	"cmp"
	"slices"
	"time"
)

// The range of ratings that a player accepts, in points.
const (
	firstRange = 100
	perSecond  = 20
	// widest spans any two ratings.
	widest = 5000
)

// Seeker is a player who waits for a game.
type Seeker struct {
	ID     string
	Rating int
	Since  time.Time
}

// Range returns how far from the seeker's rating an opponent's may be by now.
func (s Seeker) Range(now time.Time) int {
	waited := min(max(now.Sub(s.Since), 0), time.Hour)
	return min(firstRange+perSecond*int(waited/time.Second), widest)
}

// Opponents returns those of the others whom the seeker may play, where each is
// within the other's range. The nearest in rating comes first, and of equals the
// one who has waited longest.
func Opponents(seeker Seeker, others []Seeker, now time.Time) []Seeker {
	gap := func(other Seeker) int { return max(other.Rating-seeker.Rating, seeker.Rating-other.Rating) }
	suited := slices.DeleteFunc(slices.Clone(others), func(other Seeker) bool {
		return other.ID == seeker.ID || gap(other) > min(seeker.Range(now), other.Range(now))
	})
	slices.SortStableFunc(suited, func(a, b Seeker) int { return cmp.Or(gap(a)-gap(b), a.Since.Compare(b.Since)) })
	return suited
}
