package game

import (
	"cmp"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/timecontrol"
	"github.com/tengen-go/tengen/pkg/wire"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

const defaultBoardSize = 19

// SetupRequest returns what to ask the rules service before [Create].
func SetupRequest(wish *matchv1.Settings) *rulesv1.SetupRequest {
	request := &rulesv1.SetupRequest{
		BoardSize: wish.GetBoardSize(), Rules: wish.GetRules(), Handicap: wish.GetHandicap(), Position: wish.GetStartPosition(),
	}
	if wish != nil {
		request.Komi = wish.Komi
	}
	if request.Position == nil {
		request.BoardSize = cmp.Or(request.BoardSize, defaultBoardSize)
	}
	return request
}

// settle fills in the defaults, and refuses options that cannot go together.
func settle(wish *matchv1.Settings, setup *rulesv1.SetupResponse) (*stored.Settings, error) {
	s := &stored.Settings{
		Mode:      cmp.Or(wish.GetMode(), matchv1.Mode_MODE_ONLINE),
		BoardSize: int32(len(setup.GetPosition().GetBoard().GetRows())),
		Rules:     cmp.Or(wish.GetRules(), gamev1.Rules_RULES_CHINESE),
		Komi:      setup.GetKomi(),
		Handicap:  wish.GetHandicap(),
		KoRule:    cmp.Or(wish.GetKoRule(), gamev1.KoRule_KO_RULE_SIMPLE),
		OnTimeout: cmp.Or(wish.GetOnTimeout(), matchv1.TimeoutAction_TIMEOUT_ACTION_LOSE),
		CpuLevel:  cmp.Or(wish.GetCpuLevel(), gamev1.CpuLevel_CPU_LEVEL_MEDIUM),
		Rated:     wish.GetRated(),
		Private:   wish.GetPrivate(),
		Start:     setPosition(&stored.Position{}, setup.GetPosition()),
	}
	solo := s.Mode == matchv1.Mode_MODE_SOLO
	var control timecontrol.Control
	if wish.GetTimeControl() != nil {
		var err error
		if control, err = wire.ReadTimeControl(wish.GetTimeControl()); err != nil {
			return nil, err
		}
	} else if !solo {
		control = timecontrol.Online()
	}
	s.TimeControl = storeControl(control)

	standIn := s.OnTimeout == matchv1.TimeoutAction_TIMEOUT_ACTION_CPU_PLAYS
	switch {
	case wish.GetStartPosition() != nil && !solo:
		return nil, fault.Invalid("startPosition", "only a solo game can start from a position")
	case standIn && control.System != timecontrol.PerTurn:
		return nil, fault.Invalid("onTimeout", "the CPU can play a timed-out turn only under a per-turn clock")
	case s.Rated && solo:
		return nil, fault.New(apiv1.Reason_RATED_MATCH, "A game against the CPU cannot be rated.")
	case s.Rated && standIn:
		return nil, fault.New(apiv1.Reason_RATED_MATCH, "A match in which the CPU plays timed-out turns cannot be rated.")
	}
	return s, nil
}
