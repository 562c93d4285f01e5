package matching

import "slices"

// blossom is a vertex, or an odd cycle of blossoms that acts as one.
type blossom struct {
	parent *blossom
	// children is the cycle, from the child that holds the base. links[i] goes
	// from child i to the next, and is matched when i is odd.
	children []*blossom
	links    []edge
	vertices []int
	// base is the one vertex that is not matched inside the blossom.
	base int
	dual Cost
	// nearest is, for each vertex outside, the one inside with the least slack to
	// it. The potentials inside all move together, so it never changes.
	nearest []int

	label label
	// entry is the edge from the blossom's parent in the tree.
	entry edge
	// closest is an outer blossom's tightest edge to those that were outer before it.
	closest edge
}

func (b *blossom) nearestTo(v int) int {
	if b.children == nil {
		return b.base
	}
	return b.nearest[v]
}

// childWith returns the place in a blossom's cycle of the child that holds a vertex.
func (s *solver) childWith(b *blossom, v int) int {
	child := &s.leaf[v]
	for child.parent != b {
		child = child.parent
	}
	return slices.Index(b.children, child)
}

// shrink makes a blossom of the cycle that an edge between outer blossoms closes.
func (s *solver) shrink(e edge) {
	down, up := s.pathToRoot(s.top[e.from]), s.pathToRoot(s.top[e.to])
	var stem *blossom
	for len(down) > 0 && len(up) > 0 && down[len(down)-1] == up[len(up)-1] {
		stem, down, up = up[len(up)-1], down[:len(down)-1], up[:len(up)-1]
	}
	b := &blossom{children: []*blossom{stem}, base: stem.base, nearest: make([]int, len(s.top))}
	for _, child := range slices.Backward(down) {
		b.children, b.links = append(b.children, child), append(b.links, child.entry)
	}
	b.links = append(b.links, e)
	for _, child := range up {
		b.children, b.links = append(b.children, child), append(b.links, child.entry.reversed())
	}
	for i, child := range b.children {
		child.parent, b.vertices = b, append(b.vertices, child.vertices...)
		for v := range b.nearest {
			if u := child.nearestTo(v); i == 0 || s.slack(u, v).Less(s.slack(b.nearest[v], v)) {
				b.nearest[v] = u
			}
		}
	}
	for _, v := range b.vertices {
		s.top[v] = b
	}
	s.makeOuter(b, stem.entry)
}

// expand replaces an inner blossom by its children. Those on the even way round
// from its entry to its base stay in the tree.
func (s *solver) expand(b *blossom) {
	first := s.childWith(b, b.entry.to)
	for _, child := range b.children {
		child.parent, child.label = nil, free
		for _, v := range child.vertices {
			s.top[v] = child
		}
	}
	b.children[first].label, b.children[first].entry = inner, b.entry
	for i, step := range b.wayToBase(first) {
		if i%2 == 0 {
			s.makeOuter(step.to, step.link)
		} else {
			step.to.label, step.to.entry = inner, step.link
		}
	}
}

// rebase changes the matching inside a blossom so that v is its base.
func (s *solver) rebase(b *blossom, v int) {
	if b.base == v {
		return
	}
	first := s.childWith(b, v)
	s.rebase(b.children[first], v)
	for i, step := range b.wayToBase(first) {
		if i%2 == 1 {
			s.match(step.from, step.to, step.link)
		}
	}
	b.children = slices.Concat(b.children[first:], b.children[:first])
	b.links = slices.Concat(b.links[first:], b.links[:first])
	b.base = v
}

// step goes from one child of a blossom to the next.
type step struct {
	from, to *blossom
	link     edge
}

// wayToBase returns the even number of steps from a child to the one that holds
// the base. The first is over a matched edge.
func (b *blossom) wayToBase(first int) []step {
	var way []step
	if first%2 == 1 {
		for i := first; i < len(b.children); i++ {
			way = append(way, step{b.children[i], b.children[(i+1)%len(b.children)], b.links[i]})
		}
		return way
	}
	for i := first; i > 0; i-- {
		way = append(way, step{b.children[i], b.children[i-1], b.links[i-1].reversed()})
	}
	return way
}
