package nn

// width is the number of channels in every layer. Activations are stored as
// one row of width floats for each point.
const width = 48

// kernels is the arithmetic that is worth writing for each instruction set.
// The assembly versions check no bounds, so callers slice exactly what is used.
// Strides and lengths count floats, and every length is a multiple of width.
type kernels struct {
	name string
	// multiply4 sets four rows of out to four rows of a times the matrix b,
	// which has len(b)/width rows: a multiple of 4, and at most width.
	multiply4 func(out, a, b []float32)
	// multiply1 does so for one row, and b may have any number of rows.
	multiply1 func(out, a, b []float32)
	// spread is Winograd's input transform along one axis, from 7 lines of n
	// floats to 7.
	spread func(out []float32, outStride int, in []float32, inStride, n int)
	// gather is the output transform along one axis, from 7 lines to 5.
	gather func(out []float32, outStride int, in []float32, inStride, n int)
	// activate sets out to max(0, in + skip + bias), repeating the one row of bias.
	activate func(out, in, skip, bias []float32)
}

// available returns the kernels that this processor can run, the fastest first.
func available() []*kernels { return append(accelerated(), &portable) }

// multiply sets the rows of out to the rows of a times b.
func (k *kernels) multiply(out, a, b []float32) {
	for ; len(out) >= 4*width; out, a = out[4*width:], a[4*width:] {
		k.multiply4(out[:4*width], a[:4*width], b)
	}
	for ; len(out) > 0; out, a = out[width:], a[width:] {
		k.multiply1(out[:width], a[:width], b)
	}
}
