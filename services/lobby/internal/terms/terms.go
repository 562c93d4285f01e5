// Package terms carries the options and the players of a match that is yet to
// start between the API and the store.
package terms

import (
	"time"

	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/timecontrol"
	"github.com/tengen-go/tengen/pkg/wire"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

// Of returns the terms of a match.
func Of(m *matchv1.Match) (*stored.Terms, error) {
	c, err := wire.ReadTimeControl(m.GetTimeControl())
	return &stored.Terms{
		BoardSize: m.GetBoardSize(), Rules: int32(m.GetRules()), Komi: m.GetKomi(), Handicap: m.GetHandicap(),
		KoRule: int32(m.GetKoRule()), OnTimeout: int32(m.GetOnTimeout()), Rated: m.GetRated(), Private: m.GetPrivate(),
		TimeControl: &stored.TimeControl{
			System: int32(c.System), MainMs: c.Main.Milliseconds(), IncrementMs: c.Increment.Milliseconds(), MaxMs: c.Max.Milliseconds(),
			PeriodMs: c.Period.Milliseconds(), Periods: int32(c.Periods), Stones: int32(c.Stones),
		},
	}, err
}

// Settings returns the settings of an online match on these terms.
func Settings(t *stored.Terms) *matchv1.Settings {
	return &matchv1.Settings{
		Mode: matchv1.Mode_MODE_ONLINE, BoardSize: t.GetBoardSize(), Rules: gamev1.Rules(t.GetRules()), Komi: new(t.GetKomi()),
		Handicap: t.GetHandicap(), KoRule: gamev1.KoRule(t.GetKoRule()), TimeControl: wire.TimeControl(control(t)),
		OnTimeout: matchv1.TimeoutAction(t.GetOnTimeout()), Rated: t.GetRated(), Private: t.GetPrivate(),
	}
}

// Speed returns the pace of a match on these terms.
func Speed(t *stored.Terms) clockv1.Speed { return wire.Speed(control(t).Speed()) }

func control(t *stored.Terms) timecontrol.Control {
	c := t.GetTimeControl()
	ms := func(n int64) time.Duration { return time.Duration(n) * time.Millisecond }
	return timecontrol.Control{
		System: timecontrol.System(c.GetSystem()), Main: ms(c.GetMainMs()), Increment: ms(c.GetIncrementMs()), Max: ms(c.GetMaxMs()),
		Period: ms(c.GetPeriodMs()), Periods: int(c.GetPeriods()), Stones: int(c.GetStones()),
	}
}

// Entrant returns the match service's message for a player.
func Entrant(e *stored.Entrant) *matchv1.Entrant {
	if e == nil {
		return nil
	}
	return &matchv1.Entrant{Id: e.GetId(), Name: e.GetName(), Rank: e.GetRank(), Guest: e.GetGuest(), LogLevel: matchv1.LogLevel(e.GetLogLevel())}
}

// Side returns the side that a host asks for, or no side if it is drawn by lot.
func Side(wish lobbyv1.Color, mode matchv1.Mode) gamev1.Color {
	switch {
	case wish == lobbyv1.Color_COLOR_BLACK, wish == lobbyv1.Color_COLOR_UNSPECIFIED && mode == matchv1.Mode_MODE_SOLO:
		return gamev1.Color_COLOR_BLACK
	case wish == lobbyv1.Color_COLOR_WHITE:
		return gamev1.Color_COLOR_WHITE
	default:
		return gamev1.Color_COLOR_UNSPECIFIED
	}
}

// Wish is the inverse of [Side].
func Wish(side gamev1.Color) lobbyv1.Color {
	switch side {
	case gamev1.Color_COLOR_BLACK:
		return lobbyv1.Color_COLOR_BLACK
	case gamev1.Color_COLOR_WHITE:
		return lobbyv1.Color_COLOR_WHITE
	default:
		return lobbyv1.Color_COLOR_RANDOM
	}
}
