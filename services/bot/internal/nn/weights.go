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
)

// weightsFile is written by tools/train/export.py: little-endian float32s, each
// layer's matrices (by tap, input and output) and then its bias.
//
//go:embed weights.bin
var weightsFile string

// A layer with fewer than width outputs is padded with zeros.
type layer struct{ weights, bias []float32 }

type block struct {
	first, second layer
	// pool, in the blocks that have one, turns the mean of first's output into
	// a further bias for second.
	pool *layer
}

// net is read-only, and shared by all evaluators.
type net struct {
	stem                  layer
	blocks                [blocks]block
	pointHidden, pointOut layer
	boardHidden, boardOut layer
}

var embedded = sync.OnceValue(func() *net {
	r := weightReader(weightsFile)
	n := &net{stem: r.convolution(inputs)}
	for i := range n.blocks {
		n.blocks[i] = block{first: r.convolution(width), second: r.convolution(width)}
		if i%3 == 1 {
			n.blocks[i].pool = new(r.dense())
		}
	}
	n.pointHidden, n.pointOut, n.boardHidden, n.boardOut = r.dense(), r.dense(), r.dense(), r.dense()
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

func (r *weightReader) convolution(depth int) layer {
	return layer{transformKernel(r.floats(9 * depth * width)), r.floats(width)}
}

func (r *weightReader) dense() layer { return layer{r.floats(width * width), r.floats(width)} }
