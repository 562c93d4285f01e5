package scoring

import "github.com/tengen-go/tengen/pkg/goban"

// Fates compares a board that was counted with the board after play resumed, on
// which the chains of the stones in dead are marked dead. If that play moved no
// border, and so only showed which groups are dead, it returns the dead stones of
// the counted board. Counting those makes the proof cost nothing.
//
// Stones on neutral points move no border, and neither do stones in a side's own
// territory, or dead ones in the opponent's.
func Fates(counted, resumed *goban.Board, dead []goban.Point) (deadBefore []goban.Point, sameBorders bool) {
	after, err := markedGrid(resumed, dead)
	if err != nil || counted.Size() != resumed.Size() {
		return nil, false
	}
	before := gridOf(counted)
	for _, c := range players {
		own, lost := after.area(c), after.area(c.Opponent()).or(after.stones[c].and(after.dead))
		for _, chain := range before.pieces(before.stones[c]) {
			switch {
			case chain.minus(own).empty() && !chain.meets(lost):
			case chain.minus(lost).empty():
				before.dead = before.dead.or(chain)
			default:
				return nil, false
			}
		}
	}
	for _, c := range players {
		if had := before.area(c); !had.minus(after.area(c)).empty() || !after.enclosed(c).minus(had).empty() {
			return nil, false
		}
	}
	return points(counted, before.dead), true
}

// area returns c's live stones and the points that they enclose.
func (g *grid) area(c goban.Color) set { return g.live(c).or(g.enclosed(c)) }
