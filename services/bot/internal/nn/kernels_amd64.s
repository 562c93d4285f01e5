//go:build !purego

#include "textflag.h"

// kernels.go says what each function computes, and kernels_portable.go names
// the intermediate values. A row is 48 floats: 192 bytes, or six registers.
#define ROW 192

#define CONSTANT(value, x, y) \
	MOVL         $value, AX \
	VMOVD        AX, x      \
	VBROADCASTSS x, y

// STEP adds one float of a, times the 24 weights in Y12 to Y14, to three sums.
#define STEP(offset, s0, s1, s2) \
	VBROADCASTSS offset(AX), Y15 \
	VFMADD231PS  Y12, Y15, s0    \
	VFMADD231PS  Y13, Y15, s1    \
	VFMADD231PS  Y14, Y15, s2

// The weights are too many for the nearer caches, so each step also asks for
// those of the next matrix, which follows this one in memory.
#define STEPS(k) \
	VMOVUPS    (k*ROW)(BX), Y12         \
	VMOVUPS    (k*ROW+32)(BX), Y13      \
	VMOVUPS    (k*ROW+64)(BX), Y14      \
	PREFETCHT0 (k*96)(R9)               \
	PREFETCHT0 (k*96+48)(R9)            \
	STEP((k*4), Y0, Y1, Y2)             \
	STEP((k*4+ROW), Y3, Y4, Y5)         \
	STEP((k*4+2*ROW), Y6, Y7, Y8)       \
	STEP((k*4+3*ROW), Y9, Y10, Y11)

#define CLEAR(s0, s1, s2) \
	VXORPS s0, s0, s0 \
	VXORPS s1, s1, s1 \
	VXORPS s2, s2, s2

#define STORE(offset, s0, s1, s2) \
	VMOVUPS s0, (offset)(DI)    \
	VMOVUPS s1, (offset+32)(DI) \
	VMOVUPS s2, (offset+64)(DI)

// func multiply4AVX2(out, a, b []float32)
TEXT ·multiply4AVX2(SB), NOSPLIT, $0-72
	MOVQ out_base+0(FP), DI
	MOVQ b_base+48(FP), SI
	MOVQ b_len+56(FP), R8
	LEAQ (SI)(R8*4), R8
	MOVQ R8, R9
	MOVQ $2, DX

half:
	MOVQ a_base+24(FP), AX
	MOVQ SI, BX
	CLEAR(Y0, Y1, Y2)
	CLEAR(Y3, Y4, Y5)
	CLEAR(Y6, Y7, Y8)
	CLEAR(Y9, Y10, Y11)

depth:
	STEPS(0)
	STEPS(1)
	STEPS(2)
	STEPS(3)
	ADDQ $16, AX
	ADDQ $(4*ROW), BX
	ADDQ $(2*ROW), R9
	CMPQ BX, R8
	JB   depth

	STORE(0, Y0, Y1, Y2)
	STORE(ROW, Y3, Y4, Y5)
	STORE(2*ROW, Y6, Y7, Y8)
	STORE(3*ROW, Y9, Y10, Y11)
	ADDQ $96, DI
	ADDQ $96, SI
	DECQ DX
	JNZ  half
	VZEROUPPER
	RET

// func multiply1AVX2(out, a, b []float32)
TEXT ·multiply1AVX2(SB), NOSPLIT, $0-72
	MOVQ out_base+0(FP), DI
	MOVQ a_base+24(FP), AX
	MOVQ b_base+48(FP), BX
	MOVQ b_len+56(FP), CX
	CLEAR(Y0, Y1, Y2)
	CLEAR(Y3, Y4, Y5)

depth:
	VBROADCASTSS (AX), Y15
	VFMADD231PS  (BX), Y15, Y0
	VFMADD231PS  32(BX), Y15, Y1
	VFMADD231PS  64(BX), Y15, Y2
	VFMADD231PS  96(BX), Y15, Y3
	VFMADD231PS  128(BX), Y15, Y4
	VFMADD231PS  160(BX), Y15, Y5
	ADDQ         $4, AX
	ADDQ         $ROW, BX
	SUBQ         $48, CX
	JG           depth

	STORE(0, Y0, Y1, Y2)
	STORE(96, Y3, Y4, Y5)
	VZEROUPPER
	RET

// LINES prepares to walk seven lines at SI and DI. R8 and R10 are their strides
// in bytes, and R9 and R11 three times that.
#define LINES \
	SHLQ $2, R8           \
	SHLQ $2, R10          \
	LEAQ (R8)(R8*2), R9   \
	LEAQ (R10)(R10*2), R11

// LOAD reads the lines into Y0 to Y6, and points DX at the fifth line of out.
#define LOAD \
	LEAQ    (SI)(R8*4), BX  \
	LEAQ    (DI)(R10*4), DX \
	VMOVUPS (SI), Y0        \
	VMOVUPS (SI)(R8*1), Y1  \
	VMOVUPS (SI)(R8*2), Y2  \
	VMOVUPS (SI)(R9*1), Y3  \
	VMOVUPS (BX), Y4        \
	VMOVUPS (BX)(R8*1), Y5  \
	VMOVUPS (BX)(R8*2), Y6

// func spreadAVX2(out []float32, outStride int, in []float32, inStride, n int)
TEXT ·spreadAVX2(SB), NOSPLIT, $0-72
	MOVQ out_base+0(FP), DI
	MOVQ outStride+24(FP), R10
	MOVQ in_base+32(FP), SI
	MOVQ inStride+56(FP), R8
	MOVQ n+64(FP), CX
	LINES
	CONSTANT(0x40800000, X12, Y12) // 4
	CONSTANT(0x3f000000, X13, Y13) // 0.5
	CONSTANT(0x3fc00000, X14, Y14) // 1.5
	CONSTANT(0x40200000, X15, Y15) // 2.5

next:
	LOAD
	VSUBPS       Y1, Y3, Y7      // b1
	VSUBPS       Y2, Y4, Y8      // b2
	VSUBPS       Y3, Y5, Y9      // b3
	VSUBPS       Y7, Y9, Y10
	VADDPS       Y7, Y9, Y11
	VFMADD231PS  Y14, Y8, Y10
	VFNMADD231PS Y15, Y8, Y11
	VMOVUPS      Y10, (DI)(R11*1)
	VMOVUPS      Y11, (DX)
	VFNMADD231PS Y12, Y4, Y6     // a4
	VFNMADD231PS Y12, Y3, Y5     // a3
	VFNMADD231PS Y12, Y2, Y4     // a2
	VFNMADD231PS Y12, Y1, Y3     // a1
	VFNMADD231PS Y12, Y0, Y2     // a0
	VSUBPS       Y3, Y5, Y7      // a3 - a1
	VMOVUPS      Y7, (DX)(R10*1)
	VSUBPS       Y2, Y4, Y0
	VFNMADD213PS Y7, Y13, Y0
	VMOVUPS      Y0, (DI)
	VSUBPS       Y4, Y6, Y6
	VFNMADD231PS Y13, Y7, Y6
	VMOVUPS      Y6, (DX)(R10*2)
	VSUBPS       Y3, Y4, Y1
	VFMADD213PS  Y5, Y13, Y1
	VMOVUPS      Y1, (DI)(R10*1)
	VFNMADD231PS Y14, Y4, Y5
	VFMADD231PS  Y13, Y3, Y5
	VMOVUPS      Y5, (DI)(R10*2)
	ADDQ         $32, SI
	ADDQ         $32, DI
	SUBQ         $8, CX
	JG           next
	VZEROUPPER
	RET

// func gatherAVX2(out []float32, outStride int, in []float32, inStride, n int)
TEXT ·gatherAVX2(SB), NOSPLIT, $0-72
	MOVQ out_base+0(FP), DI
	MOVQ outStride+24(FP), R10
	MOVQ in_base+32(FP), SI
	MOVQ inStride+56(FP), R8
	MOVQ n+64(FP), CX
	LINES
	CONSTANT(0x3f000000, X11, Y11) // 0.5
	CONSTANT(0x40000000, X12, Y12) // 2
	CONSTANT(0x40800000, X13, Y13) // 4
	CONSTANT(0x41000000, X14, Y14) // 8
	CONSTANT(0x41800000, X15, Y15) // 16

next:
	LOAD
	VADDPS      Y2, Y1, Y7       // s1
	VSUBPS      Y2, Y1, Y1       // t1
	VADDPS      Y4, Y3, Y8       // s2
	VSUBPS      Y4, Y3, Y3       // t2
	VADDPS      Y7, Y0, Y0
	VADDPS      Y8, Y5, Y2
	VADDPS      Y2, Y0, Y0
	VMOVUPS     Y0, (DI)
	VMULPS      Y11, Y5, Y5      // m5 / 2
	VADDPS      Y5, Y1, Y2
	VFMADD231PS Y12, Y3, Y2
	VMOVUPS     Y2, (DI)(R10*1)
	VMULPS      Y11, Y5, Y5      // m5 / 4
	VADDPS      Y5, Y7, Y4
	VFMADD231PS Y13, Y8, Y4
	VMOVUPS     Y4, (DI)(R10*2)
	VMULPS      Y11, Y5, Y5      // m5 / 8
	VADDPS      Y5, Y1, Y1
	VFMADD231PS Y14, Y3, Y1
	VMOVUPS     Y1, (DI)(R11*1)
	VADDPS      Y7, Y6, Y6
	VFMADD231PS Y15, Y8, Y6
	VFMADD231PS Y11, Y5, Y6
	VMOVUPS     Y6, (DX)
	ADDQ        $32, SI
	ADDQ        $32, DI
	SUBQ        $8, CX
	JG          next
	VZEROUPPER
	RET

#define ACTIVATE(offset, bias) \
	VADDPS  offset(SI), bias, Y6 \
	VADDPS  offset(BX), Y6, Y6   \
	VMAXPS  Y7, Y6, Y6           \
	VMOVUPS Y6, offset(DI)

// func activateAVX2(out, in, skip, bias []float32)
TEXT ·activateAVX2(SB), NOSPLIT, $0-96
	MOVQ    out_base+0(FP), DI
	MOVQ    out_len+8(FP), CX
	MOVQ    in_base+24(FP), SI
	MOVQ    skip_base+48(FP), BX
	MOVQ    bias_base+72(FP), AX
	VMOVUPS (AX), Y0
	VMOVUPS 32(AX), Y1
	VMOVUPS 64(AX), Y2
	VMOVUPS 96(AX), Y3
	VMOVUPS 128(AX), Y4
	VMOVUPS 160(AX), Y5
	VXORPS  Y7, Y7, Y7

next:
	ACTIVATE(0, Y0)
	ACTIVATE(32, Y1)
	ACTIVATE(64, Y2)
	ACTIVATE(96, Y3)
	ACTIVATE(128, Y4)
	ACTIVATE(160, Y5)
	ADDQ $ROW, SI
	ADDQ $ROW, BX
	ADDQ $ROW, DI
	SUBQ $48, CX
	JG   next
	VZEROUPPER
	RET
