package nn

import (
	"math/bits"
	"sync"

	"github.com/tengen-go/tengen/services/bot/internal/features"
)

const maxBatch = 4

// transformed holds the weights of each convolution in Winograd's form.
var transformed = sync.OnceValue(func() (all [convolutions][]float32) {
	for i, l := range embedded().trunk {
		all[i] = transformKernel(l.weights)
	}
	return all
})

// floatTrunk runs on any processor, and gives what PyTorch does.
type floatTrunk struct {
	stream [maxBatch]grid
	// hidden holds the input, and then the middle of each block.
	hidden [maxBatch]grid
	convolver
	denser
}

func newFloatTrunk(k *kernels) *floatTrunk {
	t := new(floatTrunk)
	t.convolver.kernels, t.denser.kernels = k, k
	return t
}

// One small board does too little with each weight to pay for fetching it.
func (*floatTrunk) batchSize(size int) int {
	return min(maxBatch, maxTiles/(tilesAcross(size)*tilesAcross(size)))
}

func (t *floatTrunk) set(board int, in *features.Input, symmetry int) {
	size, planes := in.Size, &t.hidden[board]
	if size != t.size {
		clear(t.stream[:])
		clear(t.hidden[:])
		t.size = size
	}
	for y := range size {
		clear(planes.line(y, size))
	}
	bonus, scale := levels(in)
	for i, set := range in.Points[:size*size] {
		x, y := Orient(symmetry, size, i%size, i/size)
		row := planes.line(y, size)[x*width:]
		for ; set != 0; set &= set - 1 {
			row[bits.TrailingZeros32(set)] = 1
		}
		row[features.Planes], row[features.Planes+1] = bonus, scale
	}
}

func (t *floatTrunk) run(boards int) {
	t.shape(t.size, boards)
	n, weights := embedded(), transformed()
	stream, hidden := t.stream[:boards], t.hidden[:boards]
	t.convolve(hidden, weights[0])
	for i := range stream {
		t.store(i, &stream[i], &zeros, n.trunk[0].bias)
	}
	for second := 2; second < convolutions; second += 2 {
		t.convolve(stream, weights[second-1])
		for i := range hidden {
			t.store(i, &hidden[i], &zeros, n.trunk[second-1].bias)
		}
		t.convolve(hidden, weights[second])
		for i := range stream {
			t.store(i, &stream[i], &stream[i], t.bias(&n.trunk[second], hidden[i][gridLine:][:t.size*gridLine], t.size))
		}
	}
}

func (t *floatTrunk) convolve(in []grid, weights []float32) {
	for i := range in {
		t.load(i, &in[i])
	}
	t.transform(weights)
}

func (t *floatTrunk) get(board int, rows []float32) {
	for y := range t.size {
		copy(rows[y*t.size*width:], t.stream[board].line(y, t.size))
	}
}
