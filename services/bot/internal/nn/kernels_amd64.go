//go:build !purego

package nn

import "golang.org/x/sys/cpu"

func accelerated() []*kernels {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasFMA {
		return nil
	}
	narrow := kernels{
		name:      "AVX2",
		multiply4: multiply4AVX2,
		multiply1: multiply1AVX2,
		spread:    spreadAVX2,
		gather:    gatherAVX2,
		activate:  activateAVX2,
	}
	if !cpu.X86.HasAVX512F {
		return []*kernels{&narrow}
	}
	wide := narrow
	wide.name, wide.multiply4 = "AVX-512", multiply4AVX512
	return []*kernels{&wide, &narrow}
}

// acceleratedBytes returns nil unless the processor can multiply bytes fast.
func acceleratedBytes() byteKernel {
	if !cpu.X86.HasAVX512VNNI || !cpu.X86.HasAVX512VL || !cpu.X86.HasAVX512F {
		return nil
	}
	return convolveVNNI
}

//go:noescape
func convolveVNNI(l *byteLayer, corners []int32, in, out *byteGrid, bias, skip, rows []float32)

//go:noescape
func multiply4AVX512(out, a, b []float32)

//go:noescape
func multiply4AVX2(out, a, b []float32)

//go:noescape
func multiply1AVX2(out, a, b []float32)

//go:noescape
func spreadAVX2(out []float32, outStride int, in []float32, inStride, n int)

//go:noescape
func gatherAVX2(out []float32, outStride int, in []float32, inStride, n int)

//go:noescape
func activateAVX2(out, in, skip, bias []float32)
