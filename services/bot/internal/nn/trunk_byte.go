package nn

import (
	"math"
	"math/bits"
	"slices"
	"sync"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/features"
)

const (
	// group is the number of points that a byteKernel convolves at once.
	group     = 9
	maxPoints = (features.MaxPoints + group - 1) / group * group
	byteSide  = goban.MaxSize + 2
	byteLine  = byteSide * width
	// spare is the corner of a patch below every board. Points that only fill a group go there.
	spare = byteSide * byteLine
	// inputOne is the byte that stands for an input of 1. It makes every komi and size exact.
	inputOne = 120
)

// A byteGrid holds a board's activations inside a margin of zeros, and then the spare patch.
type byteGrid [spare + 3*byteLine]uint8

// byteLayer is a convolution in 8 bits. The assembly knows its layout.
type byteLayer struct {
	// weights go by tap and four inputs, then by output, and then by those four.
	weights [9 * width / 4][width][4]int8
	// scale turns a sum into an output, and toByte that into the next layer's input.
	scale, toByte [width]float32
}

// A byteKernel convolves points of in, whose patches have the given corners: a
// multiple of group. It writes max(0, convolution + bias + skip) to rows, one
// for each point, and as bytes to out. Rows may be skip.
type byteKernel func(l *byteLayer, corners []int32, in, out *byteGrid, bias, skip, rows []float32)

var quantised = sync.OnceValue(func() *[convolutions]byteLayer {
	all, steps := new([convolutions]byteLayer), slices.Repeat([]float32{1.0 / inputOne}, width)
	for i, l := range embedded().trunk {
		weights := l.weights
		if i == 0 {
			weights = unsignedStem(weights)
		}
		all[i].setWeights(weights, steps)
		// A channel with a low peak gets finer steps, but not in proportion:
		// that would leave the weights that read it too coarse.
		highest := slices.Max(l.peaks)
		for c, peak := range l.peaks {
			steps[c] = float32(math.Sqrt(float64(max(peak, highest/100)*highest))) / math.MaxUint8
			all[i].toByte[c] = 1 / steps[c]
		}
	}
	return all
})

// unsignedStem widens the stem to width inputs. A byte has no sign, so two of
// the new ones stand for the negative parts of the two levels.
func unsignedStem(weights []float32) []float32 {
	wide := make([]float32, 9*width*width)
	for tap := range 9 {
		from := weights[tap*inputs*width:][:inputs*width]
		copy(wide[tap*width*width:], from)
		for i, w := range from[features.Planes*width:] {
			wide[(tap*width+inputs)*width+i] = -w
		}
	}
	return wide
}

// setWeights rounds weights for inputs in which a byte's 1 stands for the channel's step.
func (l *byteLayer) setWeights(weights, steps []float32) {
	for out := range width {
		weight := func(in int) float64 { return float64(weights[in*width+out] * steps[in%width]) }
		scale := math.SmallestNonzeroFloat32
		for in := range 9 * width {
			scale = max(scale, math.Abs(weight(in))/math.MaxInt8)
		}
		l.scale[out] = float32(scale)
		// Neighbouring points are much alike, so what rounding takes from one
		// tap is given to the next.
		var owed [width]float64
		for in := range 9 * width {
			exact := weight(in)/scale + owed[in%width]
			rounded := max(-math.MaxInt8, min(math.MaxInt8, math.Round(exact)))
			l.weights[in/4][out][in%4], owed[in%width] = int8(rounded), exact-rounded
		}
	}
}

// byteTrunk convolves directly, in 8 bits. Where the processor has instructions
// for that it is over half as fast again as floatTrunk, and a little less exact.
type byteTrunk struct {
	// The residual stream is kept in floats too, so that rounding does not build up in it.
	streamRows, hiddenRows [maxPoints * width]float32
	// hidden holds the input, and then the middle of each block.
	stream, hidden byteGrid
	corners        [maxPoints]int32
	size           int
	convolve       byteKernel
	denser
}

func newByteTrunk(convolve byteKernel, k *kernels) *byteTrunk {
	return &byteTrunk{convolve: convolve, denser: denser{kernels: k}}
}

func (*byteTrunk) batchSize(int) int { return 1 }

func (t *byteTrunk) set(_ int, in *features.Input, symmetry int) {
	size := in.Size
	if size != t.size {
		t.size, t.stream = size, byteGrid{}
		for i := range t.corners {
			t.corners[i] = spare
			if i < size*size {
				t.corners[i] = int32(i/size*byteLine + i%size*width)
			}
		}
	}
	clear(t.hidden[:])
	bonus, scale := levels(in)
	positive := func(x float32) uint8 { return uint8(max(0, x)*inputOne + 0.5) }
	parts := [...]uint8{positive(bonus), positive(scale), positive(-bonus), positive(-scale)}
	for i, set := range in.Points[:size*size] {
		x, y := Orient(symmetry, size, i%size, i/size)
		row := t.hidden[(y+1)*byteLine+(x+1)*width:]
		for ; set != 0; set &= set - 1 {
			row[bits.TrailingZeros32(set)] = inputOne
		}
		*(*[len(parts)]uint8)(row[features.Planes:]) = parts
	}
}

func (t *byteTrunk) run(int) {
	n, layers, points := embedded(), quantised(), t.size*t.size
	corners := t.corners[:(points+group-1)/group*group]
	stream, hidden := t.streamRows[:], t.hiddenRows[:]
	t.convolve(&layers[0], corners, &t.hidden, &t.stream, n.trunk[0].bias, zeros[:], stream)
	for second := 2; second < convolutions; second += 2 {
		t.convolve(&layers[second-1], corners, &t.stream, &t.hidden, n.trunk[second-1].bias, zeros[:], hidden)
		bias := t.bias(&n.trunk[second], hidden[:points*width], t.size)
		t.convolve(&layers[second], corners, &t.hidden, &t.stream, bias, stream, stream)
	}
}

func (t *byteTrunk) get(_ int, rows []float32) { copy(rows, t.streamRows[:]) }
