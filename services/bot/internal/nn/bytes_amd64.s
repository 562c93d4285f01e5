//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// trunk_byte.go says what a byteKernel computes. Each of nine points has three
// registers of sums, and one that points at its patch. The three taps of a
// patch's line lie side by side, so a line is one run of bytes.
#define ROW 192
#define CENTRE (const_byteLine+const_width)

#define BEGIN(i, patch, s0, s1, s2) \
	MOVL   (4*i)(SI), patch \
	ADDQ   AX, patch        \
	VPXORD s0, s0, s0       \
	VPXORD s1, s1, s1       \
	VPXORD s2, s2, s2

// STEP adds four inputs of a point, times the weights in Z27 to Z29, to its sums.
#define STEP(patch, four, s0, s1, s2) \
	VPBROADCASTD (patch)(AX*1), four \
	VPDPBUSD     Z27, four, s0       \
	VPDPBUSD     Z28, four, s1       \
	VPDPBUSD     Z29, four, s2

// THIRD finishes 16 channels of point i. Z31 is zero.
#define THIRD(i, third, patch, s) \
	VCVTDQ2PS   s, s                                    \
	VMOVUPS     (64*third)(BX), Z30                     \
	VFMADD132PS (byteLayer_scale+64*third)(AX), Z30, s  \
	VADDPS      (ROW*i+64*third)(CX), s, s              \
	VMAXPS      Z31, s, s                               \
	VMOVUPS     s, (ROW*i+64*third)(DI)                 \
	VMULPS      (byteLayer_toByte+64*third)(AX), s, s   \
	VCVTPS2UDQ  s, s                                    \
	VPMOVUSDB   s, X30                                  \
	VMOVDQU32   X30, (CENTRE+16*third)(patch)

#define FINISH(i, patch, s0, s1, s2) \
	ADDQ shift-8(SP), patch \
	THIRD(i, 0, patch, s0)  \
	THIRD(i, 1, patch, s1)  \
	THIRD(i, 2, patch, s2)

// func convolveVNNI(l *byteLayer, corners []int32, in, out *byteGrid, bias, skip, rows []float32)
TEXT ·convolveVNNI(SB), NOSPLIT, $24-120
	MOVQ corners_base+8(FP), SI
	MOVQ corners_len+16(FP), AX
	LEAQ (SI)(AX*4), AX
	MOVQ AX, end-16(SP)
	MOVQ out+40(FP), AX
	SUBQ in+32(FP), AX
	MOVQ AX, shift-8(SP)
	MOVQ rows_base+96(FP), DI
	MOVQ skip_base+72(FP), AX
	SUBQ DI, AX
	MOVQ AX, toSkip-24(SP)

points:
	MOVQ in+32(FP), AX
	BEGIN(0, R8, Z0, Z1, Z2)
	BEGIN(1, R9, Z3, Z4, Z5)
	BEGIN(2, R10, Z6, Z7, Z8)
	BEGIN(3, R11, Z9, Z10, Z11)
	BEGIN(4, R12, Z12, Z13, Z14)
	BEGIN(5, R13, Z15, Z16, Z17)
	BEGIN(6, R14, Z18, Z19, Z20)
	BEGIN(7, R15, Z21, Z22, Z23)
	BEGIN(8, DX, Z24, Z25, Z26)
	MOVQ l+0(FP), BX
	XORL AX, AX

line:
	LEAQ (3*const_width)(AX), CX

inputs:
	VMOVDQU32 (BX), Z27
	VMOVDQU32 64(BX), Z28
	VMOVDQU32 128(BX), Z29
	STEP(R8, Z30, Z0, Z1, Z2)
	STEP(R9, Z31, Z3, Z4, Z5)
	STEP(R10, Z30, Z6, Z7, Z8)
	STEP(R11, Z31, Z9, Z10, Z11)
	STEP(R12, Z30, Z12, Z13, Z14)
	STEP(R13, Z31, Z15, Z16, Z17)
	STEP(R14, Z30, Z18, Z19, Z20)
	STEP(R15, Z31, Z21, Z22, Z23)
	STEP(DX, Z30, Z24, Z25, Z26)
	ADDQ $ROW, BX
	ADDQ $4, AX
	CMPQ AX, CX
	JB   inputs
	ADDQ $(const_byteLine-3*const_width), AX
	CMPQ AX, $(3*const_byteLine)
	JB   line

	MOVQ   l+0(FP), AX
	MOVQ   bias_base+48(FP), BX
	MOVQ   toSkip-24(SP), CX
	ADDQ   DI, CX
	VPXORD Z31, Z31, Z31
	FINISH(0, R8, Z0, Z1, Z2)
	FINISH(1, R9, Z3, Z4, Z5)
	FINISH(2, R10, Z6, Z7, Z8)
	FINISH(3, R11, Z9, Z10, Z11)
	FINISH(4, R12, Z12, Z13, Z14)
	FINISH(5, R13, Z15, Z16, Z17)
	FINISH(6, R14, Z18, Z19, Z20)
	FINISH(7, R15, Z21, Z22, Z23)
	FINISH(8, DX, Z24, Z25, Z26)
	ADDQ $(const_group*ROW), DI
	ADDQ $(const_group*4), SI
	CMPQ SI, end-16(SP)
	JB   points
	VZEROUPPER
	RET
