package challenges

import (
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/options"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/terms"
)

func pending(c *stored.Challenge) bool { return c.GetState() == stored.Challenge_STATE_PENDING }

func lapsed(c *stored.Challenge, now time.Time) bool {
	return pending(c) && now.UnixMilli() >= c.GetExpireMs()
}

// closeAs closes a pending challenge. Closing it the same way again is no error.
func closeAs(c *stored.Challenge, state stored.Challenge_State) error {
	if !pending(c) && c.GetState() != state {
		return errClosed(c)
	}
	c.State = state
	return nil
}

func closeIfPending(state stored.Challenge_State) func(*stored.Challenge) error {
	return func(c *stored.Challenge) error {
		if pending(c) {
			c.State = state
		}
		return nil
	}
}

func errClosed(c *stored.Challenge) error {
	return fault.Refused(apiv1.Reason_WRONG_STATE, "challenge.closed", "The challenge is {term .state} already.", "state", shownState(c))
}

func shownState(c *stored.Challenge) lobbyv1.ChallengeState {
	switch c.GetState() {
	case stored.Challenge_STATE_STARTING, stored.Challenge_STATE_ACCEPTED:
		return lobbyv1.ChallengeState_CHALLENGE_STATE_ACCEPTED
	case stored.Challenge_STATE_DECLINED:
		return lobbyv1.ChallengeState_CHALLENGE_STATE_DECLINED
	case stored.Challenge_STATE_CANCELLED:
		return lobbyv1.ChallengeState_CHALLENGE_STATE_CANCELLED
	case stored.Challenge_STATE_EXPIRED:
		return lobbyv1.ChallengeState_CHALLENGE_STATE_EXPIRED
	default:
		return lobbyv1.ChallengeState_CHALLENGE_STATE_PENDING
	}
}

// Show returns the API's message for a challenge.
func Show(c *stored.Challenge) *lobbyv1.Challenge {
	settings := c.GetSettings()
	shown := options.Into(&lobbyv1.Challenge{
		Id: c.GetId(), State: shownState(c), Challenger: party(c.GetChallenger()), Opponent: party(c.GetOpponent()),
		Color: terms.Requested(gamev1.Color(c.GetColor())), Speed: terms.Speed(settings), RematchOf: c.GetRematchOf(),
		CreateTime: timestamppb.New(time.UnixMilli(c.GetCreateMs())), ExpireTime: timestamppb.New(time.UnixMilli(c.GetExpireMs())),
	}, settings)
	if c.GetState() == stored.Challenge_STATE_ACCEPTED {
		shown.MatchId = c.GetMatchId()
	}
	return shown
}

// ShowPending returns an account's challenge of an id, if it waits for an answer.
func ShowPending(a *stored.Account, id string) *lobbyv1.Challenge {
	for _, c := range Pending(a, time.Now()) {
		if c.GetId() == id {
			return Show(c)
		}
	}
	return nil
}

func party(e *stored.Entrant) *lobbyv1.Party {
	return &lobbyv1.Party{Id: e.GetId(), Rank: e.GetRank(), Guest: e.GetGuest()}
}
