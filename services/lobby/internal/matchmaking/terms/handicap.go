package terms

import (
	"math"

	"github.com/tengen-go/tengen/internal/options"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/rating"
)

// AutoHandicap returns settings, which have their defaults applied, with the handicap and
// komi that suit two players, and the side of the first. gap is the second's rating
// less the first's. Players of one rank get the usual game, and draw lots.
func AutoHandicap(s *matchv1.Settings, gap float64) (*matchv1.Settings, gamev1.Color) {
	s = options.Fair(s, int(math.Round(math.Abs(gap)/rating.Stone)), options.MostHandicap)
	switch {
	case s.GetHandicap() == 0:
		return s, gamev1.Color_COLOR_UNSPECIFIED
	case gap > 0:
		return s, gamev1.Color_COLOR_BLACK
	default:
		return s, gamev1.Color_COLOR_WHITE
	}
}
