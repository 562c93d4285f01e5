package sgf

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
)

// maxKomi is the largest komi that is taken at its word.
const maxKomi = 150

var halfSigns = regexp.MustCompile(`^(?:½|1/2|[目집]\s*[半반])`)

// fromFox reports a record of the Fox server's, which may name another program first.
func fromFox(nodes []node) bool {
	return len(nodes) > 0 && slices.ContainsFunc(nodes[0], func(p property) bool {
		return p.name == "AP" && strings.HasPrefix(p.simpleText(), "foxwq")
	})
}

// komi reads a komi in points. The Fox server writes hundredths, and under area
// counting gives an even game's komi in stones, each worth two points.
func (r *reader) komi(p property, fox, territory bool) (float64, error) {
	if unstated(p.simpleText()) {
		return 0, nil
	}
	points, rest, ok := cutNumber(strings.Replace(p.simpleText(), "−", "-", 1))
	if halfSigns.MatchString(rest) {
		points, ok = points+math.Copysign(0.5, points), true
	} else if strings.ContainsAny(rest, "0123456789") {
		ok = false
	}
	hundredths := math.Mod(points, 25) == 0 && (fox || math.Abs(points) > maxKomi)
	if hundredths {
		points /= 100
	}
	mayBeStones := hundredths && !territory && 2 <= points && points <= 4
	switch {
	case !ok || math.Abs(points) > maxKomi:
	case math.Abs(math.Mod(points, 0.5)) == 0.25, mayBeStones && fox:
		// Only a komi in stones has quarters.
		points *= 2
	case mayBeStones:
		r.warn(p.at, "%v is read as %v points, but some servers mean %v stones, which is %v points", p, points, points, 2*points)
	case points == 50 && !hundredths:
		r.warn(p.at, "%v is read as %v points, but some servers mean hundredths", p, points)
	}
	if !ok || math.Abs(points) > maxKomi {
		return 0, fmt.Errorf("%v is not a komi: a number from -%d to %d", p, maxKomi, maxKomi)
	}
	return points, nil
}
