package tournament

import (
	"cmp"
	"fmt"
	"strconv"
)

// wallLine is a standing, with a cell for each round.
type wallLine struct {
	Standing
	rounds []string
}

// wallList shows a game that was not played as a round with no opponent.
func (t *Tournament) wallList(played func(*Game) bool) []wallLine {
	cards := t.cards()
	lines, lineOf := make([]wallLine, len(cards)), make([]int, len(cards))
	for i, s := range t.standings(cards) {
		lines[i].Standing, lineOf[s.Player] = s, i+1
	}
	sign := map[float64]string{0: "-", 0.5: "=", 1: "+"}
	for i := range lines {
		c := cards[lines[i].Player]
		for r, g := range c.games {
			var cell string
			switch {
			case c.byes[r]:
				cell = "0" + sign[t.ByePoints]
			case g == nil:
				cell = "0" + sign[t.AbsentPoints]
			case !played(g) || g.Result == NoResult:
				cell = "0" + sign[g.points(c.player)]
			default:
				result, color := sign[g.points(c.player)], "b"
				if g.Result == Undecided {
					result = "?"
				}
				if g.White == c.player {
					color = "w"
				}
				cell = fmt.Sprintf("%d%s/%s%d", lineOf[g.opponent(c.player)], result, color, cmp.Or(g.Handicap, t.FixedHandicap))
			}
			lines[i].rounds = append(lines[i].rounds, cell)
		}
	}
	return lines
}

func number(points float64) string { return strconv.FormatFloat(points, 'f', -1, 64) }
