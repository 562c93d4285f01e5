package scoring

import "github.com/tengen-go/tengen/pkg/goban"

// enclosed returns the open points from which only c's live stones can be reached.
func (g *grid) enclosed(c goban.Color) set {
	return g.open().and(g.flood(g.live(c), g.open())).minus(g.flood(g.live(c.Opponent()), g.open()))
}

// territory returns c's Japanese territory, and c's live stones that are in seki.
func (g *grid) territory(c goban.Color) (territory, seki set) {
	territory = g.enclosed(c)
	for _, group := range g.groups(c) {
		if group.eyeCount() < 2 {
			seki = seki.or(group.body.and(g.live(c)))
			territory = territory.minus(group.body)
		} else {
			territory = territory.minus(group.pointsToFill())
		}
	}
	return territory, seki
}

// widestGap is the most stones that sealing a border may take for it to count
// as left open by mistake, and not as a game that is simply unfinished.
const widestGap = 3

// unsealed returns the points where a side could close off more territory than
// it would spend stones on.
func (g *grid) unsealed() (gaps set) {
	neutral := g.open().minus(g.enclosed(goban.Black)).minus(g.enclosed(goban.White))
	for _, c := range players {
		front := neutral.and(g.beside(g.live(c.Opponent())))
		for _, behind := range g.pieces(neutral.minus(front)) {
			gap := g.beside(behind).and(front)
			if g.beside(behind).meets(g.live(c)) && gap.size() <= widestGap && behind.size() > gap.size() {
				gaps = gaps.or(gap)
			}
		}
	}
	return gaps
}
