package terms

import (
	"math"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/wire"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/rating"
)

// MostStones returns the largest fixed handicap of a board. 1 means no stones.
func MostStones(boardSize int) int {
	for stones := 9; stones > 1; stones-- {
		if _, err := goban.HandicapPoints(boardSize, stones); err == nil {
			return stones
		}
	}
	return 1
}

// AutoHandicap returns settings, which have their defaults applied, with the handicap and
// komi that suit two players, and the side of the first. gap is the second's rating
// less the first's. Players of one rank get the usual game, and draw lots.
func AutoHandicap(s *matchv1.Settings, gap float64) (*matchv1.Settings, gamev1.Color) {
	s = proto.CloneOf(s)
	rules, _ := wire.ReadRules(s.GetRules())
	size := int(s.GetBoardSize())
	start := rating.Fair(int(math.Round(math.Abs(gap)/rating.Stone)), size, MostStones(size), rules)
	s.Handicap, s.Komi = int32(start.Handicap), new(float32(start.Komi))
	switch {
	case start.Handicap == 0:
		return s, gamev1.Color_COLOR_UNSPECIFIED
	case gap > 0:
		return s, gamev1.Color_COLOR_BLACK
	default:
		return s, gamev1.Color_COLOR_WHITE
	}
}
