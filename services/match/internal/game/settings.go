package game

import (
	"cmp"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/options"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/timecontrol"
	"github.com/tengen-go/tengen/pkg/wire"
)

const defaultBoardSize = 19

// ratedSizes are the boards for which the worth of a handicap stone is known.
var ratedSizes = []int32{9, 13, 19}

// SetupRequest returns what to ask the rules service before [Create].
func SetupRequest(requested *matchv1.Settings) *rulesv1.SetupRequest {
	request := options.Into(&rulesv1.SetupRequest{Position: requested.GetStartPosition()}, requested)
	if request.Position == nil {
		request.BoardSize = cmp.Or(request.BoardSize, defaultBoardSize)
	}
	return request
}

// resolveSettings fills in the defaults. An option that has none passes through.
func resolveSettings(requested *matchv1.Settings, setup *rulesv1.SetupResponse) (*matchv1.Settings, error) {
	s := cmp.Or(proto.CloneOf(requested), &matchv1.Settings{})
	rules, err := wire.CheckRules("rules", s.Rules)
	if err != nil {
		return nil, err
	}
	s.Mode = cmp.Or(s.Mode, matchv1.Mode_MODE_ONLINE)
	s.BoardSize, s.Komi = int32(len(setup.GetPosition().GetBoard().GetRows())), new(setup.GetKomi())
	s.Rules, s.KoRule = wire.Rules(rules), cmp.Or(s.KoRule, wire.KoRule(rules.Ko))
	s.OnTimeout = cmp.Or(s.OnTimeout, matchv1.TimeoutAction_TIMEOUT_ACTION_LOSE)
	s.CpuLevel = cmp.Or(s.CpuLevel, gamev1.CpuLevel_CPU_LEVEL_MEDIUM)
	if s.StartPosition != nil {
		s.StartPosition = setup.GetPosition()
	}
	var control timecontrol.Control
	if s.TimeControl != nil {
		if control, err = wire.ReadTimeControl(s.TimeControl); err != nil {
			return nil, err
		}
	} else if s.Mode != matchv1.Mode_MODE_SOLO {
		control = timecontrol.Online()
	}
	s.TimeControl = wire.TimeControl(control)
	return s, checkSettings(s)
}

// checkSettings refuses options that cannot go together.
func checkSettings(s *matchv1.Settings) error {
	standIn := s.OnTimeout == matchv1.TimeoutAction_TIMEOUT_ACTION_CPU_PLAYS
	switch {
	case s.FreeHandicap && s.StartPosition != nil:
		return fault.Invalid("freeHandicap", "cannot go with startPosition")
	case standIn && Control(s).System != timecontrol.PerTurn:
		return fault.Invalid("onTimeout", "the CPU can play a timed-out turn only under a per-turn clock")
	case !s.Rated:
		return nil
	case s.Mode == matchv1.Mode_MODE_SOLO:
		return fault.New(apiv1.Reason_RATED_MATCH, "A game against the CPU cannot be rated.")
	case standIn:
		return fault.New(apiv1.Reason_RATED_MATCH, "A match in which the CPU plays timed-out turns cannot be rated.")
	case s.StartPosition != nil:
		return fault.New(apiv1.Reason_RATED_MATCH, "A game that starts from a position cannot be rated.")
	case !slices.Contains(ratedSizes, s.BoardSize):
		return fault.New(apiv1.Reason_RATED_MATCH, "Only games on 9×9, 13×13 and 19×19 can be rated.")
	}
	return nil
}
