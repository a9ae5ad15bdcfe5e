//go:build !amd64 || purego

package vector

const hasAVX = false

// These are never called; they let vector.go compile everywhere.
var (
	mulAVX        = mul
	addMulAVX     = addMul
	addScaledAVX  = addScaled
	addDotAVX     = addDot
	sumMulAVX     = sumMul
	sumScaledAVX  = sumScaled
	addStridedAVX = addStrided
)
