package challenges

import (
	"context"
	"strconv"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/options"
	"github.com/tengen-go/tengen/internal/receipt"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/matchclient"
)

const (
	// maxOffers is how often the rematch of one game may be offered.
	maxOffers = 5
	// longestSeries is how many finished rematches one call goes through.
	longestSeries = 50
)

// Rematch implements ChallengeService. If the rematch has been played, it asks for
// a rematch of that, so that it means the same from any game of a series.
func (s *Service) Rematch(ctx context.Context, r *lobbyv1.RematchRequest) (*lobbyv1.ChallengeResponse, error) {
	caller, err := s.Accounts.Caller(ctx)
	if err != nil {
		return nil, err
	}
	asked := receipt.Of(caller.GetId(), r)
	repeated, err := asked.Repeats(caller.GetRematchReceipt())
	if err != nil {
		return nil, err
	}
	m, err := s.playedBy(ctx, caller, r.GetId())
	if err != nil {
		return nil, err
	}
	// A replica that died may still hold the result, which must be rated before the rematch's.
	if err := s.History.SyncPlayerLists(ctx, m); err != nil {
		return nil, err
	}
	for range longestSeries {
		answer, offered, err := s.rematch(ctx, caller, m, asked)
		if m = answer.GetMatch(); err != nil || m == nil {
			return answer, err
		}
		retry := repeated && m.GetId() == caller.GetRematchId()
		if retry || offered || !matchclient.Over(m) {
			return answer, s.noteRematch(ctx, asked, m.GetId())
		}
	}
	return nil, fault.LimitReached("limit.rematchSeries", "Many rematches have followed that game; ask from the latest.", "max", longestSeries)
}

// noteRematch lets a retry that comes after the rematch is over still get that game.
func (s *Service) noteRematch(ctx context.Context, asked *receipt.Receipt, matchID string) error {
	_, err := s.Accounts.UpdateCaller(ctx, func(e *accountstore.Edit) error {
		if asked != nil {
			e.RematchReceipt, e.RematchId = asked, matchID
		}
		return nil
	})
	return err
}

// rematch asks for the game after m. It also reports whether the offer that it
// answers with was made under this requestId.
func (s *Service) rematch(ctx context.Context, caller *stored.Account, m *matchv1.Match, asked *receipt.Receipt) (*lobbyv1.ChallengeResponse, bool, error) {
	side, otherSide := m.GetYou().GetColor(), gamev1.Color_COLOR_BLACK
	if side == gamev1.Color_COLOR_BLACK {
		otherSide = gamev1.Color_COLOR_WHITE
	}
	other := matchclient.Seat(m, otherSide)
	if m.GetHandicap() == 0 {
		side = otherSide
	}
	offer := &stored.Challenge{
		Challenger: accountstore.Entrant(caller, m.GetYou().GetLogLevel()), Color: int32(side), Settings: options.From(m),
		RematchOf: m.GetId(), Receipt: asked,
	}
	if other.GetCpu() {
		answer, err := s.rematchCPU(ctx, caller, offer)
		return answer, false, err
	}
	opponent, err := s.Accounts.Get(ctx, other.GetId())
	if err != nil {
		return nil, false, err
	}
	theirs, err := s.Matches.Read(ctx, opponent.GetId(), m.GetId())
	if err != nil {
		return nil, false, err
	}
	offer.Opponent = accountstore.Entrant(opponent, theirs[m.GetId()].GetYou().GetLogLevel())
	return s.offerRematch(ctx, caller, opponent, offer)
}

// playedBy returns a finished game as one of its players sees it.
func (s *Service) playedBy(ctx context.Context, player *stored.Account, id string) (*matchv1.Match, error) {
	matches, err := s.Matches.Read(ctx, player.GetId(), id)
	switch m := matches[id]; {
	case err != nil:
		return nil, err
	case m == nil:
		return nil, matchclient.ErrNoMatch
	case m.GetYou() == nil:
		return nil, fault.Refused(apiv1.Reason_NOT_A_PLAYER, "rematch.notPlayer", "Only the players of a match can ask for a rematch.")
	case !matchclient.Over(m) || !matchclient.BothSeated(m):
		return nil, fault.Refused(apiv1.Reason_WRONG_PHASE, "rematch.notPlayed", "Only a game that was played to its end can have a rematch.")
	default:
		return m, nil
	}
}

func (s *Service) rematchCPU(ctx context.Context, caller *stored.Account, offer *stored.Challenge) (*lobbyv1.ChallengeResponse, error) {
	id := s.Auth.Derive("cpu-rematch", offer.GetRematchOf())
	if made, err := s.Matches.Read(ctx, caller.GetId(), id); err != nil || made[id] != nil {
		return &lobbyv1.ChallengeResponse{Match: made[id]}, err
	}
	offer.Settings.Mode = matchv1.Mode_MODE_SOLO
	if offer.Settings.CpuFollows {
		offer.Settings.CpuRank = "" // The result has moved it.
	}
	m, err := s.Maker.Open(ctx, caller, &matchv1.CreateMatchRequest{
		Id: id, Settings: offer.GetSettings(), Host: matchclient.Entrant(offer.GetChallenger()), HostColor: gamev1.Color(offer.GetColor()),
	})
	return &lobbyv1.ChallengeResponse{Match: m}, err
}

// offerRematch goes through the game's offers, whose ids are the same whichever
// player asks. So two who ask at once meet in one challenge, and get one match.
func (s *Service) offerRematch(ctx context.Context, caller, opponent *stored.Account, offer *stored.Challenge) (*lobbyv1.ChallengeResponse, bool, error) {
	for n := range maxOffers {
		offer.Id = s.Auth.Derive("rematch", offer.GetRematchOf(), strconv.Itoa(n))
		c, err := s.issue(ctx, offer, caller, opponent)
		if err != nil {
			return nil, false, err
		}
		own := c.GetChallenger().GetId() == caller.GetId()
		retry := own && offer.GetReceipt().SameKey(c.GetReceipt())
		switch {
		case pending(c) && !own:
			answer, err := s.accept(ctx, c.GetId(), matchv1.LogLevel(offer.GetChallenger().GetLogLevel()))
			return answer, false, err
		case pending(c), retry, c.GetState() == stored.Challenge_STATE_ACCEPTED:
			answer, err := s.answer(ctx, c, caller.GetId())
			return answer, retry, err
		}
	}
	return nil, false, fault.LimitReached("limit.rematchOffers", "This rematch has been offered {.max} times; send a challenge instead.",
		"max", maxOffers)
}
