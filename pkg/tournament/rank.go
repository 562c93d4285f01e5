package tournament

import (
	"fmt"
	"strconv"
	"strings"
)

// Rank is a strength in stones above 30 kyu: 0 is 30k, 29 is 1k and 30 is 1d.
type Rank int

// The ends of the scale.
const (
	Weakest   Rank = 0
	Strongest Rank = 38

	firstDan Rank = 30
)

// ParseRank reads a rank from "30k" to "9d", in either letter case.
func ParseRank(text string) (Rank, error) {
	for r := Weakest; r <= Strongest; r++ {
		if strings.EqualFold(text, r.String()) {
			return r, nil
		}
	}
	return 0, fmt.Errorf("%q is not a rank from 30k to 9d", text)
}

// String returns the rank as "5k" or "2d".
func (r Rank) String() string {
	if r < firstDan {
		return strconv.Itoa(int(firstDan-r)) + "k"
	}
	return strconv.Itoa(int(r-firstDan)+1) + "d"
}
