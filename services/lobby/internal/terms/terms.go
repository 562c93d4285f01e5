// Package terms carries the options and the players of a match that is yet to
// start between the API and the store.
package terms

import (
	"crypto/sha256"
	"encoding/hex"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/options"
	"github.com/tengen-go/tengen/internal/wire"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/timecontrol"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

// Offer is a stored challenge or ticket.
type Offer interface {
	GetSettings() *matchv1.Settings
	GetTerms() *stored.Terms
}

// Of returns the settings of an offer, in whichever format it was stored.
func Of(o Offer) *matchv1.Settings {
	if o.GetSettings() != nil {
		return o.GetSettings()
	}
	t := o.GetTerms()
	return &matchv1.Settings{
		Mode: matchv1.Mode_MODE_ONLINE, BoardSize: t.GetBoardSize(), Rules: gamev1.Rules(t.GetRules()), Komi: new(t.GetKomi()),
		Handicap: t.GetHandicap(), KoRule: gamev1.KoRule(t.GetKoRule()), TimeControl: wire.TimeControl(control(t)),
		OnTimeout: matchv1.TimeoutAction(t.GetOnTimeout()), CpuLevel: gamev1.CpuLevel_CPU_LEVEL_MEDIUM,
		Rated: t.GetRated(), Private: t.GetPrivate(),
	}
}

// Speed returns the pace of a match with settings that the match service has taken.
func Speed(s *matchv1.Settings) clockv1.Speed {
	c, _ := wire.ReadTimeControl(s.GetTimeControl())
	return wire.Speed(c.Speed())
}

// Pool names the shared index of the tickets that want a game with these settings.
// It depends only on the options that a ticket can ask for.
func Pool(s *matchv1.Settings) string {
	// A message with no text in it cannot fail to encode.
	wanted, _ := proto.MarshalOptions{Deterministic: true}.Marshal(options.Into(&lobbyv1.CreateTicketRequest{}, s))
	digest := sha256.Sum256(wanted)
	return "pool " + hex.EncodeToString(digest[:16])
}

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
func Side(requested lobbyv1.Color, mode matchv1.Mode) gamev1.Color {
	switch {
	case requested == lobbyv1.Color_COLOR_BLACK, requested == lobbyv1.Color_COLOR_UNSPECIFIED && mode == matchv1.Mode_MODE_SOLO:
		return gamev1.Color_COLOR_BLACK
	case requested == lobbyv1.Color_COLOR_WHITE:
		return gamev1.Color_COLOR_WHITE
	default:
		return gamev1.Color_COLOR_UNSPECIFIED
	}
}

// Requested is the inverse of [Side].
func Requested(side gamev1.Color) lobbyv1.Color {
	switch side {
	case gamev1.Color_COLOR_BLACK:
		return lobbyv1.Color_COLOR_BLACK
	case gamev1.Color_COLOR_WHITE:
		return lobbyv1.Color_COLOR_WHITE
	default:
		return lobbyv1.Color_COLOR_RANDOM
	}
}
