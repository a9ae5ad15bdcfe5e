//go:build !purego

#include "textflag.h"

// R8, R9 and R10 hold x, y and z. R11, R12 and R13 hold the ends of their
// lists of offsets, and BX counts up to zero through those. CX is the length
// of a run, and R14 that rounded down to a multiple of four.
#define LOAD \
	MOVQ x_base+0(FP), R8     \
	MOVQ y_base+24(FP), R9    \
	MOVQ z_base+48(FP), R10   \
	MOVQ ox_base+72(FP), R11  \
	MOVQ ox_len+80(FP), BX    \
	MOVQ oy_base+96(FP), R12  \
	MOVQ oz_base+120(FP), R13 \
	MOVQ run+144(FP), CX      \
	MOVQ CX, R14              \
	ANDQ $-4, R14             \
	LEAQ (R11)(BX*4), R11     \
	LEAQ (R12)(BX*4), R12     \
	LEAQ (R13)(BX*4), R13     \
	NEGQ BX                   \
	JZ   done

// POINT sets a register to the start of the present run.
#define POINT(base, offsets, to) \
	MOVLQSX (offsets)(BX*4), to \
	LEAQ    (base)(to*8), to

// RUN goes through a run with AX, four entries at a time, then two, then one.
#define RUN(FOUR, TWO, ONE) \
	XORQ  AX, AX   \
	TESTQ R14, R14 \
	JZ    two      \
four:              \
	FOUR           \
	ADDQ  $4, AX   \
	CMPQ  AX, R14  \
	JLT   four     \
two:               \
	TESTQ $2, CX   \
	JZ    one      \
	TWO            \
	ADDQ  $2, AX   \
one:               \
	TESTQ $1, CX   \
	JZ    next     \
	ONE

#define NEXT \
next:          \
	INCQ BX    \
	JNZ  each  \
done:          \
	VZEROUPPER \
	RET

// In what follows, DI, SI and DX point into x, y and z.
#define MUL4 VMOVUPD (SI)(AX*8), Y0; VMULPD (DX)(AX*8), Y0, Y0
#define MUL2 VMOVUPD (SI)(AX*8), X0; VMULPD (DX)(AX*8), X0, X0
#define MUL1 VMOVSD (SI)(AX*8), X0; VMULSD (DX)(AX*8), X0, X0

#define SCALE4 VMULPD (SI)(AX*8), Y1, Y0
#define SCALE2 VMULPD (SI)(AX*8), X1, X0
#define SCALE1 VMULSD (SI)(AX*8), X1, X0

#define SET4 VMOVUPD Y0, (DI)(AX*8)
#define SET2 VMOVUPD X0, (DI)(AX*8)
#define SET1 VMOVSD X0, (DI)(AX*8)

#define ADD4 VADDPD (DI)(AX*8), Y0, Y0; SET4
#define ADD2 VADDPD (DI)(AX*8), X0, X0; SET2
#define ADD1 VADDSD (DI)(AX*8), X0, X0; SET1

// func mulAVX(x, y, z []float64, ox, oy, oz []int32, run int)
TEXT ·mulAVX(SB), NOSPLIT, $0-152
	LOAD

each:
	POINT(R8, R11, DI)
	POINT(R9, R12, SI)
	POINT(R10, R13, DX)
	RUN(MUL4; SET4, MUL2; SET2, MUL1; SET1)
	NEXT

// func addMulAVX(x, y, z []float64, ox, oy, oz []int32, run int)
TEXT ·addMulAVX(SB), NOSPLIT, $0-152
	LOAD

each:
	POINT(R8, R11, DI)
	POINT(R9, R12, SI)
	POINT(R10, R13, DX)
	RUN(MUL4; ADD4, MUL2; ADD2, MUL1; ADD1)
	NEXT

// func addScaledAVX(x, y, z []float64, ox, oy, oz []int32, run int)
TEXT ·addScaledAVX(SB), NOSPLIT, $0-152
	LOAD

each:
	POINT(R10, R13, DX)
	CMPQ         (DX), $0
	JEQ          next
	VBROADCASTSD (DX), Y1
	POINT(R8, R11, DI)
	POINT(R9, R12, SI)
	RUN(SCALE4; ADD4, SCALE2; ADD2, SCALE1; ADD1)
	NEXT

// func addDotAVX(x, y, z []float64, ox, oy, oz []int32, run int)
TEXT ·addDotAVX(SB), NOSPLIT, $0-152
	LOAD

each:
	POINT(R8, R11, DI)
	POINT(R9, R12, SI)
	POINT(R10, R13, DX)
	VXORPD Y1, Y1, Y1
	XORQ   AX, AX
	TESTQ  R14, R14
	JZ     rest

four:
	MUL4
	VADDPD Y0, Y1, Y1
	ADDQ   $4, AX
	CMPQ   AX, R14
	JLT    four

	VEXTRACTF128 $1, Y1, X0
	VADDPD       X0, X1, X1
	VUNPCKHPD    X1, X1, X0
	VADDSD       X0, X1, X1

rest:
	CMPQ   AX, CX
	JGE    store
	MUL1
	VADDSD X0, X1, X1
	INCQ   AX
	JMP    rest

store:
	VADDSD (DI), X1, X1
	VMOVSD X1, (DI)
	NEXT
