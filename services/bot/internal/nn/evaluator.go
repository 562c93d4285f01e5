// Package nn runs the embedded neural net on one core, in assembly where the
// processor allows. tools/train/model.py is the definition that it follows.
package nn

import (
	"math"

	"github.com/tengen-go/tengen/services/bot/internal/features"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

// Output is the net's view for the player to move. Points are in reading order.
type Output struct {
	// Policy and Pass are the logits of the moves, illegal ones too.
	Policy [features.MaxPoints]float32
	Pass   float32
	// Ownership runs from -1, the opponent's at the end, to 1.
	Ownership [features.MaxPoints]float32
	// Lead is the expected final margin in points, and Win the chance of winning.
	Lead, Win float32
}

// Query is a position, and after [Evaluator.Evaluate] the net's view of it.
type Query struct {
	Position position.Position
	// Symmetry is how the net sees the board. Its answer is turned back.
	Symmetry int
	Output
}

// A trunk is the stem and the residual blocks, for a batch of boards of one size.
type trunk interface {
	batchSize(size int) int
	set(board int, in *features.Input, symmetry int)
	run(boards int)
	// get copies out a row for each point of a board.
	get(board int, rows []float32)
}

// Evaluator holds up to a megabyte of scratch space, so that evaluating
// allocates nothing. It is not safe for concurrent use.
type Evaluator struct {
	// These two hold a row for each point, with no margin.
	points, sums [features.MaxPoints * width]float32
	trunk        trunk
	encoder      features.Encoder
	input        features.Input
	denser
}

// NewEvaluator returns an evaluator with the fastest kernels that can run here.
func NewEvaluator() *Evaluator {
	k := available()[0]
	if convolve := acceleratedBytes(); convolve != nil {
		return newEvaluator(newByteTrunk(convolve, k), k)
	}
	return newEvaluator(newFloatTrunk(k), k)
}

func newEvaluator(t trunk, k *kernels) *Evaluator {
	return &Evaluator{trunk: t, denser: denser{kernels: k}}
}

// BatchSize returns how many boards of a size are worth evaluating together.
// Smaller boards never get fewer.
func (e *Evaluator) BatchSize(size int) int { return e.trunk.batchSize(size) }

// Evaluate answers queries, which must all be of one board size.
func (e *Evaluator) Evaluate(queries []Query) {
	for len(queries) > 0 {
		batch := queries[:min(len(queries), e.BatchSize(queries[0].Position.Board.Size()))]
		for i := range batch {
			e.encoder.Encode(&batch[i].Position, &e.input)
			e.trunk.set(i, &e.input, batch[i].Symmetry)
		}
		e.trunk.run(len(batch))
		for i := range batch {
			e.runHeads(i, &batch[i])
		}
		queries = queries[len(batch):]
	}
}

// levels returns the two inputs that are the same on every point.
func levels(in *features.Input) (bonus, scale float32) {
	return max(-2, min(2, in.Bonus/20)), float32(in.Size-13) / 6
}

func (e *Evaluator) runHeads(board int, q *Query) {
	size, n, out := q.Position.Board.Size(), embedded(), &q.Output
	points, sums := e.points[:size*size*width], e.sums[:size*size*width]
	e.trunk.get(board, points)
	e.kernels.multiply(sums, points, n.pointHidden.weights)
	e.kernels.activate(points, sums, zeros[:len(points)], n.pointHidden.bias)
	e.kernels.multiply(sums, points, n.pointOut.weights)

	lead, bias := float32(q.Position.Bonus()), n.pointOut.bias
	for i := range size * size {
		x, y := Orient(q.Symmetry, size, i%size, i/size)
		row := sums[(y*size+x)*width:]
		out.Policy[i] = row[0] + bias[0]
		out.Ownership[i] = float32(math.Tanh(float64(row[1] + bias[1])))
		lead += out.Ownership[i] + (row[2]+bias[2])/10
	}

	e.average(points, size)
	e.dense(&n.boardHidden)
	for c, v := range e.vector {
		e.mean[c] = max(0, v)
	}
	e.dense(&n.boardOut)
	pass, shift, certainty, tilt := e.vector[0], e.vector[1], float64(e.vector[2]), float64(e.vector[3])
	out.Pass, out.Lead = pass, lead+shift
	logit := float64(out.Lead)*math.Log1p(math.Exp(certainty))*2/float64(size) + tilt
	out.Win = float32(1 / (1 + math.Exp(-logit)))
}
