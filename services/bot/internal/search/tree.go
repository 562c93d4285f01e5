package search

import (
	"cmp"
	"math"
	"slices"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/features"
	"github.com/tengen-go/tengen/services/bot/internal/nn"
)

const (
	// breadth is the most moves that a node keeps. Budgets never reach further.
	breadth = 24
	// exploration weighs the prior against the values found.
	exploration = 1.2
	// An unvisited move is taken to be this much worse than its parent, times
	// the root of the policy already explored.
	firstPlayPenalty = 0.25
	// policyTemperature flattens the priors a little, for a net that is often wrong.
	policyTemperature = 1.1
)

// A node is a move and what is known of the position after it. Sums are from
// the side of the player who made the move.
type node struct {
	move  goban.Point
	prior float32
	// Its children are nodes[first:first+count], by falling prior.
	first, count int32
	// pending counts the visits under way, which steer the rest of a batch elsewhere.
	visits, pending    int32
	utility, lead, win float32
}

func (s *Searcher) children(n int32) []node {
	return s.nodes[s.nodes[n].first:][:s.nodes[n].count]
}

// Playable reports whether c may play at p without filling an eye of its own.
// An eye may be filled to save a chain in atari, since it is lost anyway.
func Playable(b *goban.Board, c goban.Color, p goban.Point) bool {
	if !b.Legal(c, p) {
		return false
	}
	if !features.TrueEye(b, c, p) {
		return true
	}
	for n := range b.Neighbors(p) {
		if b.Liberties(n) == 1 {
			return true
		}
	}
	return false
}

// An option is a move and its prior.
type option struct {
	move  goban.Point
	prior float32
}

// A view is all that a search needs of the net's output.
type view struct {
	// The first count of the options are in use, by falling prior.
	options   [breadth]option
	count     int32
	lead, win float32
}

// digest keeps the likeliest moves that allow accepts. It adds the pass anyway
// if there is nothing else.
func (s *Searcher) digest(q *nn.Query, allow func(goban.Point) bool) view {
	b, moves := &q.Position.Board, s.moves[:0]
	best := float32(math.Inf(-1))
	for p := range b.Points() {
		// Moves far below the best so far cannot matter, and need no sorting.
		if logit := q.Policy[b.Index(p)]; logit > best-9 && Playable(b, q.Position.ToMove, p) && allow(p) {
			moves, best = append(moves, option{p, logit}), max(best, logit)
		}
	}
	if len(moves) == 0 || allow(goban.Pass) {
		moves, best = append(moves, option{goban.Pass, q.Pass}), max(best, q.Pass)
	}
	slices.SortFunc(moves, func(a, b option) int { return cmp.Compare(b.prior, a.prior) })
	moves = moves[:min(len(moves), breadth)]
	var total float32
	for i := range moves {
		moves[i].prior = float32(math.Exp(float64(moves[i].prior-best) / policyTemperature))
		total += moves[i].prior
	}
	v := view{count: int32(len(moves)), lead: q.Lead, win: q.Win}
	for i, o := range moves {
		v.options[i] = option{o.move, o.prior / total}
	}
	return v
}

// expand gives n a child for each option.
func (s *Searcher) expand(n int32, v *view) {
	s.nodes[n].first, s.nodes[n].count = int32(len(s.nodes)), v.count
	for _, o := range v.options[:v.count] {
		s.nodes = append(s.nodes, node{move: o.move, prior: o.prior})
	}
}

// pick returns the child of n that PUCT visits next.
func (s *Searcher) pick(n int32) int32 {
	parent := &s.nodes[n]
	urge := exploration * sqrt(float32(parent.visits+parent.pending-1)-0.9)
	var explored float32
	best, bestScore := 0, float32(math.Inf(-1))
	children := s.children(n)
	for i := range children {
		child := &children[i]
		tries := float32(child.visits + child.pending)
		value := -parent.utility/float32(parent.visits) - firstPlayPenalty*sqrt(explored)
		if child.visits > 0 {
			value = child.utility / float32(child.visits)
		}
		if child.pending > 0 {
			value -= 0.5 * float32(child.pending) / tries
		}
		if score := value + urge*child.prior/(1+tries); score > bestScore {
			best, bestScore = i, score
		}
		if tries == 0 {
			break // The rest are unvisited too, with smaller priors.
		}
		explored += child.prior
	}
	return parent.first + int32(best)
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
