// Package terms carries the options and the players of a match that is yet to
// start between the API and the store.
package terms

import (
	"github.com/tengen-go/tengen/internal/wire"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// Speed returns the pace of a match with settings that the match service has taken.
func Speed(s *matchv1.Settings) clockv1.Speed {
	c, _ := wire.ReadTimeControl(s.GetTimeControl())
	return wire.Speed(c.Speed())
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
