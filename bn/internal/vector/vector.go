// Package vector holds the innermost loops of inference. Each works on short
// runs of adjacent entries, which start in x, y and z at ox[i], oy[i] and
// oz[i], for each i in turn.
//
// Where the processor has AVX the loops take four entries at a time. They
// round every product and sum just as the portable loops do, and in the same
// order, so the results are the same to the last bit. The build tag purego
// turns them off.
//
// The AVX loops check no bounds. Callers must keep every run inside its slice,
// give no list shorter than ox, and let a run that is written overlap one that is
// read only exactly.
package vector

// Mul sets each run of x to that of y times that of z.
func Mul(x, y, z []float64, ox, oy, oz []int32, run int) {
	if hasAVX {
		mulAVX(x, y, z, ox, oy, oz, run)
		return
	}
	mul(x, y, z, ox, oy, oz, run)
}

// AddMul adds to each run of x that of y times that of z.
func AddMul(x, y, z []float64, ox, oy, oz []int32, run int) {
	if hasAVX {
		addMulAVX(x, y, z, ox, oy, oz, run)
		return
	}
	addMul(x, y, z, ox, oy, oz, run)
}

// AddScaled adds to each run of x that of y times one entry of z, and skips
// the work where that entry is zero.
func AddScaled(x, y, z []float64, ox, oy, oz []int32, run int) {
	if hasAVX {
		addScaledAVX(x, y, z, ox, oy, oz, run)
		return
	}
	addScaled(x, y, z, ox, oy, oz, run)
}

// AddDot adds to one entry of x the dot product of each run of y and of z.
func AddDot(x, y, z []float64, ox, oy, oz []int32, run int) {
	if hasAVX {
		addDotAVX(x, y, z, ox, oy, oz, run)
		return
	}
	addDot(x, y, z, ox, oy, oz, run)
}

// A Repeat does a loop's work Count times over, moving on by X, Y and Z
// entries each time. Count is positive.
type Repeat struct{ Count, X, Y, Z int }

// SumMul is AddMul repeated into the same run of x, which short runs can hold
// in a register meanwhile. It ignores r.X.
func SumMul(x, y, z []float64, ox, oy, oz []int32, run int, r *Repeat) {
	if hasAVX {
		sumMulAVX(x, y, z, ox, oy, oz, run, r)
		return
	}
	sumMul(x, y, z, ox, oy, oz, run, r)
}

// SumScaled is to AddScaled what SumMul is to AddMul.
func SumScaled(x, y, z []float64, ox, oy, oz []int32, run int, r *Repeat) {
	if hasAVX {
		sumScaledAVX(x, y, z, ox, oy, oz, run, r)
		return
	}
	sumScaled(x, y, z, ox, oy, oz, run, r)
}

// AddStrided is AddMul on runs of one entry, repeated. It serves tables whose
// entries do not line up.
func AddStrided(x, y, z []float64, ox, oy, oz []int32, r *Repeat) {
	if hasAVX {
		addStridedAVX(x, y, z, ox, oy, oz, r)
		return
	}
	addStrided(x, y, z, ox, oy, oz, r)
}
