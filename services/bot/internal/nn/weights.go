package nn

import (
	_ "embed"
	"encoding/binary"
	"fmt"
	"math"
	"sync"

	"github.com/tengen-go/tengen/services/bot/internal/features"
)

// The shape of the net, as in tools/train/model.py.
const (
	inputs = features.Planes + 2
	blocks = 8
	// The stem, and two for each block.
	convolutions = 1 + 2*blocks
)

// weightsFile is written by tools/train/weights.py: little-endian float32s,
// each layer's matrices (by tap, input and output) and its bias, and at the end
// each convolution's peaks.
//
//go:embed weights.bin
var weightsFile string

// A layer with fewer than width outputs is padded with zeros.
type layer struct{ weights, bias []float32 }

type convolution struct {
	layer
	// pool, where there is one, turns the mean of the input into a further bias.
	pool *layer
	// peaks is about the most that each output reaches.
	peaks []float32
}

// net is read-only, and shared by all evaluators.
type net struct {
	trunk                 [convolutions]convolution
	pointHidden, pointOut layer
	boardHidden, boardOut layer
}

var embedded = sync.OnceValue(func() *net {
	r, n := weightReader(weightsFile), new(net)
	n.trunk[0] = r.convolution(inputs)
	for i := range blocks {
		n.trunk[2*i+1], n.trunk[2*i+2] = r.convolution(width), r.convolution(width)
		if i%3 == 1 {
			n.trunk[2*i+2].pool = new(r.dense())
		}
	}
	n.pointHidden, n.pointOut, n.boardHidden, n.boardOut = r.dense(), r.dense(), r.dense(), r.dense()
	for i := range n.trunk {
		n.trunk[i].peaks = r.floats(width)
	}
	if len(r) != 0 {
		panic(fmt.Sprintf("nn: weights.bin has %d bytes more than the net needs", len(r)))
	}
	return n
})

type weightReader []byte

func (r *weightReader) floats(count int) []float32 {
	values := make([]float32, count)
	for i := range values {
		values[i] = math.Float32frombits(binary.LittleEndian.Uint32((*r)[4*i:]))
	}
	*r = (*r)[4*count:]
	return values
}

func (r *weightReader) convolution(depth int) convolution {
	return convolution{layer: layer{r.floats(9 * depth * width), r.floats(width)}}
}

func (r *weightReader) dense() layer { return layer{r.floats(width * width), r.floats(width)} }
