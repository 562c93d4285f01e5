package scoring

import "github.com/tengen-go/tengen/pkg/goban"

// reach returns c's live stones and the open points they can run to. The
// opponent's gates can be entered but not passed.
func (g *grid) reach(c goban.Color, theirGates set) set {
	free := g.flood(g.live(c), g.open().minus(theirGates))
	return free.or(g.beside(free).and(g.open()))
}

// gates returns the empty points where c can answer a push with a block, so
// that players need not fill them for their groups to be judged rightly.
func (g *grid) gates(c goban.Color) set {
	return g.stones[goban.Empty].where(func(i int) bool {
		p := only(i)
		vertical, horizontal := g.north(p).or(g.south(p)), g.west(p).or(g.east(p))
		return g.stopsPush(c, p, vertical, g.west) || g.stopsPush(c, p, vertical, g.east) ||
			g.stopsPush(c, p, horizontal, g.north) || g.stopsPush(c, p, horizontal, g.south)
	})
}

// stopsPush reports whether p lies between c's stones, or a stone and the
// edge, with nothing ahead to help an opponent who pushes through.
func (g *grid) stopsPush(c goban.Color, p, posts set, ahead func(set) set) bool {
	own := g.live(c)
	hostile := g.live(c.Opponent()).or(g.stones[c].and(g.dead))
	if posts.empty() || !posts.minus(own).empty() || ahead(p).empty() || ahead(p.or(posts)).meets(hostile) {
		return false
	}
	// A push that has already been prepared takes a backed-up post to stop.
	return !g.beside(p).meets(hostile) || ahead(posts).meets(own)
}
