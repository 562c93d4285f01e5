package livegames

// likeness compares the positions of one game with many others.
type likeness struct {
	// paths has the positions in each disguise.
	paths [disguises][]stones
	// ever has, for each disguise, every stone that any position has.
	ever [disguises]stones
	// most is the most stones in one position.
	most int
}

func newLikeness(path []stones) *likeness {
	l := &likeness{}
	for i := range path {
		l.most = max(l.most, path[i].count)
		for way := range disguises {
			s := path[i].disguised(way)
			l.paths[way], l.ever[way].size = append(l.paths[way], s), s.size
			for side := range s.sides {
				for w, word := range s.sides[side] {
					l.ever[way].sides[side][w] |= word
				}
			}
		}
	}
	return l
}

// resembles reports whether any of the positions, in any disguise, is near another.
func (l *likeness) resembles(live *stones) bool {
	if live.size != l.ever[0].size {
		return false
	}
	for way := range disguises {
		// This rules out nearly every game at once.
		if !mostly(live.shared(&l.ever[way]), live.count) {
			continue
		}
		for i := range l.paths[way] {
			if near(live, &l.paths[way][i]) {
				return true
			}
		}
	}
	return false
}

func mostly(part, whole int) bool { return 3*part >= 2*whole }

// near reports whether a few moves lead from one board to the other, or from a third to
// both. The more stones they have, the more may differ without that being chance.
func near(live, asked *stones) bool {
	shared := live.shared(asked)
	if !mostly(shared, max(live.count, asked.count)) {
		return false
	}
	differing := live.count + asked.count - 2*shared - live.capturedOn(asked) - asked.capturedOn(live)
	return differing <= max(2, live.count/8)
}
