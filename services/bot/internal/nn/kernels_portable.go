package nn

var portable = kernels{
	name:      "portable",
	multiply4: multiply4Portable,
	multiply1: multiply1Portable,
	spread:    spreadPortable,
	gather:    gatherPortable,
	activate:  activatePortable,
}

func multiply4Portable(out, a, b []float32) {
	for row := 0; row < 4*width; row += width {
		multiply1Portable(out[row:], a[row:], b)
	}
}

// multiply1Portable works on eight columns at a time, so that the sums stay in registers.
func multiply1Portable(out, a, b []float32) {
	a = a[:len(b)/width]
	for column := 0; column < width; column += 8 {
		var s0, s1, s2, s3, s4, s5, s6, s7 float32
		for k, x := range a {
			w := (*[8]float32)(b[k*width+column:])
			s0, s1, s2, s3 = s0+x*w[0], s1+x*w[1], s2+x*w[2], s3+x*w[3]
			s4, s5, s6, s7 = s4+x*w[4], s5+x*w[5], s6+x*w[6], s7+x*w[7]
		}
		*(*[8]float32)(out[column:]) = [8]float32{s0, s1, s2, s3, s4, s5, s6, s7}
	}
}

func spreadPortable(out []float32, outStride int, in []float32, inStride, n int) {
	for i := range n {
		var d [patchSide]float32
		for j := range d {
			d[j] = in[i+j*inStride]
		}
		a0, a1, a2, a3, a4 := d[2]-4*d[0], d[3]-4*d[1], d[4]-4*d[2], d[5]-4*d[3], d[6]-4*d[4]
		b1, b2, b3 := d[3]-d[1], d[4]-d[2], d[5]-d[3]
		out[i] = a3 - a1 - 0.5*(a2-a0)
		out[i+outStride] = a3 + 0.5*(a2-a1)
		out[i+2*outStride] = a3 - 1.5*a2 + 0.5*a1
		out[i+3*outStride] = b3 - b1 + 1.5*b2
		out[i+4*outStride] = b3 + b1 - 2.5*b2
		out[i+5*outStride] = a3 - a1
		out[i+6*outStride] = a4 - a2 - 0.5*(a3-a1)
	}
}

func gatherPortable(out []float32, outStride int, in []float32, inStride, n int) {
	for i := range n {
		var m [patchSide]float32
		for j := range m {
			m[j] = in[i+j*inStride]
		}
		s1, t1, s2, t2 := m[1]+m[2], m[1]-m[2], m[3]+m[4], m[3]-m[4]
		out[i] = m[0] + s1 + s2 + m[5]
		out[i+outStride] = t1 + 2*t2 + m[5]/2
		out[i+2*outStride] = s1 + 4*s2 + m[5]/4
		out[i+3*outStride] = t1 + 8*t2 + m[5]/8
		out[i+4*outStride] = s1 + 16*s2 + m[5]/16 + m[6]
	}
}

func activatePortable(out, in, skip, bias []float32) {
	for row := 0; row < len(out); row += width {
		for c, b := range bias {
			out[row+c] = max(0, in[row+c]+skip[row+c]+b)
		}
	}
}
