//go:build !purego

#include "textflag.h"

// kernels.go says what each function computes, and kernels_portable.go names
// the intermediate values. A row is 48 floats: 192 bytes, or twelve registers.
#define ROW 192

// Go's assembler lacks most of these instructions. They take the numbers of
// vector registers, the destination first, and work on four floats.
#define OP(code, d, n, m) WORD $(code | (m)<<16 | (n)<<5 | (d))
#define FADD(d, n, m) OP(0x4e20d400, d, n, m)
#define FSUB(d, n, m) OP(0x4ea0d400, d, n, m)
#define FMUL(d, n, m) OP(0x6e20dc00, d, n, m)
#define FMAX(d, n, m) OP(0x4e20f400, d, n, m)
#define FMLA(d, n, m) OP(0x4e20cc00, d, n, m)
#define FMLS(d, n, m) OP(0x4ea0cc00, d, n, m)
#define COPY(d, n) OP(0x4ea01c00, d, n, n)
#define ZERO(d) OP(0x6e201c00, d, d, d)
#define FMLA_LANE(d, n, m, lane) OP(0x4f801000 | ((lane)&1)<<21 | ((lane)>>1)<<11, d, n, m)

#define CONSTANT(value, v) \
	MOVW $value, R9 \
	VDUP R9, v.S4

#define CLEAR(s) \
	ZERO(s)   \
	ZERO(s+1) \
	ZERO(s+2) \
	ZERO(s+3)

// STEP adds one float of a, times the 16 weights in V20 to V23, to four sums.
#define STEP(s, a, lane) \
	FMLA_LANE(s, 20, a, lane)   \
	FMLA_LANE(s+1, 21, a, lane) \
	FMLA_LANE(s+2, 22, a, lane) \
	FMLA_LANE(s+3, 23, a, lane)

#define STEPS(lane) \
	VLD1.P (R5)(R8), [V20.S4, V21.S4, V22.S4, V23.S4] \
	STEP(0, 16, lane)                                 \
	STEP(4, 17, lane)                                 \
	STEP(8, 18, lane)                                 \
	STEP(12, 19, lane)

// func multiply4NEON(out, a, b []float32)
TEXT ·multiply4NEON(SB), NOSPLIT, $0-72
	MOVD out_base+0(FP), R0
	MOVD b_base+48(FP), R2
	MOVD $ROW, R8
	MOVD $3, R7

third:
	MOVD a_base+24(FP), R4
	MOVD b_len+56(FP), R3
	MOVD R2, R5
	CLEAR(0)
	CLEAR(4)
	CLEAR(8)
	CLEAR(12)

depth:
	FMOVQ (R4), F16
	FMOVQ ROW(R4), F17
	FMOVQ (2*ROW)(R4), F18
	FMOVQ (3*ROW)(R4), F19
	STEPS(0)
	STEPS(1)
	STEPS(2)
	STEPS(3)
	ADD   $16, R4
	SUBS  $(4*48), R3
	BGT   depth

	MOVD   R0, R6
	VST1.P [V0.S4, V1.S4, V2.S4, V3.S4], (R6)(R8)
	VST1.P [V4.S4, V5.S4, V6.S4, V7.S4], (R6)(R8)
	VST1.P [V8.S4, V9.S4, V10.S4, V11.S4], (R6)(R8)
	VST1   [V12.S4, V13.S4, V14.S4, V15.S4], (R6)
	ADD    $64, R0
	ADD    $64, R2
	SUBS   $1, R7
	BGT    third
	RET

#define SIXTEEN(s) \
	VLD1.P 64(R2), [V20.S4, V21.S4, V22.S4, V23.S4] \
	STEP(s, 16, 0)

// func multiply1NEON(out, a, b []float32)
TEXT ·multiply1NEON(SB), NOSPLIT, $0-72
	MOVD out_base+0(FP), R0
	MOVD a_base+24(FP), R1
	MOVD b_base+48(FP), R2
	MOVD b_len+56(FP), R3
	CLEAR(0)
	CLEAR(4)
	CLEAR(8)

depth:
	FMOVS.P 4(R1), F16
	SIXTEEN(0)
	SIXTEEN(4)
	SIXTEEN(8)
	SUBS    $48, R3
	BGT     depth

	VST1.P [V0.S4, V1.S4, V2.S4, V3.S4], 64(R0)
	VST1.P [V4.S4, V5.S4, V6.S4, V7.S4], 64(R0)
	VST1   [V8.S4, V9.S4, V10.S4, V11.S4], (R0)
	RET

// LOAD reads seven lines at R2 into V0 to V6, points R5 at out, and moves on.
#define LOAD \
	MOVD   R2, R6            \
	VLD1.P (R6)(R3), [V0.S4] \
	VLD1.P (R6)(R3), [V1.S4] \
	VLD1.P (R6)(R3), [V2.S4] \
	VLD1.P (R6)(R3), [V3.S4] \
	VLD1.P (R6)(R3), [V4.S4] \
	VLD1.P (R6)(R3), [V5.S4] \
	VLD1   (R6), [V6.S4]     \
	MOVD   R0, R5            \
	ADD    $16, R0           \
	ADD    $16, R2

// PUT writes the next line of out.
#define PUT(v) VST1.P [v.S4], (R5)(R1)

// func spreadNEON(out []float32, outStride int, in []float32, inStride, n int)
TEXT ·spreadNEON(SB), NOSPLIT, $0-72
	MOVD out_base+0(FP), R0
	MOVD outStride+24(FP), R1
	MOVD in_base+32(FP), R2
	MOVD inStride+56(FP), R3
	MOVD n+64(FP), R4
	LSL  $2, R1
	LSL  $2, R3
	CONSTANT(0x40800000, V28) // 4
	CONSTANT(0x3f000000, V29) // 0.5
	CONSTANT(0x3fc00000, V30) // 1.5
	CONSTANT(0x40200000, V31) // 2.5

next:
	LOAD
	FSUB(7, 3, 1)  // b1
	FSUB(8, 4, 2)  // b2
	FSUB(9, 5, 3)  // b3
	FSUB(19, 9, 7)
	FMLA(19, 8, 30)
	FADD(20, 9, 7)
	FMLS(20, 8, 31)
	FMLS(6, 4, 28) // a4
	FMLS(5, 3, 28) // a3
	FMLS(4, 2, 28) // a2
	FMLS(3, 1, 28) // a1
	FMLS(2, 0, 28) // a0
	FSUB(21, 5, 3) // a3 - a1
	FSUB(0, 4, 2)
	COPY(16, 21)
	FMLS(16, 0, 29)
	FSUB(1, 4, 3)
	COPY(17, 5)
	FMLA(17, 1, 29)
	FMLS(5, 4, 30)
	FMLA(5, 3, 29)
	FSUB(22, 6, 4)
	FMLS(22, 21, 29)
	PUT(V16)
	PUT(V17)
	PUT(V5)
	PUT(V19)
	PUT(V20)
	PUT(V21)
	PUT(V22)
	SUBS $4, R4
	BGT  next
	RET

// func gatherNEON(out []float32, outStride int, in []float32, inStride, n int)
TEXT ·gatherNEON(SB), NOSPLIT, $0-72
	MOVD out_base+0(FP), R0
	MOVD outStride+24(FP), R1
	MOVD in_base+32(FP), R2
	MOVD inStride+56(FP), R3
	MOVD n+64(FP), R4
	LSL  $2, R1
	LSL  $2, R3
	CONSTANT(0x3f000000, V27) // 0.5
	CONSTANT(0x40000000, V28) // 2
	CONSTANT(0x40800000, V29) // 4
	CONSTANT(0x41000000, V30) // 8
	CONSTANT(0x41800000, V31) // 16

next:
	LOAD
	FADD(7, 1, 2)  // s1
	FSUB(1, 1, 2)  // t1
	FADD(8, 3, 4)  // s2
	FSUB(3, 3, 4)  // t2
	FADD(0, 0, 7)
	FADD(2, 8, 5)
	FADD(0, 0, 2)
	FMUL(5, 5, 27) // m5 / 2
	FADD(2, 1, 5)
	FMLA(2, 3, 28)
	FMUL(5, 5, 27) // m5 / 4
	FADD(4, 7, 5)
	FMLA(4, 8, 29)
	FMUL(5, 5, 27) // m5 / 8
	FADD(1, 1, 5)
	FMLA(1, 3, 30)
	FADD(6, 6, 7)
	FMLA(6, 8, 31)
	FMLA(6, 5, 27)
	PUT(V0)
	PUT(V2)
	PUT(V4)
	PUT(V1)
	PUT(V6)
	SUBS $4, R4
	BGT  next
	RET

#define FOUR(i, bias) \
	FADD(16+i, 16+i, bias+i) \
	FADD(16+i, 16+i, 20+i)   \
	FMAX(16+i, 16+i, 31)

#define ACTIVATE(bias) \
	VLD1.P 64(R1), [V16.S4, V17.S4, V18.S4, V19.S4] \
	VLD1.P 64(R2), [V20.S4, V21.S4, V22.S4, V23.S4] \
	FOUR(0, bias)                                   \
	FOUR(1, bias)                                   \
	FOUR(2, bias)                                   \
	FOUR(3, bias)                                   \
	VST1.P [V16.S4, V17.S4, V18.S4, V19.S4], 64(R0)

// func activateNEON(out, in, skip, bias []float32)
TEXT ·activateNEON(SB), NOSPLIT, $0-96
	MOVD   out_base+0(FP), R0
	MOVD   out_len+8(FP), R4
	MOVD   in_base+24(FP), R1
	MOVD   skip_base+48(FP), R2
	MOVD   bias_base+72(FP), R3
	VLD1.P 64(R3), [V0.S4, V1.S4, V2.S4, V3.S4]
	VLD1.P 64(R3), [V4.S4, V5.S4, V6.S4, V7.S4]
	VLD1   (R3), [V8.S4, V9.S4, V10.S4, V11.S4]
	ZERO(31)

next:
	ACTIVATE(0)
	ACTIVATE(4)
	ACTIVATE(8)
	SUBS $48, R4
	BGT  next
	RET
