//go:build !amd64 || purego

package vector

const hasAVX = false

// These are never called; they let vector.go compile everywhere.
var mulAVX, addMulAVX, addScaledAVX, addDotAVX = mul, addMul, addScaled, addDot
