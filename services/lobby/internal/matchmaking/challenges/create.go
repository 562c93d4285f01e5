package challenges

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/options"
	"github.com/tengen-go/tengen/internal/receipt"
	"github.com/tengen-go/tengen/internal/store"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/terms"
)

// How long a challenge waits for its answer.
const (
	liveWait           = 10 * time.Minute
	correspondenceWait = 7 * 24 * time.Hour
)

// CreateChallenge implements ChallengeService.
func (s *Service) CreateChallenge(ctx context.Context, r *lobbyv1.CreateChallengeRequest) (*lobbyv1.ChallengeResponse, error) {
	challenger, err := s.Accounts.Caller(ctx)
	if err != nil {
		return nil, err
	}
	opponent, err := s.opponent(ctx, r)
	if err != nil {
		return nil, err
	}
	if opponent.GetId() == challenger.GetId() {
		return nil, fault.Refused(apiv1.Reason_OWN_MATCH, "challenge.self", "You cannot challenge yourself.")
	}
	wanted := &stored.Challenge{
		Id:         receipt.IDFor(s.Auth, "challenge", challenger.GetId(), r.GetRequestId()),
		Challenger: accountstore.Entrant(challenger, r.GetLogLevel()), Opponent: accountstore.Entrant(opponent, 0),
		Color: int32(terms.Side(r.GetColor(), matchv1.Mode_MODE_ONLINE)), Receipt: receipt.Of(challenger.GetId(), r),
	}
	if r.GetAutoHandicap() {
		err = s.setAutoHandicap(ctx, wanted, r, stored.ReadRating(opponent.GetRating()).Value-stored.ReadRating(challenger.GetRating()).Value)
	} else {
		wanted.Settings, err = s.Maker.Check(ctx, options.From(r), wanted.GetChallenger(), wanted.GetOpponent())
	}
	if err != nil {
		return nil, err
	}
	c, err := s.issue(ctx, wanted, challenger, opponent)
	if err != nil {
		return nil, err
	}
	if err := wanted.GetReceipt().Check(c.GetReceipt()); err != nil {
		return nil, err
	}
	return s.answer(ctx, c, challenger.GetId())
}

// setAutoHandicap gives a challenge the settings that suit a gap between the two ratings.
func (s *Service) setAutoHandicap(ctx context.Context, c *stored.Challenge, r *lobbyv1.CreateChallengeRequest, gap float64) error {
	if r.GetHandicap() != 0 || r.Komi != nil || r.GetStartPosition() != nil || c.GetColor() != 0 {
		return fault.BadField("autoHandicap", "challenge.autoHandicap", "cannot go with a colour, a handicap, a komi or a position")
	}
	requested := options.From(r)
	requested.FreeHandicap = false
	usual, err := s.Maker.Check(ctx, requested, c.GetChallenger(), c.GetOpponent())
	if err != nil {
		return err
	}
	settings, side := terms.AutoHandicap(usual, gap)
	settings.FreeHandicap = r.GetFreeHandicap() && settings.GetHandicap() > 1
	c.Settings, c.Color, c.AutoHandicap = settings, int32(side), true
	return nil
}

func (s *Service) opponent(ctx context.Context, r *lobbyv1.CreateChallengeRequest) (*stored.Account, error) {
	if r.GetOpponentId() != "" {
		return s.Accounts.Get(ctx, r.GetOpponentId())
	}
	return s.Accounts.ByName(ctx, r.GetOpponentName())
}

// issue stores and delivers a challenge that has its id, players and terms. If
// one with that id exists, it returns that one instead.
func (s *Service) issue(ctx context.Context, c *stored.Challenge, challenger, opponent *stored.Account) (*stored.Challenge, error) {
	if earlier, err := s.advance(ctx, c.GetId(), unchanged); err != nil || earlier != nil {
		return earlier, err
	}
	now, wait := time.Now(), liveWait
	if opponent.Suspended() {
		return nil, fault.Refused(apiv1.Reason_WRONG_STATE, "challenge.unavailable", "{.name} cannot be challenged just now.",
			"name", opponent.GetName())
	}
	// To its challenger, a challenge to someone who has blocked them just goes unanswered.
	hidden, err := s.Accounts.Blocks(ctx, opponent, challenger.GetId())
	if err := cmp.Or(err, admit(challenger, c, now), admit(opponent, c, now), s.Maker.Admit(ctx, challenger, "")); err != nil {
		return nil, err
	}
	if terms.Speed(c.GetSettings()) == clockv1.Speed_SPEED_CORRESPONDENCE {
		wait = correspondenceWait
	}
	c.State, c.MatchId, c.Hidden = stored.Challenge_STATE_PENDING, auth.NewID(), hidden
	c.CreateMs, c.ChangeMs, c.ExpireMs = now.UnixMilli(), now.UnixMilli(), now.Add(wait).UnixMilli()
	commit, err := commitOf(c)
	if err != nil {
		return nil, err
	}
	if err := s.Accounts.Store.Commit(ctx, *commit); err != nil && !errors.Is(err, store.ErrConflict) {
		return nil, err
	}
	return s.advance(ctx, c.GetId(), unchanged)
}
