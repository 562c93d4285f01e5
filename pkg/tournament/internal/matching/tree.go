package matching

// label is a top-level blossom's part in the tree that is being grown.
type label uint8

const (
	free  label = iota // not in the tree
	outer              // an even number of edges from the root
	inner              // an odd number
)

// augmentFrom grows a tree from an unmatched vertex until it reaches another,
// and then matches both.
func (s *solver) augmentFrom(root int) {
	for v, b := range s.top {
		b.label, s.closest[v] = free, none
	}
	s.makeOuter(s.top[root], edge{none, none})
	for {
		v, delta := s.nextEvent()
		s.raiseDuals(delta)
		switch b := s.top[v]; {
		case b.label == outer:
			s.shrink(b.closest)
		case b.label == inner:
			s.expand(b)
		case s.mate[b.base] == none:
			s.augment(edge{s.closest[v], v})
			return
		default:
			b.label, b.entry = inner, edge{s.closest[v], v}
			partner := s.mate[b.base]
			s.makeOuter(s.top[partner], edge{b.base, partner})
		}
	}
}

// nextEvent returns how far the duals can move, and the vertex that stops them:
// a free one whose edge to the tree gets tight, one of an outer blossom whose
// edge to another does, or one of an inner blossom whose dual reaches zero.
func (s *solver) nextEvent() (vertex int, delta Cost) {
	vertex = none
	for v, b := range s.top {
		var room Cost
		switch {
		case b.label == free:
			room = s.closestSlack[v]
		case v != b.base:
			continue
		case b.label == outer && b.closest.from != none:
			room = s.slack(b.closest.from, b.closest.to).half()
		case b.label == inner && b.children != nil:
			room = b.dual
		default:
			continue
		}
		if vertex == none || room.Less(delta) || room == delta && s.mate[v] == none && b.label == free {
			vertex, delta = v, room
		}
	}
	return vertex, delta
}

func (s *solver) raiseDuals(delta Cost) {
	if delta == (Cost{}) {
		return
	}
	for v, b := range s.top {
		change := delta
		switch b.label {
		case free:
			s.closestSlack[v] = s.closestSlack[v].minus(delta)
			continue
		case inner:
			change = Cost{}.minus(delta)
		}
		s.potential[v] = s.potential[v].Plus(change)
		if v == b.base {
			b.dual = b.dual.Plus(change)
		}
	}
}

// makeOuter puts a blossom in the tree, and notes its edges to all the others.
func (s *solver) makeOuter(b *blossom, entry edge) {
	b.label, b.entry, b.closest = outer, entry, edge{none, none}
	var least Cost
	for v, other := range s.top {
		if other == b {
			continue
		}
		u := b.nearestTo(v)
		switch slack := s.slack(u, v); {
		case other.label == outer:
			if b.closest.from == none || slack.Less(least) {
				b.closest, least = edge{u, v}, slack
			}
		case s.closest[v] == none || slack.Less(s.closestSlack[v]):
			s.closest[v], s.closestSlack[v] = u, slack
		}
	}
}

// pathToRoot returns a blossom of the tree and its ancestors.
func (s *solver) pathToRoot(b *blossom) []*blossom {
	path := []*blossom{b}
	for b.entry.from != none {
		b = s.top[b.entry.from]
		path = append(path, b)
	}
	return path
}

// augment flips the path from the root over an edge to an unmatched vertex.
func (s *solver) augment(e edge) {
	for {
		b := s.top[e.from]
		s.match(s.top[e.to], b, e.reversed())
		if b.entry.from == none {
			return
		}
		e = s.top[b.entry.from].entry
	}
}

// match matches an edge from blossom a to blossom b, whose ends become their bases.
func (s *solver) match(a, b *blossom, e edge) {
	s.rebase(a, e.from)
	s.rebase(b, e.to)
	s.mate[e.from], s.mate[e.to] = e.to, e.from
}
