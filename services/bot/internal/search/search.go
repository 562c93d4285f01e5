// Package search looks ahead by PUCT: a tree search in which the net proposes
// the moves and values the positions.
package search

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/features"
	"github.com/tengen-go/tengen/services/bot/internal/nn"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

// scoreWeight is how much points matter beside winning, which is worth ±1. It
// keeps play purposeful when the game is as good as decided.
const scoreWeight = 0.6

// Request says what to search.
type Request struct {
	// Root is the position, already evaluated.
	Root *nn.Query
	// Allow says which first moves may be chosen, the pass included.
	Allow func(goban.Point) bool
	// Remaining returns how many more visits may follow those done. It is asked
	// again and again, so a budget can run on time or shrink.
	Remaining func(done int) int
}

// Candidate is a first move, with the mover's prospects after it.
type Candidate struct {
	Move   goban.Point
	Prior  float32
	Visits int
	// These are means, and zero for a move that was never visited.
	Utility, Lead, Win float32
}

// Searcher reuses its memory from one search to the next. It is not safe for
// concurrent use.
type Searcher struct {
	evaluator *nn.Evaluator
	cache     *cache
	nodes     []node
	moves     [features.MaxPoints + 1]option
	// leaves is the batch under way. Those that the cache lacks are asked, each with a query.
	leaves  []leaf
	asked   []*leaf
	queries []nn.Query
	// par is the lead, for each colour, around which points matter most.
	par [3]float32
}

// A leaf is the end of a path from the root.
type leaf struct {
	path     []int32
	position position.Position
	view     view
}

// New returns a searcher that evaluates with e.
func New(e *nn.Evaluator) *Searcher {
	most := e.BatchSize(9)
	return &Searcher{evaluator: e, cache: &shared, leaves: make([]leaf, most), asked: make([]*leaf, most), queries: make([]nn.Query, most)}
}

// Search returns at least one candidate, the best first. It stops early when
// the rest of the budget could not change which has most visits. The only error is ctx's.
func (s *Searcher) Search(ctx context.Context, r Request) ([]Candidate, error) {
	root := &r.Root.Position
	s.par[root.ToMove], s.par[root.ToMove.Opponent()] = r.Root.Lead, -r.Root.Lead
	s.nodes = append(s.nodes[:0], node{pending: 1})
	first := s.digest(r.Root, r.Allow)
	s.expand(0, &first)
	s.backUp([]int32{0}, root, &first)

	for {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		done := int(s.nodes[0].visits) - 1
		left := r.Remaining(done)
		if left <= 0 || s.margin() > left {
			return s.Candidates(), nil
		}
		s.visit(root, min(left, s.evaluator.BatchSize(root.Board.Size())))
	}
}

// margin returns by how many visits the first choice leads the second.
func (s *Searcher) margin() int {
	var first, second int32
	for _, child := range s.children(0) {
		first, second = max(first, child.visits), max(second, min(first, child.visits))
	}
	return int(first - second)
}

// visit adds up to count leaves to the tree, in one batch.
func (s *Searcher) visit(root *position.Position, count int) {
	found, unknown := 0, 0
	for ; found < count && s.descend(root, &s.leaves[found]); found++ {
		l := &s.leaves[found]
		key := keyOf(&l.position)
		if !s.cache.get(key, &l.view) {
			// The symmetry follows from the position, so the cache never changes an answer.
			s.queries[unknown].Position, s.queries[unknown].Symmetry = l.position, int(key>>32%nn.Symmetries)
			s.asked[unknown] = l
			unknown++
		}
	}
	s.evaluator.Evaluate(s.queries[:unknown])
	for i, l := range s.asked[:unknown] {
		l.view = s.digest(&s.queries[i], anyMove)
		s.cache.put(keyOf(&l.position), &l.view)
	}
	for i := range found {
		l := &s.leaves[i]
		// Two passes end the game, so such a leaf stays a leaf.
		if l.position.Passes < 2 {
			s.expand(l.path[len(l.path)-1], &l.view)
		}
		s.backUp(l.path, &l.position, &l.view)
	}
}

func anyMove(goban.Point) bool { return true }

// descend walks to a leaf and records it in l. It reports
// false if the batch has that leaf already.
func (s *Searcher) descend(root *position.Position, l *leaf) bool {
	pos, path := &l.position, append(l.path[:0], 0)
	*pos = *root
	n := int32(0)
	for s.nodes[n].pending++; s.nodes[n].count > 0; s.nodes[n].pending++ {
		n = s.pick(n)
		path = append(path, n)
		_ = pos.Play(s.nodes[n].move) // The tree holds only legal moves.
	}
	l.path = path
	if s.nodes[n].pending == 1 {
		return true
	}
	for _, n := range path {
		s.nodes[n].pending--
	}
	return false
}

func (s *Searcher) backUp(path []int32, pos *position.Position, v *view) {
	gain := float64(v.lead-s.par[pos.ToMove]) / (0.7 * float64(pos.Board.Size()))
	utility, lead, win := 2*v.win-1+scoreWeight*float32(math.Atan(gain)), v.lead, v.win
	for _, index := range slices.Backward(path) {
		utility, lead, win = -utility, -lead, 1-win
		n := &s.nodes[index]
		n.visits, n.pending = n.visits+1, n.pending-1
		n.utility, n.lead, n.win = n.utility+utility, n.lead+lead, n.win+win
	}
}

// Candidates returns the first moves of the search so far, the best first. It
// may be called from [Request.Remaining].
func (s *Searcher) Candidates() []Candidate {
	all := make([]Candidate, s.nodes[0].count)
	for i, n := range s.children(0) {
		visits := float32(max(1, n.visits))
		all[i] = Candidate{n.move, n.prior, int(n.visits), n.utility / visits, n.lead / visits, n.win / visits}
	}
	// Utility breaks ties, and the stable sort leaves unvisited moves by prior.
	slices.SortStableFunc(all, func(a, b Candidate) int {
		return cmp.Or(cmp.Compare(b.Visits, a.Visits), cmp.Compare(b.Utility, a.Utility))
	})
	// A small budget can find the best move too late for it to catch up in visits.
	best := 0
	for i, c := range all {
		if c.Visits > max(1, all[0].Visits/8) && c.merit() > all[best].merit() {
			best = i
		}
	}
	chosen := all[best]
	copy(all[1:], all[:best])
	all[0] = chosen
	return all
}

// merit is the utility, with a little more for a move that is better tested.
func (c Candidate) merit() float64 { return float64(c.Utility) + 0.05*math.Log(float64(c.Visits)) }

// Line returns a candidate's move, and then the most visited move at each turn.
func (s *Searcher) Line(first goban.Point) (line []goban.Point) {
	roots := s.children(0)
	n := roots[slices.IndexFunc(roots, func(n node) bool { return n.move == first })]
	for n.visits > 0 {
		if line = append(line, n.move); n.count == 0 {
			break
		}
		n = slices.MaxFunc(s.nodes[n.first:][:n.count], func(a, b node) int { return cmp.Compare(a.visits, b.visits) })
	}
	return line
}
