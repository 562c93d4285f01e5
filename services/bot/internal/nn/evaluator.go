// Package nn runs the embedded neural net on one core, in assembly where the
// processor allows. tools/train/model.py is the definition that it follows.
package nn

import (
	"math"
	"math/bits"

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

const maxBatch = 4

// Evaluator holds about a megabyte of scratch space, so that evaluating
// allocates nothing. It is not safe for concurrent use.
type Evaluator struct {
	net   *net
	trunk [maxBatch]grid
	// hidden holds the input, and then the middle of each block.
	hidden [maxBatch]grid
	// These two hold a row for each point, with no margin.
	points, sums [features.MaxPoints * width]float32
	ones         [gridSide * gridSide]float32
	mean, vector [width]float32
	encoder      features.Encoder
	input        features.Input
	convolver
}

// NewEvaluator returns an evaluator with the fastest kernels that can run here.
func NewEvaluator() *Evaluator {
	e := &Evaluator{net: embedded()}
	e.kernels = available()[0]
	for i := range e.ones {
		e.ones[i] = 1
	}
	return e
}

// Evaluate answers queries, which must all be of one board size.
func (e *Evaluator) Evaluate(queries []Query) {
	for len(queries) > 0 {
		size := queries[0].Position.Board.Size()
		if size != e.size {
			clear(e.trunk[:])
			clear(e.hidden[:])
		}
		batch := queries[:min(len(queries), BatchSize(size))]
		e.shape(size, len(batch))
		for i := range batch {
			e.unpack(&batch[i], &e.hidden[i])
		}
		e.runTrunk(len(batch))
		for i := range batch {
			e.runHeads(&e.trunk[i], &batch[i])
		}
		queries = queries[len(batch):]
	}
}

func (e *Evaluator) unpack(q *Query, planes *grid) {
	e.encoder.Encode(&q.Position, &e.input)
	size := e.size
	for y := range size {
		clear(planes.line(y, size))
	}
	bonus, scale := max(-2, min(2, e.input.Bonus/20)), float32(size-13)/6
	for i, set := range e.input.Points[:size*size] {
		x, y := Orient(q.Symmetry, size, i%size, i/size)
		row := planes.line(y, size)[x*width:]
		for ; set != 0; set &= set - 1 {
			row[bits.TrailingZeros32(set)] = 1
		}
		row[features.Planes], row[features.Planes+1] = bonus, scale
	}
}

func (e *Evaluator) runTrunk(boards int) {
	trunk, hidden := e.trunk[:boards], e.hidden[:boards]
	e.convolve(hidden, e.net.stem.weights)
	for i := range trunk {
		e.store(i, &trunk[i], &zeros, e.net.stem.bias)
	}
	for _, b := range e.net.blocks {
		e.convolve(trunk, b.first.weights)
		for i := range hidden {
			e.store(i, &hidden[i], &zeros, b.first.bias)
		}
		e.convolve(hidden, b.second.weights)
		for i := range trunk {
			e.store(i, &trunk[i], &trunk[i], e.secondBias(b, &hidden[i]))
		}
	}
}

func (e *Evaluator) convolve(in []grid, weights []float32) {
	for i := range in {
		e.load(i, &in[i])
	}
	e.transform(weights)
}

func (e *Evaluator) secondBias(b block, hidden *grid) []float32 {
	if b.pool == nil {
		return b.second.bias
	}
	e.average(hidden[gridLine:][:e.size*gridLine])
	e.dense(b.pool)
	for c, bias := range b.second.bias {
		e.vector[c] += bias
	}
	return e.vector[:]
}

// average sets e.mean from rows that are the board's points, or zeros.
func (e *Evaluator) average(rows []float32) {
	e.multiply1(e.mean[:], e.ones[:len(rows)/width], rows)
	for c := range e.mean {
		e.mean[c] /= float32(e.size * e.size)
	}
}

// dense sets e.vector to a layer's output for e.mean.
func (e *Evaluator) dense(l *layer) {
	e.multiply1(e.vector[:], e.mean[:], l.weights)
	for c, b := range l.bias {
		e.vector[c] += b
	}
}

func (e *Evaluator) runHeads(trunk *grid, q *Query) {
	size, n, out := e.size, e.net, &q.Output
	points, sums := e.points[:size*size*width], e.sums[:size*size*width]
	for y := range size {
		copy(points[y*size*width:], trunk.line(y, size))
	}
	e.multiply(sums, points, n.pointHidden.weights)
	e.activate(points, sums, zeros[:len(points)], n.pointHidden.bias)
	e.multiply(sums, points, n.pointOut.weights)

	lead, bias := float32(q.Position.Bonus()), n.pointOut.bias
	for i := range size * size {
		x, y := Orient(q.Symmetry, size, i%size, i/size)
		row := sums[(y*size+x)*width:]
		out.Policy[i] = row[0] + bias[0]
		out.Ownership[i] = float32(math.Tanh(float64(row[1] + bias[1])))
		lead += out.Ownership[i] + (row[2]+bias[2])/10
	}

	e.average(points)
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
