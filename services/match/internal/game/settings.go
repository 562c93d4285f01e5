package game

import (
	"cmp"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/cpurank"
	"github.com/tengen-go/tengen/internal/options"
	"github.com/tengen-go/tengen/internal/wire"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/timecontrol"
)

const defaultBoardSize = 19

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
	if err := setCPURank(s, s.CpuRank, s.CpuLevel); err != nil {
		return nil, err
	}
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
	return s, options.Check(s)
}

// setCPURank sets the rank that is asked for, or else the level's, and the level
// that goes with it.
func setCPURank(s *matchv1.Settings, text string, level gamev1.CpuLevel) error {
	rank, err := cpurank.Read("cpuRank", text, level)
	if err == nil {
		s.CpuRank, s.CpuLevel = rank.String(), rank.Level()
	}
	return err
}
