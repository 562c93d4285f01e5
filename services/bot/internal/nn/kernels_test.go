package nn

import (
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
)

func noise(rng *rand.Rand, n int) []float32 {
	values := make([]float32, n)
	for i := range values {
		values[i] = float32(rng.NormFloat64())
	}
	return values
}

func wantClose(t *testing.T, what string, got, want []float32, tolerance float64) {
	t.Helper()
	for i := range want {
		if !(math.Abs(float64(got[i]-want[i])) <= tolerance) {
			t.Fatalf("%s[%d] = %v, want %v", what, i, got[i], want[i])
		}
	}
}

// The whole buffer is compared, so a write outside a kernel's part shows too.
func TestKernelsMatchThePortableOnes(t *testing.T) {
	if len(accelerated()) == 0 {
		t.Skipf("no assembly runs on this %s processor", runtime.GOARCH)
	}
	rng := rand.New(rand.NewPCG(1, 2))
	const rows = 500
	a, b, before := noise(rng, rows*width)[1:], noise(rng, rows*width)[3:], noise(rng, rows*width)
	cases := map[string]func(k *kernels, out []float32){}
	for _, depth := range []int{4, inputs, width} {
		for _, n := range []int{1, 4, 9, 16} {
			cases[fmt.Sprintf("multiply/%dx%d", n, depth)] = func(k *kernels, out []float32) {
				k.multiply(out[:n*width], a[:n*width], b[:depth*width])
			}
		}
	}
	for _, n := range []int{1, 3, 22} {
		cases[fmt.Sprint("multiply1/", 19*n)] = func(k *kernels, out []float32) { k.multiply1(out[:width], a, b[:19*n*width]) }
		cases[fmt.Sprint("spread/", n)] = func(k *kernels, out []float32) { k.spread(out, (n+2)*width, a, (n+1)*width, n*width) }
		cases[fmt.Sprint("gather/", n)] = func(k *kernels, out []float32) { k.gather(out, (n+1)*width, a, (n+3)*width, n*width) }
		cases[fmt.Sprint("activate/", n)] = func(k *kernels, out []float32) { k.activate(out[:n*width], a, out, b[:width]) }
	}
	for _, k := range accelerated() {
		for name, run := range cases {
			t.Run(k.name+"/"+name, func(t *testing.T) {
				got, want := slices.Clone(before), slices.Clone(before)
				run(k, got[5:])
				run(&portable, want[5:])
				wantClose(t, "out", got, want, 1e-4)
			})
		}
	}
}

func TestWinogradMatchesDirectConvolution(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	const size, depth = 13, 4
	taps, bias := noise(rng, 9*depth*width), noise(rng, width)
	in, got, want := new(grid), new(grid), new(grid)
	for y := range size {
		copy(in.line(y, size), noise(rng, size*width))
	}
	for y := range size {
		for i := range size * width {
			x, channel := i/width, i%width
			sum := bias[channel]
			for j := range 9 * depth {
				tap := j / depth
				sum += in[(y+tap/3)*gridLine+(x+tap%3)*width+j%depth] * taps[j*width+channel]
			}
			want.line(y, size)[i] = max(0, sum)
		}
	}
	for _, k := range available() {
		c := &convolver{kernels: k}
		c.shape(size, 2)
		c.load(1, in)
		c.transform(transformKernel(taps))
		c.store(1, got, &zeros, bias)
		wantClose(t, k.name, got[:], want[:], 1e-3)
	}
}

func TestByteKernelMatchesDirectConvolution(t *testing.T) {
	convolve := acceleratedBytes()
	if convolve == nil {
		t.Skip("this processor does not multiply bytes fast")
	}
	rng := rand.New(rand.NewPCG(5, 6))
	l, in, got, want := new(byteLayer), new(byteGrid), new(byteGrid), new(byteGrid)
	l.setWeights(noise(rng, 9*width*width), slices.Repeat([]float32{1e-3}, width))
	for c := range l.toByte {
		l.toByte[c] = float32(4 * c) // The later channels overflow.
	}
	for i := range in {
		in[i] = uint8(rng.Uint32())
	}
	corners := make([]int32, 2*group)
	bias, rows := noise(rng, width), noise(rng, (len(corners)+1)*width)
	wantRows := slices.Clone(rows)
	for p := range corners {
		corner := p*byteLine + p%5*width
		corners[p] = int32(corner)
		for c := range width {
			sum := 0
			for i := range 9 * width {
				sum += int(in[corner+i/(3*width)*byteLine+i%(3*width)]) * int(l.weights[i/4][c][i%4])
			}
			out := max(0, float32(sum)*l.scale[c]+bias[c]+rows[p*width+c])
			wantRows[p*width+c], want[corner+byteLine+width+c] = out, uint8(min(255, out*l.toByte[c]+0.5))
		}
	}
	convolve(l, corners, in, got, bias, rows, rows)
	wantClose(t, "rows", rows, wantRows, 1e-4)
	if *got != *want {
		t.Error("the bytes differ")
	}
}
