//go:build !purego

#include "textflag.h"

// The float product for processors that have AVX-512 but not VNNI. It adds in the
// same order as multiply4AVX2, and so gives the same bits.
// A row is 48 floats: 192 bytes, or three registers.
#define ROW 192

// STEP adds one float of a, times the 48 weights in Z12 to Z14, to three sums.
#define STEP(offset, s0, s1, s2) \
	VBROADCASTSS offset(AX), Z15 \
	VFMADD231PS  Z12, Z15, s0    \
	VFMADD231PS  Z13, Z15, s1    \
	VFMADD231PS  Z14, Z15, s2

// Each step also asks for a row of the next matrix, which follows this one in memory.
#define STEPS(k) \
	VMOVUPS    (k*ROW)(BX), Z12     \
	VMOVUPS    (k*ROW+64)(BX), Z13  \
	VMOVUPS    (k*ROW+128)(BX), Z14 \
	PREFETCHT0 (k*ROW)(R9)          \
	PREFETCHT0 (k*ROW+64)(R9)       \
	PREFETCHT0 (k*ROW+128)(R9)      \
	STEP((k*4), Z0, Z1, Z2)         \
	STEP((k*4+ROW), Z3, Z4, Z5)     \
	STEP((k*4+2*ROW), Z6, Z7, Z8)   \
	STEP((k*4+3*ROW), Z9, Z10, Z11)

#define CLEAR(s0, s1, s2) \
	VPXORD s0, s0, s0 \
	VPXORD s1, s1, s1 \
	VPXORD s2, s2, s2

#define STORE(offset, s0, s1, s2) \
	VMOVUPS s0, (offset)(DI)    \
	VMOVUPS s1, (offset+64)(DI) \
	VMOVUPS s2, (offset+128)(DI)

// func multiply4AVX512(out, a, b []float32)
TEXT ·multiply4AVX512(SB), NOSPLIT, $0-72
	MOVQ out_base+0(FP), DI
	MOVQ a_base+24(FP), AX
	MOVQ b_base+48(FP), BX
	MOVQ b_len+56(FP), R8
	LEAQ (BX)(R8*4), R8
	MOVQ R8, R9
	CLEAR(Z0, Z1, Z2)
	CLEAR(Z3, Z4, Z5)
	CLEAR(Z6, Z7, Z8)
	CLEAR(Z9, Z10, Z11)

depth:
	STEPS(0)
	STEPS(1)
	STEPS(2)
	STEPS(3)
	ADDQ $16, AX
	ADDQ $(4*ROW), BX
	ADDQ $(4*ROW), R9
	CMPQ BX, R8
	JB   depth

	STORE(0, Z0, Z1, Z2)
	STORE(ROW, Z3, Z4, Z5)
	STORE(2*ROW, Z6, Z7, Z8)
	STORE(3*ROW, Z9, Z10, Z11)
	VZEROUPPER
	RET
