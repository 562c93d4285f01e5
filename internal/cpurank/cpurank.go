// Package cpurank is the scale of ranks at which the CPU plays. How the engine
// plays each of them is the bot service's business.
package cpurank

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/rating"
)

// Rank counts up by one for each handicap stone on 19×19. [Dan] is 1d, and the
// kyu ranks are negative: -12 is 12k.
type Rank int

// Dan is the first dan rank.
const Dan Rank = 0

// The ends of the scale, and the ranks that the three levels name.
const (
	Weakest   Rank = -25
	Easy      Rank = -20
	Medium    Rank = -8
	Hard           = Strongest
	Strongest      = Dan + 3
)

func (r Rank) String() string {
	if r < Dan {
		return strconv.Itoa(int(-r)) + "k"
	}
	return strconv.Itoa(int(r-Dan)+1) + "d"
}

// Parse is the inverse of [Rank.String] for the ranks of the scale, in either case.
func Parse(text string) (Rank, error) {
	for r := Weakest; r <= Strongest; r++ {
		if strings.EqualFold(text, r.String()) {
			return r, nil
		}
	}
	return 0, fmt.Errorf("the rank %q is not from %v to 1k, or from 1d to %v", text, Weakest, Strongest)
}

// Clamp returns the nearest rank on the scale.
func (r Rank) Clamp() Rank { return max(Weakest, min(Strongest, r)) }

// Nearest returns the rank on the scale that is nearest to a player's rating.
func Nearest(player rating.Rating) Rank {
	dan, _ := rating.OfRank(Dan.String())
	return (Dan + Rank(math.Floor((player.Value-dan.Value)/rating.Stone+0.5))).Clamp()
}

// OfLevel returns the rank that a level names. The default is medium.
func OfLevel(level gamev1.CpuLevel) Rank {
	switch level {
	case gamev1.CpuLevel_CPU_LEVEL_EASY:
		return Easy
	case gamev1.CpuLevel_CPU_LEVEL_HARD:
		return Hard
	default:
		return Medium
	}
}

// Level returns the level that is nearest to r, or of two the weaker.
func (r Rank) Level() gamev1.CpuLevel {
	switch {
	case 2*r <= Easy+Medium:
		return gamev1.CpuLevel_CPU_LEVEL_EASY
	case 2*r <= Medium+Hard:
		return gamev1.CpuLevel_CPU_LEVEL_MEDIUM
	default:
		return gamev1.CpuLevel_CPU_LEVEL_HARD
	}
}

// Read returns the rank that a request asks for in a field, or else by its level.
func Read(field, text string, level gamev1.CpuLevel) (Rank, error) {
	if text == "" {
		return OfLevel(level), nil
	}
	r, err := Parse(text)
	if err != nil {
		return 0, fault.BadField(field, "rank.outOfScale", "must be from {rank .weakest} to 1k, or from 1d to {rank .strongest}",
			"weakest", Weakest, "strongest", Strongest)
	}
	return r, nil
}
