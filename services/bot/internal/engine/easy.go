package engine

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/nn"
	"github.com/tengen-go/tengen/services/bot/internal/search"
)

const (
	// mildChoices is how many moves the easy level weighs.
	mildChoices = 4
	// mildLoss is the points that it tries to give away with each move.
	mildLoss = 3
	// A move with less prior than this would look senseless to a player.
	plausible = 0.004
)

// mildMove weighs the net's first choice and a few other plausible moves, and
// plays the one that loses closest to mildLoss. So it is slack all the time,
// yet never makes a blunder that it can see.
func (w *worker) mildMove(root *nn.Query, byPrior []search.Candidate, rng *rand.Rand) goban.Point {
	others := slices.DeleteFunc(byPrior[1:], func(c search.Candidate) bool { return c.Prior < plausible })
	rng.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
	choices := byPrior[:min(mildChoices, 1+len(others))]
	if len(choices) == 1 {
		return choices[0].Move
	}

	after := w.queries[:len(choices)]
	for i, c := range choices {
		// One symmetry for all, so that its errors cancel.
		after[i].Position, after[i].Symmetry = root.Position, root.Symmetry
		_ = after[i].Position.Play(c.Move) // Candidates are legal.
	}
	w.evaluator.Evaluate(after)
	best := after[0].Lead
	for i := range after {
		best = min(best, after[i].Lead)
	}
	chosen, nearest := 0, math.Inf(1)
	for i := range after {
		if miss := math.Abs(float64(after[i].Lead-best) - mildLoss); miss < nearest {
			chosen, nearest = i, miss
		}
	}
	return choices[chosen].Move
}
