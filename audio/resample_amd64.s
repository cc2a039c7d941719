#include "go_asm.h"
#include "textflag.h"

// func interpolate(out []sample, from []int16, position, step offset, gain, slope sample)
TEXT ·interpolate(SB), NOSPLIT, $0-80
	MOVQ out_base+0(FP), DI
	MOVQ out_len+8(FP), CX
	MOVQ from_base+24(FP), SI
	MOVQ position+48(FP), R8
	MOVQ step+56(FP), R9
	LEAQ ·weights(SB), R10

	// X2 is the gain and X3 its slope, each as left and right.
	MOVSS    gain_left+64(FP), X2
	MOVSS    gain_right+68(FP), X0
	UNPCKLPS X0, X2
	MOVSS    slope_left+72(FP), X3
	MOVSS    slope_right+76(FP), X0
	UNPCKLPS X0, X3

next:
	MOVQ R8, AX
	SHRQ $32, AX                   // the first tap
	MOVL R8, BX
	SHRL $(32-const_phaseBits), BX // the phase

	MOVQ     (SI)(AX*2), X0
	MOVQ     (R10)(BX*8), X1
	PMADDWL  X1, X0          // two sums of two weighted taps
	PSHUFD   $0xe1, X0, X1   // the same, swapped
	PADDL    X1, X0          // the whole sum, for left and for right
	CVTPL2PS X0, X0
	MULPS    X2, X0
	MOVQ     (DI), X1
	ADDPS    X1, X0
	MOVQ     X0, (DI)

	ADDPS X3, X2
	ADDQ  R9, R8
	ADDQ  $sample__size, DI
	DECQ  CX
	JNZ   next
	RET
