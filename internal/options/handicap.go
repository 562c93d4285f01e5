package options

import (
	"cmp"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/wire"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/rating"
)

// MostHandicap is the largest handicap of any board.
const MostHandicap = 9

// MostStones returns the largest fixed handicap of a board. 1 means no stones.
func MostStones(boardSize int) int {
	for stones := MostHandicap; stones > 1; stones-- {
		if _, err := goban.HandicapPoints(boardSize, stones); err == nil {
			return stones
		}
	}
	return 1
}

// Fair returns a copy of settings with the handicap and the komi for a Black who is so
// many ranks weaker, and with no more stones than ceiling.
func Fair(s *matchv1.Settings, ranks, ceiling int) *matchv1.Settings {
	s = proto.CloneOf(s)
	rules, _ := wire.ReadRules(s.GetRules())
	size := int(cmp.Or(s.GetBoardSize(), 19))
	start := rating.Fair(ranks, size, min(ceiling, MostStones(size)), rules)
	s.Handicap, s.Komi = int32(start.Handicap), new(float32(start.Komi))
	return s
}
