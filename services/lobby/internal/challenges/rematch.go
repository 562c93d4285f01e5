package challenges

import (
	"context"
	"strconv"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/games"
	"github.com/tengen-go/tengen/services/lobby/internal/roster"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
	"github.com/tengen-go/tengen/services/lobby/internal/terms"
)

// maxOffers is how often the rematch of one game may be offered.
const maxOffers = 5

// Rematch implements ChallengeService.
func (s *Service) Rematch(ctx context.Context, r *lobbyv1.RematchRequest) (*lobbyv1.ChallengeResponse, error) {
	caller, err := s.Roster.Caller(ctx)
	if err != nil {
		return nil, err
	}
	m, err := s.playedBy(ctx, caller, r.GetId())
	if err != nil {
		return nil, err
	}
	other, side := m.GetBlack(), gamev1.Color_COLOR_BLACK
	if m.GetYou().GetColor() == gamev1.Color_COLOR_BLACK {
		other, side = m.GetWhite(), gamev1.Color_COLOR_WHITE
	}
	offer := &stored.Challenge{
		Challenger: roster.Entrant(caller, m.GetYou().GetLogLevel()), Color: int32(side), RematchOf: m.GetId(), RequestId: r.GetRequestId(),
	}
	if offer.Terms, err = terms.Of(m); err != nil {
		return nil, err
	}
	if other.GetCpu() {
		return s.rematchCPU(ctx, caller, offer, m.GetCpuLevel())
	}
	opponent, err := s.Roster.Get(ctx, other.GetId())
	if err != nil {
		return nil, err
	}
	offer.Opponent = roster.Entrant(opponent, 0)
	return s.offerRematch(ctx, caller, opponent, offer)
}

// playedBy returns a finished game as one of its players sees it.
func (s *Service) playedBy(ctx context.Context, player *stored.Account, id string) (*matchv1.Match, error) {
	matches, err := s.Games.Read(ctx, player.GetId(), id)
	switch m := matches[id]; {
	case err != nil:
		return nil, err
	case m == nil:
		return nil, fault.New(apiv1.Reason_NOT_FOUND, "There is no such match.")
	case m.GetYou() == nil:
		return nil, fault.New(apiv1.Reason_NOT_A_PLAYER, "Only the players of a match can ask for a rematch.")
	case !games.Over(m) || !games.Started(m):
		return nil, fault.New(apiv1.Reason_WRONG_PHASE, "Only a game that was played to its end can have a rematch.")
	default:
		return m, nil
	}
}

func (s *Service) rematchCPU(ctx context.Context, caller *stored.Account, offer *stored.Challenge, level gamev1.CpuLevel) (*lobbyv1.ChallengeResponse, error) {
	settings, host := terms.Settings(offer.GetTerms()), terms.Entrant(offer.GetChallenger())
	settings.Mode, settings.CpuLevel = matchv1.Mode_MODE_SOLO, level
	m, err := s.Games.Open(ctx, caller, &matchv1.CreateMatchRequest{
		Id: s.Auth.Derive("cpu-rematch", offer.GetRematchOf()), Settings: settings, Host: host, HostColor: gamev1.Color(offer.GetColor()),
	})
	return &lobbyv1.ChallengeResponse{Match: m}, err
}

// offerRematch goes through the game's offers, whose ids are the same whichever
// player asks. So two who ask at once meet in one challenge, and get one match.
func (s *Service) offerRematch(ctx context.Context, caller, opponent *stored.Account, offer *stored.Challenge) (*lobbyv1.ChallengeResponse, error) {
	for n := range maxOffers {
		offer.Id = s.Auth.Derive("rematch", offer.GetRematchOf(), strconv.Itoa(n))
		c, err := s.issue(ctx, offer, caller, opponent)
		if err != nil {
			return nil, err
		}
		own := c.GetChallenger().GetId() == caller.GetId()
		retry := own && offer.GetRequestId() != "" && offer.GetRequestId() == c.GetRequestId()
		switch {
		case pending(c) && !own:
			return s.accept(ctx, c.GetId(), matchv1.LogLevel(offer.GetChallenger().GetLogLevel()))
		case pending(c), retry, c.GetState() == stored.Challenge_STATE_ACCEPTED:
			return s.answer(ctx, c, caller.GetId())
		}
	}
	return nil, fault.New(apiv1.Reason_LIMIT_REACHED, "This rematch has been offered %d times; send a challenge instead.", maxOffers)
}
