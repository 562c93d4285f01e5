package scoring

import "github.com/tengen-go/tengen/pkg/goban"

// group is live stones that stand or fall together, with the space around them.
//
// The players have agreed that it lives. What is left to judge is how: by two
// eyes, or else in seki. That is done from shape alone, with no reading, and
// gives the group the benefit of any doubt. The approach (eyes that need not
// be sealed yet, false eyes found by connection) is that of David Wu's goscorer.
type group struct {
	*grid
	color goban.Color
	body  set // the stones, their eye spaces and the neutral points that link them
	eyes  []eye
	// falsePoints are the ends of eye spaces that alone hold parts of the
	// body together, so that an atari may force the owner to fill them.
	falsePoints set
}

func (g *grid) groups(c goban.Color) []*group {
	theirGates := g.gates(c.Opponent())
	ours, theirs := g.reach(c, theirGates), g.reach(c.Opponent(), g.gates(c))
	home := ours.minus(theirs).and(g.open())
	var groups []*group
	for _, body := range g.pieces(ours.minus(theirGates)) {
		gr := &group{grid: g, color: c, body: body}
		spaces := g.pieces(home.and(body))
		for _, space := range spaces {
			gr.falsePoints = gr.falsePoints.or(space.where(func(i int) bool {
				return g.degree(i, space) <= 1 && len(gr.partsHeldBy(i, home)) > 1
			}))
		}
		for _, space := range spaces {
			gr.eyes = append(gr.eyes, gr.judgeEye(space))
		}
		groups = append(groups, gr)
	}
	return groups
}

// partsHeldBy returns the parts that the body falls into without the point i,
// of those that touch i with a stone or an eye space.
func (gr *group) partsHeldBy(i int, spaces set) []set {
	var parts []set
	sides := gr.neighbors(i).and(gr.live(gr.color).or(spaces))
	for side := range sides.all() {
		if sides.has(side) {
			part := gr.flood(only(side), gr.body.minus(only(i)))
			parts, sides = append(parts, part), sides.minus(part)
		}
	}
	return parts
}

func (gr *group) eyeCount() (count int) {
	for _, e := range gr.eyes {
		count += e.worth
	}
	return count
}

// pointsToFill returns the false points that hold on stones with no eye of
// their own. The owner must connect there in the end, so they are no territory.
func (gr *group) pointsToFill() set {
	var spaces, trueEyes set
	for _, e := range gr.eyes {
		spaces = spaces.or(e.space)
		if e.worth > 0 {
			trueEyes = trueEyes.or(e.space.minus(gr.falsePoints))
		}
	}
	fill := gr.falsePoints.where(func(i int) bool {
		for _, part := range gr.partsHeldBy(i, spaces) {
			if !part.meets(trueEyes) && part.and(gr.neighbors(i)).meets(gr.live(gr.color)) {
				return true
			}
		}
		return false
	})
	// A stone thrown in on such a point costs another move to capture.
	return fill.or(gr.beside(fill.and(gr.dead)))
}
