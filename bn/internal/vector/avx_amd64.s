//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// R11, R12 and R13 hold the ends of the lists of offsets, and BX counts up to
// zero through them.
#define LISTS \
	MOVQ ox_base+72(FP), R11  \
	MOVQ ox_len+80(FP), BX    \
	MOVQ oy_base+96(FP), R12  \
	MOVQ oz_base+120(FP), R13 \
	LEAQ (R11)(BX*4), R11     \
	LEAQ (R12)(BX*4), R12     \
	LEAQ (R13)(BX*4), R13     \
	NEGQ BX                   \
	JZ   done

// R8, R9 and R10 hold x, y and z. CX is the length of a run, and R14 that
// rounded down to a multiple of four.
#define LOAD \
	MOVQ x_base+0(FP), R8   \
	MOVQ y_base+24(FP), R9  \
	MOVQ z_base+48(FP), R10 \
	MOVQ run+144(FP), CX    \
	MOVQ CX, R14            \
	ANDQ $-4, R14           \
	LISTS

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

// The sums keep a piece of x's run in a register while CX counts down from
// R10, and R8 and R9 walk through y and z by R14 and R15 bytes. AX is how much
// of the run is left.
#define SUM_LOAD \
	MOVQ Repeat_Count(CX), R10 \
	MOVQ Repeat_Y(CX), R14     \
	MOVQ Repeat_Z(CX), R15     \
	SHLQ $3, R14               \
	SHLQ $3, R15               \
	LISTS

#define SUM_POINT \
	MOVQ x_base+0(FP), AX  \
	POINT(AX, R11, DI)     \
	MOVQ y_base+24(FP), AX \
	POINT(AX, R12, SI)     \
	MOVQ z_base+48(FP), AX \
	POINT(AX, R13, DX)     \
	MOVQ run+144(FP), AX

// SUM does one piece of the given bytes, and moves past it, in z by zbytes.
#define SUM(again, MOVE, TERM, sum, bytes, zbytes) \
	MOVE (DI), sum   \
	MOVQ SI, R8      \
	MOVQ DX, R9      \
	MOVQ R10, CX     \
again:               \
	TERM             \
	ADDQ R14, R8     \
	ADDQ R15, R9     \
	DECQ CX          \
	JNZ  again       \
	MOVE sum, (DI)   \
	ADDQ $bytes, DI  \
	ADDQ $bytes, SI  \
	ADDQ $zbytes, DX

#define SUM_RUN(FOUR, TWO, ONE, zbytes) \
	SUBQ  $4, AX \
	JLT   two    \
four:            \
	SUM(again4, VMOVUPD, FOUR, Y1, 32, (4*zbytes)) \
	SUBQ  $4, AX \
	JGE   four   \
two:             \
	TESTQ $2, AX \
	JZ    one    \
	SUM(again2, VMOVUPD, TWO, X1, 16, (2*zbytes)) \
one:             \
	TESTQ $1, AX \
	JZ    next   \
	SUM(again1, VMOVSD, ONE, X1, 8, zbytes)

#define TERM4(LOADZ) LOADZ (R9), Y0; VMULPD (R8), Y0, Y0; VADDPD Y0, Y1, Y1
#define TERM2(LOADZ) LOADZ (R9), X0; VMULPD (R8), X0, X0; VADDPD X0, X1, X1
#define TERM1 VMOVSD (R9), X0; VMULSD (R8), X0, X0; VADDSD X0, X1, X1

// func sumMulAVX(x, y, z []float64, ox, oy, oz []int32, run int, r *Repeat)
TEXT ·sumMulAVX(SB), NOSPLIT, $0-160
	MOVQ r+152(FP), CX
	SUM_LOAD

each:
	SUM_POINT
	SUM_RUN(TERM4(VMOVUPD), TERM2(VMOVUPD), TERM1, 8)
	NEXT

// func sumScaledAVX(x, y, z []float64, ox, oy, oz []int32, run int, r *Repeat)
TEXT ·sumScaledAVX(SB), NOSPLIT, $0-160
	MOVQ r+152(FP), CX
	SUM_LOAD

each:
	SUM_POINT
	SUM_RUN(TERM4(VBROADCASTSD), TERM2(VMOVDDUP), TERM1, 0)
	NEXT

// func addStridedAVX(x, y, z []float64, ox, oy, oz []int32, r *Repeat)
TEXT ·addStridedAVX(SB), NOSPLIT, $0-152
	MOVQ r+144(FP), CX
	MOVQ Repeat_X(CX), SI
	SHLQ $3, SI
	SUM_LOAD

each:
	MOVQ  x_base+0(FP), AX
	POINT(AX, R11, DI)
	MOVQ  y_base+24(FP), AX
	POINT(AX, R12, R8)
	MOVQ  z_base+48(FP), AX
	POINT(AX, R13, R9)
	MOVQ  R10, CX
	TESTQ SI, SI
	JNZ   scatter
	VMOVSD (DI), X1

gather:
	TERM1
	ADDQ   R14, R8
	ADDQ   R15, R9
	DECQ   CX
	JNZ    gather
	VMOVSD X1, (DI)
	JMP    next

scatter:
	VMOVSD (DI), X1
	TERM1
	VMOVSD X1, (DI)
	ADDQ   SI, DI
	ADDQ   R14, R8
	ADDQ   R15, R9
	DECQ   CX
	JNZ    scatter
	NEXT
