package challenges

import (
	"cmp"
	"context"
	"errors"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/options"
	"github.com/tengen-go/tengen/internal/store"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/roster"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
	"github.com/tengen-go/tengen/services/lobby/internal/terms"
)

// How long a challenge waits for its answer.
const (
	liveWait           = 10 * time.Minute
	correspondenceWait = 7 * 24 * time.Hour
)

// CreateChallenge implements ChallengeService.
func (s *Service) CreateChallenge(ctx context.Context, r *lobbyv1.CreateChallengeRequest) (*lobbyv1.ChallengeResponse, error) {
	challenger, err := s.Roster.Caller(ctx)
	if err != nil {
		return nil, err
	}
	opponent, err := s.opponent(ctx, r)
	if err != nil {
		return nil, err
	}
	if opponent.GetId() == challenger.GetId() {
		return nil, fault.New(apiv1.Reason_OWN_MATCH, "You cannot challenge yourself.")
	}
	wanted := &stored.Challenge{
		Id:         roster.RequestedID(s.Auth, "challenge", challenger.GetId(), r.GetRequestId()),
		Challenger: roster.Entrant(challenger, r.GetLogLevel()), Opponent: roster.Entrant(opponent, 0),
		Color: int32(terms.Side(r.GetColor(), matchv1.Mode_MODE_ONLINE)),
	}
	if r.GetAutoHandicap() {
		err = s.makeEven(ctx, wanted, r, roster.ReadRating(opponent.GetRating()).Value-roster.ReadRating(challenger.GetRating()).Value)
	} else {
		wanted.Settings, err = s.Games.Check(ctx, options.From(r), wanted.GetChallenger(), wanted.GetOpponent())
	}
	if err != nil {
		return nil, err
	}
	c, err := s.issue(ctx, wanted, challenger, opponent)
	if err != nil {
		return nil, err
	}
	if !sameOffer(c, wanted) {
		return nil, fault.New(apiv1.Reason_REQUEST_ID_REUSED, "That requestId made another challenge.")
	}
	return s.answer(ctx, c, challenger.GetId())
}

// makeEven gives a challenge the settings that suit a gap between the two ratings.
func (s *Service) makeEven(ctx context.Context, c *stored.Challenge, r *lobbyv1.CreateChallengeRequest, gap float64) error {
	if r.GetHandicap() != 0 || r.Komi != nil || r.GetStartPosition() != nil || c.GetColor() != 0 {
		return fault.Invalid("autoHandicap", "cannot go with a colour, a handicap, a komi or a position")
	}
	requested := options.From(r)
	requested.FreeHandicap = false
	usual, err := s.Games.Check(ctx, requested, c.GetChallenger(), c.GetOpponent())
	if err != nil {
		return err
	}
	even, side := terms.Even(usual, gap)
	even.FreeHandicap = r.GetFreeHandicap() && even.GetHandicap() > 1
	c.Settings, c.Color, c.AutoHandicap = even, int32(side), true
	return nil
}

// sameOffer reports whether two requests would have made these challenges alike, but
// for what the ratings decide.
func sameOffer(a, b *stored.Challenge) bool {
	offered := func(c *stored.Challenge) proto.Message {
		o := &stored.Challenge{Opponent: &stored.Entrant{Id: c.GetOpponent().GetId()}, Color: c.GetColor(), Settings: proto.CloneOf(terms.Of(c))}
		if c.GetAutoHandicap() {
			o.Color, o.Settings.Handicap, o.Settings.Komi, o.Settings.FreeHandicap = 0, 0, nil, false
		}
		return o
	}
	return proto.Equal(offered(a), offered(b))
}

func (s *Service) opponent(ctx context.Context, r *lobbyv1.CreateChallengeRequest) (*stored.Account, error) {
	if r.GetOpponentId() != "" {
		return s.Roster.Get(ctx, r.GetOpponentId())
	}
	return s.Roster.ByName(ctx, r.GetOpponentName())
}

// issue stores and delivers a challenge that has its id, players and terms. If
// one with that id exists, it returns that one instead.
func (s *Service) issue(ctx context.Context, c *stored.Challenge, challenger, opponent *stored.Account) (*stored.Challenge, error) {
	if earlier, err := s.advance(ctx, c.GetId(), unchanged); err != nil || earlier != nil {
		return earlier, err
	}
	now, wait := time.Now(), liveWait
	if roster.Suspended(opponent) {
		return nil, fault.New(apiv1.Reason_WRONG_STATE, "%s cannot be challenged just now.", opponent.GetName())
	}
	// To its challenger, a challenge to someone who has blocked them just goes unanswered.
	hidden, err := s.Roster.Blocks(ctx, opponent, challenger.GetId())
	if err := cmp.Or(err, admit(challenger, c, now), admit(opponent, c, now), s.Games.Admit(ctx, challenger, "")); err != nil {
		return nil, err
	}
	if terms.Speed(c.GetSettings()) == clockv1.Speed_SPEED_CORRESPONDENCE {
		wait = correspondenceWait
	}
	c.State, c.MatchId, c.Hidden = stored.Challenge_STATE_PENDING, roster.NewID(), hidden
	c.CreateMs, c.ChangeMs, c.ExpireMs = now.UnixMilli(), now.UnixMilli(), now.Add(wait).UnixMilli()
	commit, err := commitOf(c)
	if err != nil {
		return nil, err
	}
	if err := s.Roster.Store.Commit(ctx, *commit); err != nil && !errors.Is(err, store.ErrConflict) {
		return nil, err
	}
	return s.advance(ctx, c.GetId(), unchanged)
}
