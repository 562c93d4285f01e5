package options

import (
	"slices"

	"github.com/tengen-go/tengen/internal/cpurank"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// ratedSizes are the boards for which the worth of a handicap stone is known. A
// size that is left out is 19.
var ratedSizes = []int32{0, 9, 13, 19}

// Check refuses options that cannot go together, with or without their defaults.
func Check(s *matchv1.Settings) error {
	if _, err := cpurank.Read("cpuRank", s.GetCpuRank(), s.GetCpuLevel()); err != nil {
		return err
	}
	solo := s.GetMode() == matchv1.Mode_MODE_SOLO
	standIn := s.GetOnTimeout() == matchv1.TimeoutAction_TIMEOUT_ACTION_CPU_PLAYS
	perTurn := s.GetTimeControl().GetPerTurn() != nil || s.GetTimeControl() == nil && !solo
	switch {
	case s.GetFreeHandicap() && s.GetStartPosition() != nil:
		return fault.BadField("freeHandicap", "options.freeHandicapWithPosition", "cannot go with startPosition")
	case s.GetStartPrisoners().GetBlack()+s.GetStartPrisoners().GetWhite() > 0 && s.GetStartPosition() == nil:
		return fault.BadField("startPrisoners", "options.prisonersNeedPosition", "needs startPosition")
	case s.GetCpuFollows() && !solo:
		return fault.BadField("cpuFollows", "options.needsSolo", "needs a solo match")
	case standIn && !perTurn:
		return fault.BadField("onTimeout", "options.standInNeedsPerTurn", "the CPU can play a timed-out turn only under a per-turn clock")
	case !s.GetRated():
		return nil
	case solo:
		return fault.Refused(apiv1.Reason_RATED_MATCH, "rated.againstCpu", "A game against the CPU cannot be rated.")
	case standIn:
		return fault.Refused(apiv1.Reason_RATED_MATCH, "rated.standIn", "A match in which the CPU plays timed-out turns cannot be rated.")
	case s.GetStartPosition() != nil:
		return fault.Refused(apiv1.Reason_RATED_MATCH, "rated.fromPosition", "A game that starts from a position cannot be rated.")
	case !slices.Contains(ratedSizes, s.GetBoardSize()):
		return fault.Refused(apiv1.Reason_RATED_MATCH, "rated.boardSize", "Only games on 9×9, 13×13 and 19×19 can be rated.")
	}
	return nil
}
