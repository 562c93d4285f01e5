package engine

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/nn"
	"github.com/tengen-go/tengen/services/bot/internal/position"
	"github.com/tengen-go/tengen/services/bot/internal/search"
)

const (
	// decided is the ownership from which even a novice knows whose a point is.
	decided = 0.9
	// largestEye is the most points that are taken for an eye, and not for a territory.
	largestEye = 8
)

// slackMove plays as a weaker person does: any move that looks good enough beside
// the best, and most likely one near the last two moves. So every move is a little
// small or slow, and the less obvious a move is, the sooner it is missed. Nothing
// is played that looks worse than the slack allows.
func slackMove(root *nn.Query, best goban.Point, slack float64, allow func(goban.Point) bool, rng *rand.Rand) goban.Point {
	pos := &root.Position
	b := &pos.Board
	if !b.Contains(best) {
		return best
	}
	least := root.Policy[b.Index(best)] - float32(slack)
	chosen, total := best, 0.0
	for p := range b.Points() {
		if p != best && (root.Policy[b.Index(p)] < least || !search.Playable(b, pos.ToMove, p) || !allow(p) || senseless(root, p)) {
			continue
		}
		weight := attention(pos, p)
		if total += weight; rng.Float64()*total < weight {
			chosen = p
		}
	}
	return chosen
}

// attention is how much a point draws the eye. One that is four lines from the
// nearer of the last two moves draws an eighth as much as one beside it.
func attention(pos *position.Position, p goban.Point) float64 {
	size := pos.Board.Size()
	squared := 2 * size * size
	for _, last := range pos.Recent[:2] {
		if pos.Board.Contains(last) {
			dx, dy := p.X()-last.X(), p.Y()-last.Y()
			squared = min(squared, dx*dx+dy*dy)
		}
	}
	return math.Pow(float64(4+squared), -1.5)
}

// senseless reports a legal move that a novice would know better than to play:
// one into atari, one more stone in a ladder that has failed, one in the player's
// own eye, or one in an area whose owner is beyond doubt.
func senseless(root *nn.Query, p goban.Point) bool {
	b, me := &root.Position.Board, root.Position.ToMove
	after := *b
	if captured, _ := after.Play(me, p); captured > 0 {
		return false
	}
	fleeing := false
	for n := range b.Neighbors(p) {
		fleeing = fleeing || b.At(n) == me && b.Liberties(n) == 1
	}
	ladder := fleeing && after.Liberties(p) == 2 && after.ChainSize(p) > 3
	owned := root.Ownership[b.Index(p)]
	return after.Liberties(p) == 1 || ladder || max(owned, -owned) > decided || !fleeing && inEyeSpace(b, me, p)
}

// inEyeSpace reports whether p is in a small empty region that only c's stones touch.
func inEyeSpace(b *goban.Board, c goban.Color, p goban.Point) bool {
	region := append(make([]goban.Point, 0, largestEye), p)
	for i := 0; i < len(region); i++ {
		for n := range b.Neighbors(region[i]) {
			switch {
			case b.At(n) == c || slices.Contains(region, n):
			case b.At(n) != goban.Empty || len(region) == largestEye:
				return false
			default:
				region = append(region, n)
			}
		}
	}
	return true
}
