package rating

import (
	"math"
	"strconv"
)

// Stone is the width of a rank in rating points, and so the worth of one
// handicap stone on 19×19.
const Stone = 100

const (
	firstDan    = 2100
	weakestKyu  = 30
	highestDan  = 9
	settledUpTo = 150
)

// Rank returns the nearest rank from "30k" to "9d". 2100 is "1d", 2000 is "1k".
func (r Rating) Rank() string {
	aboveFirstDan := int(math.Floor((r.Value-firstDan)/Stone + 0.5))
	if aboveFirstDan < 0 {
		return strconv.Itoa(min(-aboveFirstDan, weakestKyu)) + "k"
	}
	return strconv.Itoa(min(aboveFirstDan+1, highestDan)) + "d"
}

// OfRank returns the rating of a player who has played no game, and says that they
// have a rank from "30k" to "9d". It reports whether there is such a rank.
func OfRank(rank string) (Rating, bool) {
	r := New()
	for r.Value = firstDan - weakestKyu*Stone; r.Value < firstDan+highestDan*Stone; r.Value += Stone {
		if r.Rank() == rank {
			return r, true
		}
	}
	return New(), false
}

// Provisional reports whether too few games stand behind the rating to trust
// its rank: the deviation is above 150.
func (r Rating) Provisional() bool { return r.Deviation > settledUpTo }
