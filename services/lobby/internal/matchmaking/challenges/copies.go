package challenges

import (
	"context"
	"slices"
	"time"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
)

// The limits on a player's pending challenges.
const (
	maxOutgoing = 20
	maxIncoming = 50
	// maxBetween keeps one player from filling another's list.
	maxBetween = 3
)

// keptClosed closed copies stay in an account, so that a stream which reads it
// late still learns how they closed.
const keptClosed = 20

// Pending returns the unanswered challenges to and from an account, oldest first.
func Pending(a *stored.Account, now time.Time) []*stored.Challenge {
	return slices.DeleteFunc(slices.Clone(a.GetChallenges()), func(c *stored.Challenge) bool { return !pending(c) || lapsed(c, now) })
}

// admit refuses a new challenge that one of its two players has no room for.
func admit(a *stored.Account, c *stored.Challenge, now time.Time) error {
	outgoing, incoming, between := 0, 0, 0
	players := []string{c.GetChallenger().GetId(), c.GetOpponent().GetId()}
	for _, other := range Pending(a, now) {
		if other.GetChallenger().GetId() == a.GetId() {
			outgoing++
		} else {
			incoming++
		}
		if slices.Contains(players, other.GetChallenger().GetId()) && slices.Contains(players, other.GetOpponent().GetId()) {
			between++
		}
	}
	switch challenger := a.GetId() == c.GetChallenger().GetId(); {
	case between >= maxBetween:
		return fault.LimitReached("limit.challengesBetween", "Two players may have {.max} unanswered challenges between them.", "max", maxBetween)
	case challenger && outgoing >= maxOutgoing:
		return fault.LimitReached("limit.challengesSent", "You may have {.max} unanswered challenges out; cancel one first.", "max", maxOutgoing)
	case !challenger && incoming >= maxIncoming:
		return fault.LimitReached("limit.challengesReceived", "{.name} has {.max} challenges to answer, and can get no more.",
			"name", a.GetName(), "max", maxIncoming)
	}
	return nil
}

// deliver copies a challenge into both accounts, and reports whether both took
// it. The limits are judged here again, since only an account's own commit can
// hold them against calls that come together.
func (s *Service) deliver(ctx context.Context, c *stored.Challenge) (bool, error) {
	players := []*stored.Entrant{c.GetChallenger(), c.GetOpponent()}
	if c.GetHidden() {
		players = players[:1]
	}
	for _, player := range players {
		account, err := s.Accounts.Update(ctx, player.GetId(), func(e *accountstore.Edit) error {
			keepCopy(e.Account, c, time.Now())
			return nil
		})
		if err != nil || (pending(c) && copyIndex(account, c) < 0) {
			return false, err
		}
	}
	return true, nil
}

func copyIndex(a *stored.Account, c *stored.Challenge) int {
	return slices.IndexFunc(a.GetChallenges(), func(kept *stored.Challenge) bool { return kept.GetId() == c.GetId() })
}

// keepCopy puts a challenge in an account. A copy only ever goes from pending to
// closed, so deliveries may come in any order.
func keepCopy(a *stored.Account, c *stored.Challenge, now time.Time) {
	i := copyIndex(a, c)
	switch {
	case !a.Live(), i < 0 && pending(c) && (admit(a, c, now) != nil || a.Suspended()):
		return
	case i < 0:
	case pending(a.Challenges[i]) && !pending(c):
		a.Challenges = slices.Delete(a.Challenges, i, i+1)
	default:
		return
	}
	a.Challenges = append(a.Challenges, c)
	notify(a, c)
	spare := len(a.Challenges) - len(Pending(a, now)) - keptClosed
	a.Challenges = slices.DeleteFunc(a.Challenges, func(kept *stored.Challenge) bool {
		if pending(kept) && !lapsed(kept, now) {
			return false
		}
		spare--
		return spare >= 0
	})
}

// Erase takes the copies out of a deleted account, once they are all closed.
func Erase(a *stored.Account) { a.Challenges = nil }
