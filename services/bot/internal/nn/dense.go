package nn

import "slices"

var ones = slices.Repeat([]float32{1}, gridSide*gridSide)

// denser applies dense layers to the mean of a board.
type denser struct {
	kernels      *kernels
	mean, vector [width]float32
}

// average sets d.mean from rows that are a board's points, or zeros.
func (d *denser) average(rows []float32, size int) {
	d.kernels.multiply1(d.mean[:], ones[:len(rows)/width], rows)
	for c := range d.mean {
		d.mean[c] /= float32(size * size)
	}
}

// dense sets d.vector to a layer's output for d.mean.
func (d *denser) dense(l *layer) {
	d.kernels.multiply1(d.vector[:], d.mean[:], l.weights)
	for c, b := range l.bias {
		d.vector[c] += b
	}
}

// bias returns a convolution's bias for a board, given the rows of its input.
func (d *denser) bias(l *convolution, rows []float32, size int) []float32 {
	if l.pool == nil {
		return l.bias
	}
	d.average(rows, size)
	d.dense(l.pool)
	for c, b := range l.bias {
		d.vector[c] += b
	}
	return d.vector[:]
}
