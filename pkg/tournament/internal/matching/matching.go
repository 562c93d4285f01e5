// Package matching splits a set into the pairs of least total cost: a
// minimum-cost perfect matching of a complete graph, which is a maximum-weight
// matching with the signs turned. It is Edmonds' primal-dual blossom algorithm,
// growing one alternating tree at a time, in O(n³) time and O(n²) memory.
package matching

const none = -1

// Cheapest returns the partner of each of n vertices, where n is even. cost is
// asked once for each u < v. Each part of a cost, times 4n, must fit an int64.
func Cheapest(n int, cost func(u, v int) Cost) []int {
	if n%2 != 0 {
		panic("matching: an odd number of vertices has no perfect matching")
	}
	s := &solver{
		costs: make([][]Cost, n), potential: make([]Cost, n), mate: make([]int, n), top: make([]*blossom, n), leaf: make([]blossom, n),
		closest: make([]int, n), closestSlack: make([]Cost, n),
	}
	for v := range n {
		s.costs[v], s.mate[v] = make([]Cost, n), none
		s.leaf[v] = blossom{base: v, vertices: []int{v}}
		s.top[v] = &s.leaf[v]
		for u := range v {
			c := cost(u, v)
			// Doubled costs keep every potential a whole number.
			s.costs[u][v], s.costs[v][u] = c.Plus(c), c.Plus(c)
		}
	}
	s.matchGreedily()
	for v := range n {
		if s.mate[v] == none {
			s.augmentFrom(v)
		}
	}
	return s.mate
}

// solver keeps two things true. No edge between two top-level blossoms has
// negative slack, and every matched edge has none. Once every vertex is matched,
// these prove that no matching is cheaper.
type solver struct {
	costs [][]Cost
	// potential is a vertex's dual variable plus those of the blossoms around it.
	potential []Cost
	mate      []int
	// top is the outermost blossom around each vertex, and leaf the vertex alone.
	top  []*blossom
	leaf []blossom
	// closest is, for a vertex that is not outer, the outer vertex with the least
	// slack to it.
	closest      []int
	closestSlack []Cost
}

// edge joins two vertices. Which is which matters to its holder.
type edge struct{ from, to int }

func (e edge) reversed() edge { return edge{e.to, e.from} }

func (s *solver) slack(u, v int) Cost {
	return s.costs[u][v].minus(s.potential[u]).minus(s.potential[v])
}

// matchGreedily sets feasible potentials, and matches the pairs that they make
// tight. It leaves few trees to grow.
func (s *solver) matchGreedily() {
	for v := range s.mate {
		_, least := s.tightest(v, func(u int) Cost { return s.costs[v][u] })
		s.potential[v] = least.half()
	}
	for v := range s.mate {
		if s.mate[v] != none {
			continue
		}
		u, least := s.tightest(v, func(u int) Cost { return s.slack(v, u) })
		s.potential[v] = s.potential[v].Plus(least)
		if s.mate[u] == none {
			s.mate[u], s.mate[v] = v, u
		}
	}
}

// tightest returns the other vertex of least measure, an unmatched one if it can.
func (s *solver) tightest(v int, measure func(u int) Cost) (best int, least Cost) {
	best = none
	for u := range s.mate {
		if u == v {
			continue
		}
		if m := measure(u); best == none || m.Less(least) || m == least && s.mate[best] != none {
			best, least = u, m
		}
	}
	return best, least
}
