package sgf

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/tengen-go/tengen/pkg/words"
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
func (r *reader) komi(p property, fox, territory bool) (points float64, inStones bool, err error) {
	if unstated(p.simpleText()) {
		return 0, false, nil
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
	case hasQuarter(points), mayBeStones && fox:
		// Only a komi in stones has quarters.
		points, inStones = 2*points, true
	case mayBeStones:
		r.warn(p.at, words.Error("sgf.komiInStones",
			"{.property} is read as {.points} points, but some servers mean {.points} stones, which is {.doubled} points",
			"property", p, "points", points, "doubled", 2*points))
	case points == 50 && !hundredths:
		r.warn(p.at, words.Error("sgf.komiInHundredths", "{.property} is read as {.points} points, but some servers mean hundredths",
			"property", p, "points", points))
	}
	if !ok || math.Abs(points) > maxKomi {
		return 0, false, words.Error("sgf.badKomi", "{.property} is not a komi: a number from -{.max} to {.max}", "property", p, "max", maxKomi)
	}
	return points, inStones, nil
}

// inPoints respells a result whose margin is in stones, as one with a quarter is. A
// margin follows the unit of its komi, except that a komi with a quarter of a stone
// always leaves one in the margin.
func inPoints(result string, komi float64, komiInStones bool) string {
	winner, how, _ := strings.Cut(result, "+")
	margin, rest, ok := cutNumber(how)
	if ok && rest == "" && (hasQuarter(margin) || komiInStones && !hasQuarter(komi/2)) {
		return winner + "+" + formatNumber(2*margin)
	}
	return result
}

func hasQuarter(number float64) bool { return math.Abs(math.Mod(number, 0.5)) == 0.25 }
