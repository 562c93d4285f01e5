//go:build !purego

package nn

// Every arm64 processor that Go runs on has NEON.
func accelerated() []*kernels {
	return []*kernels{{
		name:      "NEON",
		multiply4: multiply4NEON,
		multiply1: multiply1NEON,
		spread:    spreadNEON,
		gather:    gatherNEON,
		activate:  activateNEON,
	}}
}

func acceleratedBytes() byteKernel { return nil }

//go:noescape
func multiply4NEON(out, a, b []float32)

//go:noescape
func multiply1NEON(out, a, b []float32)

//go:noescape
func spreadNEON(out []float32, outStride int, in []float32, inStride, n int)

//go:noescape
func gatherNEON(out []float32, outStride int, in []float32, inStride, n int)

//go:noescape
func activateNEON(out, in, skip, bias []float32)
